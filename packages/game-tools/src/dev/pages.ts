import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleBoard, home, runsFromSource } from '@parlour/loader';

export type Files = ReadonlyMap<string, Uint8Array | string>;

/** Each is bundled as a board is, and so gives a `board.js` and a `board.css`. */
const entries = {
  workbench: 'packages/game-tools/src/page/workbench.tsx',
  device: 'packages/game-tools/src/page/device.ts',
  default: 'packages/board-kit/src/default-board/index.ts',
};

const icon = 'packages/web-client/public/favicon.svg';

function pageOf(name: string): [string, string][] {
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Parlour</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/${name}/board.css">
<script type="module" src="/${name}/start.js"></script>
<body></body>
</html>`;
  return [
    [`${name}/index.html`, html],
    [`${name}/start.js`, "import start from './board.js';\nstart();\n"],
  ];
}

/** The files of `game dev`'s own pages, by path, made from the source. */
export async function bundlePages(): Promise<Files> {
  const files = new Map<string, Uint8Array | string>([...pageOf('workbench'), ...pageOf('device')]);
  files.set('icon.svg', readFileSync(join(home, icon)));
  for (const [name, entry] of Object.entries(entries)) {
    const { board } = await bundleBoard(join(home, entry));
    for (const [file, bytes] of board) files.set(`${name}/${file}`, bytes);
  }
  return files;
}

/** A package has no source, so its build has bundled them. */
export async function loadPages(): Promise<Files> {
  if (runsFromSource) return bundlePages();
  const folder = join(home, 'dist/game-dev');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\.\w+$/.test(name));
  return new Map(names.map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name))]));
}
