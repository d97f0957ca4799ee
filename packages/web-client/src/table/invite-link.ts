export function isLoopback(url: string): boolean {
  return /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(new URL(url).hostname);
}

/** Prefers the server's public address, unless that works only on its own machine and the page's works elsewhere. */
export function inviteLink(code: string, publicUrl: string, siteUrl: string): string {
  return new URL(code, isLoopback(publicUrl) && !isLoopback(siteUrl) ? siteUrl : publicUrl).href;
}
