import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type Reporter, type TestSpecification } from 'vitest/node';
import { publicEntries } from './scripts/public-entries.ts';

/** Starts the long files first, so that a run does not end with one of them running alone. */
class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    const long = sorted.filter(({ moduleId }) => readFileSync(moduleId, 'utf8').includes('@module-tag long'));
    return [...new Set([...long, ...sorted])];
  }
}

/** Ends the output with a line for each failure, since CI services may show only the end of a log. */
const failureList: Reporter = {
  onTestRunEnd(modules, unhandledErrors) {
    const say = (where: string, errors: readonly { message: string }[] = []): void => {
      for (const { message } of errors.slice(0, 1))
        console.log(`FAILED ${where}: ${message.replace(/\s+/g, ' ').slice(0, 300)}`);
    };
    for (const module of modules) {
      const file = module.relativeModuleId;
      for (const suite of [module, ...module.children.allSuites()]) say(file, suite.errors());
      for (const test of module.children.allTests('failed')) say(`${file} > ${test.fullName}`, test.result().errors);
    }
    for (const error of unhandledErrors) say('outside any test', [error]);
  },
};

/** A transformed module is cached with its imports resolved, so it also depends on what the packages export. */
const manifests = readdirSync(new URL('packages', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => new URL(`packages/${name}/package.json`, import.meta.url))
  .filter((manifest) => existsSync(manifest))
  .map((manifest) => readFileSync(manifest, 'utf8'))
  .join();

const chaos = 'packages/server/test/chaos.test.ts';

export default defineConfig({
  resolve: { alias: publicEntries },
  plugins: [
    {
      name: 'cache-by-manifests',
      configureVitest: ({ experimental_defineCacheKeyGenerator: addToKey }) => addToKey(() => manifests),
    },
  ],
  test: {
    // More than the cores of a small machine, since tests spend some of their time waiting.
    maxWorkers: 3,
    // A worker keeps its modules, its compiled code and its browser from one file to the next.
    isolate: false,
    setupFiles: ['packages/server/test/support/between-files.ts'],
    // Optimising PGlite's WebAssembly takes more time than the tests win back.
    execArgv: ['--liftoff-only'],
    experimental: { fsModuleCache: true },
    reporters: ['default', failureList],
    sequence: { sequencer: LongFirst },
    tags: [{ name: 'long', description: 'Left out of `npm test` unless it is given --all.' }],
    // Time-outs catch a hang; they do not measure speed.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 10_000 } },
    projects: [
      { extends: true, test: { name: 'unit', include: ['{packages/*/src,games}/**/*.test.{ts,tsx}'] } },
      {
        extends: true,
        test: {
          name: 'flows',
          include: ['packages/*/test/**/*.test.ts'],
          exclude: [chaos],
          globalSetup: ['packages/server/test/support/global-setup.ts'],
        },
      },
      // Last and alone: its players take all the CPU there is, and their clocks are real.
      { extends: true, test: { name: 'chaos', include: [chaos], sequence: { groupOrder: 1 } } },
    ],
  },
});
