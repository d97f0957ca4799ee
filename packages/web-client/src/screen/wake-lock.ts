/** Keeps the display awake where the browser can, which needs HTTPS or localhost. Returns the way to stop. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;

  // The browser drops the lock whenever the tab is hidden, and may refuse it on a low battery.
  function take(): void {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
  }

  take();
  document.addEventListener('visibilitychange', take);
  return () => {
    document.removeEventListener('visibilitychange', take);
    void lock?.then((held) => held?.release());
  };
}
