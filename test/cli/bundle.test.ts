import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/package.ts';

/** Changing a flag of V8 makes it refuse the cache, as another version of Node would. */
const OTHER_V8 = '--no-lazy-feedback-allocation';
const node = (...args) => execFileSync(process.execPath, args, { cwd: packageFile('.'), encoding: 'utf8' });

test('a new process takes the code cache that the build wrote', () => {
  const probe = `import { CODE_CACHE, loadBundle } from './src/cli/bundle.ts';
    import { readFileSync } from 'node:fs';
    process.stdout.write(String(loadBundle(readFileSync(CODE_CACHE)).script.cachedDataRejected));`;
  const isRejected = (...flags) => node(...flags, '--import', 'tsx', '--input-type=module', '-e', probe);
  expect([isRejected(), isRejected(OTHER_V8)]).toEqual(['false', 'true']);
});

test('the command gives the same result when the code cache is refused', () => {
  const run = ['dist/cli/main.js', 'run', 'scenarios/rpc/stream-divergent-bug.yaml', '--host', 'simulated'];
  const report = node(OTHER_V8, ...run);
  expect(report).toContain('error[deadlock]');
  expect(report).toBe(node(...run));
});
