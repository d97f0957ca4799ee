const linkProtocols = ['http:', 'https:', 'mailto:', 'tel:'];

/**
 * HTML that is safe to put in a page. Raw HTML stays text, and an image becomes a link, so nothing is loaded.
 * Every < and " of the text is escaped, so the patterns below match only what micromark wrote.
 */
export async function renderMarkdown(markdown: string): Promise<string> {
  // Most servers have no pages, and never load it.
  const { micromark } = await import('micromark');
  const html = micromark(markdown, {
    extensions: [{ disable: { null: ['htmlFlow', 'htmlText', 'labelStartImage'] } }],
    // Its own list of protocols lacks tel:, which a contact page needs.
    allowDangerousProtocol: true,
  });
  return (
    html
      .replace(/<a href="([^"]*)"/g, (link, address: string) => (isHarmless(address) ? link : '<a'))
      // The page's title is its one heading of the first level.
      .replace(/(<\/?)h1>/g, '$1h2>')
  );
}

function isHarmless(address: string): boolean {
  const base = 'https://site.invalid/';
  return URL.canParse(address, base) && linkProtocols.includes(new URL(address, base).protocol);
}
