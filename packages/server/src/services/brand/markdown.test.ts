import { expect, test } from 'vitest';
import { renderMarkdown } from './markdown.ts';

test('headings, lists and emphasis become HTML, below the first level', async () => {
  expect(await renderMarkdown('# Data\n\n- **Name**')).toBe(
    '<h2>Data</h2>\n<ul>\n<li><strong>Name</strong></li>\n</ul>',
  );
});

test.each([
  '<script>alert(1)</script>',
  'Hi <img src=x onerror=alert(1)>',
  '<iframe src="https://example.org"></iframe>',
  '<!-- a --><style>p {}</style>',
])('raw HTML stays text: %s', async (markdown) => {
  expect((await renderMarkdown(markdown)).match(/<[^>]*>/g)).toEqual(['<p>', '</p>']);
});

test.each([
  '[a](javascript:alert(1))',
  '[a](JaVaScRiPt:alert(1))',
  '[a](&#106;avascript&colon;alert(1))',
  '[a](data:text/html,hi)',
  '[a][b]\n\n[b]: vbscript:x',
  '<javascript:alert(1)>',
])('a link that could run script leads nowhere: %s', async (markdown) => {
  expect((await renderMarkdown(markdown)).match(/<[^>]*>/g)).toEqual(['<p>', '<a>', '</a>', '</p>']);
});

test('a link cannot hide its protocol behind white space, or break out of its attribute', async () => {
  expect(await renderMarkdown('[a](<java&#9;script:x>)')).toBe('<p><a href="java%09script:x">a</a></p>');
  expect(await renderMarkdown(`[a](x"y '" onclick="z')`)).toBe(
    '<p><a href="x%22y" title="&quot; onclick=&quot;z">a</a></p>',
  );
});

test.each(['https://example.org/a', 'mailto:help@example.org', 'tel:+15550100', 'terms'])(
  '%s is a link',
  async (to) => {
    expect(await renderMarkdown(`[a](${to})`)).toBe(`<p><a href="${to}">a</a></p>`);
  },
);

test('an image is not loaded', async () => {
  expect(await renderMarkdown('![map](https://example.org/a.png)')).toBe(
    '<p>!<a href="https://example.org/a.png">map</a></p>',
  );
});
