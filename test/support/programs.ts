import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll } from 'vitest';
import { deviceOf } from '../../src/runner/device.ts';
import { loadScenario } from '../../src/runner/load/load.ts';
import { diskToolchain } from '../../src/runner/load/toolchain.ts';
import { type Prepared, prepare } from '../../src/runner/prepare.ts';
import { simulate } from '../../src/runner/runner.ts';
import { locationsOf } from '../../src/support/findings.ts';

export const COMPILE_TIME = 120_000;
export const programFile = (name) => join(import.meta.dirname, '..', name);

/** Compiles a program once for its suite. The function that it gives runs it on some standard input. */
export function compiledOnce(name, options = {}) {
  let input = '';
  let prepared: Prepared;
  beforeAll(async () => {
    const scenario = { ...loadScenario(programFile(name), options), readStdin: () => new TextEncoder().encode(input) };
    prepared = await prepare(scenario, deviceOf(scenario), diskToolchain());
  }, COMPILE_TIME);
  return (text = '', runOptions = {}) => {
    input = text;
    return simulate(prepared, { timing: false, ...runOptions });
  };
}

/** The source text of each of the user's lines in a finding. */
export const linesOf = (finding) =>
  locationsOf(finding)
    .map(({ file, line }) => readFileSync(file, 'utf8').split('\n')[line - 1])
    .join('\n');
