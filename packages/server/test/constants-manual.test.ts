import { expect, it, onTestFinished } from 'vitest';
import { startTestServer } from './support/server.ts';

const rewrite = 'npx vitest run packages/server/test/constants-manual.test.ts --update';

const introduction = `# Constants

Administrators change these while the server runs: see [Administration](administration.md).
This page is generated from the declarations in the code. To rewrite it:

\`\`\`sh
${rewrite}
\`\`\`
`;

function row({ name, description, unit, default: usual, min, max, type }) {
  const allowed = type === 'boolean' ? 'true or false' : `${min} to ${max}`;
  const cells = [`\`${name}\``, usual, allowed, unit ?? '', description.replaceAll('|', '\\|')];
  return `| ${cells.join(' | ')} |\n`;
}

function section(category, constants) {
  const rows = constants.filter((constant) => constant.category === category).map(row);
  const title = category[0].toUpperCase() + category.slice(1);
  return `## ${title}\n\n| Name | Default | Allowed | Unit | Meaning |\n|---|---|---|---|---|\n${rows.join('')}`;
}

it('lists every declared constant in docs/constants.md', async () => {
  const server = await startTestServer();
  onTestFinished(server.stop);
  const constants = server.components.constants.list();
  const categories = [...new Set(constants.map(({ category }) => category))].sort();
  const page = [introduction, ...categories.map((category) => section(category, constants))].join('\n');
  await expect(page, `The page is stale. Run: ${rewrite}`).toMatchFileSnapshot('../../../docs/constants.md');
});
