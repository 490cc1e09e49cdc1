import fc from 'fast-check';
import { lanesOf, type Shape, shapes, threadsOf } from '../shapes.ts';
import type { Constraints, Generated, Suite } from '../suite.ts';
import { expectedOf } from './model.ts';
import { bodies, type Nest } from './nest.ts';
import { suiteForRuntime } from './other-runtime.ts';
import { sourceOf } from './source.ts';
import { DEVICE_FOLDER, TABLE_SOURCE, tableFiles, tableScenario } from './table.ts';

const SOURCE = 'openmp-suite.ts';
const CONSTRUCTS_SOURCE = `${DEVICE_FOLDER}symbols.ts`;
const ABI_SOURCE = `${DEVICE_FOLDER}abi.ts`;
const CONSTRUCTS = 'openmp-symbols.ts';

export interface OpenMpProgram extends Pick<Nest, 'mode' | 'body'> {
  readonly shape: Shape;
}

export function openMpPrograms(constraints: Constraints = {}): fc.Arbitrary<OpenMpProgram> {
  return fc.record({
    body: bodies(!constraints.throughSymbols),
    shape: shapes(constraints),
    mode: fc.constantFrom('spmd', 'generic'),
  });
}

function nestOf({ shape, mode, body }: OpenMpProgram): Nest {
  return { lanes: lanesOf(shape), teams: shape.blocks, threads: threadsOf(shape), mode, body };
}

function generate(program: OpenMpProgram, { throughSymbols }: Constraints, read: (path: string) => string): Generated {
  const nest = nestOf(program);
  return {
    scenario: {
      program: TABLE_SOURCE,
      device: { base: program.shape.base, lanes: nest.lanes },
      ...tableScenario(nest),
    },
    files: tableFiles(read, throughSymbols ? { HAS_REDUCTIONS: false } : undefined),
  };
}

function spellOut(program: OpenMpProgram, { throughSymbols }: Constraints, read: (path: string) => string): Generated {
  const nest = nestOf(program);
  const { lanes, teams, threads } = nest;
  const words = (length: number): object => ({ type: 'u32', length });
  const scenario = {
    about:
      'Each thread folds its OpenMP queries into its word of seen. totals counts critical sections and iterations.',
    program: SOURCE,
    device: { base: program.shape.base, lanes },
    buffers: { seen: words(teams * threads), totals: words(2), paths: words(2) },
    launch: { kernel: 'nest', grid: teams, block: threads, args: ['seen', 'totals', 'paths'] },
    expect: { buffers: expectedOf(nest) },
  };
  if (!throughSymbols) return { scenario, files: { [SOURCE]: sourceOf(nest, 'lanewise/openmp') } };
  const constructs = read(CONSTRUCTS_SOURCE);
  return {
    scenario,
    files: { [SOURCE]: sourceOf(nest, `./${CONSTRUCTS}`), [CONSTRUCTS]: constructs, 'abi.ts': read(ABI_SOURCE) },
  };
}

export const OPENMP_SUITE: Suite<OpenMpProgram> = {
  arbitrary: openMpPrograms,
  generate,
  spellOut,
  runsPerProgram: 8,
  opening: { runs: 256, runsPerProgram: 4 },
  symbolsFile: CONSTRUCTS_SOURCE,
  adaptTo: suiteForRuntime,
};
