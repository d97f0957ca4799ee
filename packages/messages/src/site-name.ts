/** These speak of the program, whatever the site is called. */
const aboutTheProgram = ['waiting.localOnly'];

/**
 * A message with the site's name wherever it says "Parlour". A placeholder would not do, since stored translations
 * and released clients have none. The name must be without { } < > and #, which ICU has no one way to quote.
 */
export function withSiteName(key: string, message: string, name: string | null): string {
  if (name === null || aboutTheProgram.includes(key)) return message;
  return message.replace(/\bParlour\b/g, () => name.replaceAll("'", "''"));
}
