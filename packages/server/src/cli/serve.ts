import type { Settings } from '../settings.ts';
import { stopRequest } from './stop-request.ts';

export async function serve(settings: Settings): Promise<void> {
  let stopping = false;
  const stopRequested = stopRequest().then(() => {
    stopping = true;
  });

  // Loaded late, so that `--help` and a bad setting answer at once.
  const { startServer } = await import('../compose.ts');
  if (stopping) return;

  // A start that is under way runs to its end, so that there is one way to close.
  const server = await startServer(settings);
  if (!stopping) console.log(welcome(server.url, server.publicUrl, settings));
  await stopRequested;
  await server.close();
}

function welcome(url: string, publicUrl: string, settings: Settings): string {
  const lines = [`Parlour is open at ${publicUrl}`];
  if (settings.publicUrl) lines.push(`It listens on ${url}`);
  else if (/^(127\.|localhost$|::1$)/.test(settings.host)) {
    lines.push('Only this machine can reach it. To let in friends on your network, add --host 0.0.0.0');
  }
  return `\n${lines.join('\n')}\n`;
}
