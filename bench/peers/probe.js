// Loaded into every server under test. Tells the driver of its CPU time and memory, and takes profiles.
import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';

let session;

const answers = {
  cpu() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  memory({ collect }) {
    if (collect) for (let pass = 0; pass < 3; pass++) globalThis.gc();
    return process.memoryUsage();
  },
  async startProfile() {
    session = new Session();
    session.connect();
    await session.post('Profiler.enable');
    await session.post('Profiler.start');
  },
  async saveProfile({ file }) {
    writeFileSync(file, JSON.stringify((await session.post('Profiler.stop')).profile));
  },
};

process.on('message', async (question) => process.send({ answer: await answers[question.ask](question) }));
// Not `exit`, at which pino would try for ever to flush its log to a driver that has gone.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
