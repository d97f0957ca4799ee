const graceSeconds = 20;

/**
 * Resolves when the process is asked to stop, which it then has a limited time to do.
 * Further signals change nothing: under npm, one Ctrl-C arrives twice.
 */
export async function stopRequest(): Promise<void> {
  await new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
    if (/\bparlour(\.js)?['"]?$/.test(process.env.npm_lifecycle_script ?? '')) whenOrphaned(resolve);
  });
  setTimeout(() => {
    console.error(`error: Parlour did not close within ${graceSeconds} seconds, so it was ended.`);
    process.exit(1);
  }, graceSeconds * 1000).unref();
}

/** npm passes a signal only to the shell that it ran us in, and Debian's shell dies without passing it on. */
function whenOrphaned(listener: () => void): void {
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) listener();
  }, 250).unref();
}
