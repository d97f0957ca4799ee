import { StartupError } from './startup-error.ts';

/** Says what to change when the server cannot listen where its settings say. */
export function explainListenError(error: unknown, host: string, port: number): unknown {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return new StartupError(`Port ${port} is already in use on ${host}: stop what uses it, or give another --port.`);
    case 'EACCES':
      return new StartupError(`This user may not listen on port ${port}: give a --port from 1024 up.`);
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'EAI_AGAIN':
    case 'EINVAL':
    case 'ENOTFOUND':
      return new StartupError(`HOST ${host} is not an address of this machine: try --host 127.0.0.1 or 0.0.0.0.`);
    default:
      return error;
  }
}
