import { setTimeout as sleep } from 'node:timers/promises';
import { adminUrl } from '../public-url.ts';
import type { Settings } from '../settings.ts';
import { stopRequest } from './stop-request.ts';

const startGraceMs = 3000;

export async function serve(settings: Settings): Promise<void> {
  let stopping = false;
  const stopRequested = stopRequest().then(() => {
    stopping = true;
  });

  // Loaded late, so that `--help` and a bad setting answer at once.
  const { startServer } = await import('../compose.ts');
  if (stopping) return;

  // A start may be stuck on a silent database. Abandoning it is safe, since every step of it is all or nothing.
  const graceOver = stopRequested.then(() => sleep(startGraceMs, null, { ref: false }));
  const server = await Promise.race([startServer(settings), graceOver]);
  if (!server) process.exit(0);

  const setUp = await server.admin.administrators.offerSetUp();
  const notice = setUpNotice(adminUrl(server.publicUrl, settings.adminOrigin), setUp);
  // Printed rather than logged: the log is stored, and read by others.
  if (!stopping) console.log(welcome(server.url, server.publicUrl, settings) + notice);
  await stopRequested;
  await server.close();
}

function welcome(url: string, publicUrl: string, settings: Settings): string {
  const lines = [`Parlour is open at ${publicUrl}`];
  if (settings.publicUrl) lines.push(`It listens on ${url}`);
  else if (/^(127\.|localhost$|::1$)/.test(settings.host)) {
    // PowerShell swallows the `--` after plain `npm`, which is a script of its own there.
    const npm = process.platform === 'win32' ? 'npm.cmd' : 'npm';
    const command = process.env.npm_lifecycle_event === 'start' ? `${npm} start --` : 'parlour';
    lines.push(`Only this machine can reach it. To let in friends on your network: ${command} --host 0.0.0.0`);
  }
  return `\n${lines.join('\n')}\n`;
}

function setUpNotice(adminSite: string, link: { token: string; hours: number } | null): string {
  if (!link) return '';
  const advice = `To become its administrator, open this link. It works once, within ${link.hours} hours:`;
  return `\n${advice}\n${adminSite}set-up#${link.token}\n`;
}
