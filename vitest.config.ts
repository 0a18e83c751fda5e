import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('.', import.meta.url));
const here = relative(root, process.cwd()).replaceAll(sep, '/');

/** Each ruleset's whole laws and statistics. `tests/every-ruleset.test.ts` has a quick share of the laws. */
const WHOLE_RULESETS = 'packages/ruleset-*/src/index.test.ts';
const SUITES: Record<string, string[]> = {
  // For `npm test -- FILE`.
  test: ['{packages,examples,tooling}/*/src/**/*.test.ts', 'apps/cli/test/*.test.ts', 'tests/*.test.ts'],
  // Turbo runs each package's tests from its folder, and those that belong to none from the root.
  own: [here ? `${here}/{src,test}/**/*.test.ts` : 'tests/*.test.ts'],
  // These need a browser, workerd or a registry, or play for minutes.
  slow: ['apps/demo/test/*.test.ts', 'examples/*/{src,test}/*.test.ts', 'tests/slow/*.test.ts', WHOLE_RULESETS],
};

export default defineConfig(({ mode }) => {
  const timeout = mode === 'slow' ? 900_000 : 120_000;
  return {
    root,
    resolve: {
      alias: [
        { find: /^@chasekit\/core\/(\w+)$/, replacement: `${root}packages/core/src/$1.ts` },
        { find: /^@chasekit\/([\w-]+)$/, replacement: `${root}packages/$1/src/index.ts` },
      ],
    },
    test: {
      include: SUITES[mode] ?? [],
      exclude: ['**/node_modules/**', ...(mode === 'own' ? [WHOLE_RULESETS] : [])],
      testTimeout: timeout,
      hookTimeout: timeout,
      // No test changes a module, and loading core afresh for each file would take longer than most files' tests.
      isolate: false,
      ...(mode === 'own' ? { maxWorkers: 1 } : { maxWorkers: '100%' }),
      ...((mode === 'own' || mode === 'slow') && {
        reporters: ['default', ['json', { outputFile: join(process.cwd(), '.reports', `${mode}.json`) }]],
      }),
    },
  };
});
