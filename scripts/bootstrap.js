// Readies a clone: installs if a package is missing, and builds if a source has changed.
// It runs before anything is installed, so it and its imports are plain JavaScript with no dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isBuilt, root, sourceHash } from './build-stamp.js';

/** @typedef {Record<string, { version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean }>} Packages */

/** @param {string} lockFile @returns {Packages} */
function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @param {boolean} withTools @returns {boolean} */
function isInstalled(withTools) {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json'))
    .filter(([path, { optional, devOptional }]) => path.includes('node_modules/') && !optional && !devOptional)
    .filter(([, { dev }]) => withTools || !dev)
    .every(([path, { version }]) => path in installed && installed[path]?.version === version);
}

/** Output goes to stderr, since `npm pack` prints its result on stdout. @param {string[]} args @returns {void} */
function runNode(args) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {void} */
function install() {
  const npm = process.env.npm_execpath;
  if (!npm || !/npm-cli\.js$/.test(npm)) fail('Packages are missing. Run `npm install` first.');
  console.error('Installing packages…');
  // The npm that started this passes its own options down, and `NODE_ENV=production` would leave out the tools.
  const overrides = ['--include=dev', '--global=false', '--dry-run=false', '--prefix', root];
  runNode([npm, 'install', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund', ...overrides]);
}

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) fail(`Parlour needs Node 20.19 or later, not ${process.version}.`);

const toolsOnly = process.argv.includes('--tools-only');
const mustBuild = !toolsOnly && !isBuilt(sourceHash());
if (!isInstalled(toolsOnly || mustBuild)) install();
if (mustBuild) runNode(['--import', 'tsx', 'scripts/build.ts']);
