import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { formatResult, runScenario } from '../../../src/index.ts';
import { prune } from '../../../src/isa/link.ts';
import type { Program } from '../../../src/isa/program.ts';
import { parseProgram } from '../../../src/isa/text/parse.ts';
import { printProgram } from '../../../src/isa/text/print.ts';
import { locationsOf } from '../../../src/support/findings.ts';
import { compileOnce } from '../../support/compiled.ts';
import { hostileScheduler, launch } from '../../support/machine.ts';
import { describeWithClang } from '../../support/tools.ts';
import { FAMILIES, HERE, PRELUDE } from './variants.ts';

const CASES = join(import.meta.dirname, '../../cases/pipelines');

let source = PRELUDE;
const variants = Object.entries(FAMILIES).flatMap(([family, { kernel, attributes = '', variants, ...shape }], i) =>
  Object.entries(variants).map(([name, [pieces, verdict = 'ok', words]], j) => {
    const symbol = `k${i}_${j}`;
    source += `\nextern "C" __global__ void ${attributes} ${symbol}(int *out, int *in) {${kernel(pieces)}\n}`;
    const line = source.slice(0, source.lastIndexOf(HERE)).split('\n').length;
    return { family, name, symbol, shape, verdict, words, line };
  }),
);

describeWithClang('asynchronous pipelines', () => {
  let program: Program;
  beforeAll(async () => {
    program = await compileOnce('k.cu', source, { flags: [`-I${CASES}`] });
  }, 120_000);

  function run({ symbol, shape }, options = {}) {
    const drive = ({ enqueue, request }) => enqueue({ ...request, kernel: symbol });
    const { findings } = launch(prune(program, [symbol]), { ...shape, checks: 'all', drive, ...options });
    const finding = findings.find(({ severity }) => severity === 'error') ?? findings[0];
    const text = finding ? [finding.message, ...finding.notes.map((note) => note.text), finding.hint].join('\n') : '';
    return { verdict: finding?.severity === 'warning' ? 'warning' : (finding?.kind ?? 'ok'), finding, text };
  }

  describe.each(Object.keys(FAMILIES))('%s', (family) => {
    const own = variants.filter((variant) => variant.family === family);

    test.each(own.filter(({ verdict }) => verdict === 'ok'))('$name is clean under any schedule', (variant) => {
      for (const options of [{}, { seed: 1 }, { scheduler: hostileScheduler([3, 1, 4, 1, 5, 9, 2]) }])
        expect(run(variant, options).text).toBe('');
    });

    test.each(own.filter(({ verdict }) => verdict !== 'ok'))('$name: $verdict', (variant) => {
      const { verdict, finding, text } = run(variant);
      expect(variant.verdict.split('|'), text).toContain(verdict);
      expect(text).toMatch(variant.words);
      const lines = locationsOf(finding).flatMap(({ file, line }) => (file.endsWith('k.cu') ? line : []));
      expect(lines, text).toContain(variant.line);
    });
  });

  test('their text form reads back as it was printed', () => {
    const symbols = Object.keys(FAMILIES).map((family) => variants.find((one) => one.family === family).symbol);
    const text = printProgram(prune(program, symbols));
    expect(text).toMatch(/cluster 2 1 1[\s\S]*pipeline\.words\.send/);
    expect(printProgram(parseProgram(text, 'k.simt'))).toBe(text);
  });

  test.each(readdirSync(CASES).filter((name) => name.endsWith('.yaml')))(
    "%s gives an H100's results",
    { timeout: 60_000 },
    async (name) => {
      const result = await runScenario(join(CASES, name));
      expect(result.findings, formatResult(result)).toEqual([]);
      expect(result.verdict).toBe('ok');
    },
  );
});
