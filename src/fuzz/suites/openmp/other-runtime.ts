/*
 * The suite for a whole runtime other than ours. Its programs keep within what LLVM's can do by design. In SPMD mode its
 * barrier waits for the whole block, and so do its dynamic loops in either mode. So a nested or smaller region gets
 * neither. A generic block needs a warp of workers.
 */
import fc from 'fast-check';
import { link, undefinedSymbolsFrom } from '../../../isa/link.ts';
import type { Program } from '../../../isa/program.ts';
import { FIRST_ENTRY_POINT, lanesOfRuntime } from '../../../runner/runtimes/openmp-entry-points.ts';
import { RUNTIME_ROOT } from '../../../runner/runtimes/runtime.ts';
import { DEVICES } from '../../../sim/index.ts';
import { InputError } from '../../../support/errors.ts';
import { DEFAULT_DEVICE, type DeviceName } from '../../../support/names.ts';
import { lanesOf, shapes, threadsOf } from '../shapes.ts';
import { declaredIn, type Generated, type StandIn, type Suite } from '../suite.ts';
import type { OpenMpProgram } from './index.ts';
import { bodies, type Nest, type Step } from './nest.ts';
import { DEVICE_FOLDER, TABLE_SOURCE, tableFiles, tableScenario } from './table.ts';

const DEVICE_FOR = { nvptx64: 'h100', amdgcn: 'mi250' } as const;

const setsThreads = (step: Step): boolean =>
  step.kind === 'set' ? step.icv === 'threads' : 'body' in step && step.body.some(setsThreads);

/** @param place is a region that the whole block runs, one that only some of an SPMD block may, or anywhere else. */
function confined(nest: Nest, steps: readonly Step[], place: 'kernel' | 'whole' | 'part' | 'other'): Step[] {
  return steps.flatMap((step): Step | [] => {
    if (step.kind === 'loop') return place === 'whole' ? step : { ...step, schedule: 'static' };
    if (step.kind === 'shared') return { ...step, body: confined(nest, step.body, place) };
    // With no barrier between them, steps that change the team's ICVs would have no fixed order.
    if (place === 'part') return 'guard' in step ? [] : step;
    if (!('body' in step)) return step;
    if (step.kind === 'task' || place !== 'kernel' || nest.mode === 'generic')
      return { ...step, body: confined(nest, step.body, 'other') };
    const mayBePart = step.threads === undefined ? nest.body.some(setsThreads) : step.threads < nest.threads;
    return { ...step, body: confined(nest, step.body, step.condition && mayBePart ? 'part' : 'whole') };
  });
}

function generate({ shape, mode, body }: OpenMpProgram, file: string): Generated['scenario'] {
  const threads = threadsOf({ ...shape, warps: Math.max(shape.warps, mode === 'generic' ? 2 : 1) });
  const drawn: Nest = { lanes: lanesOf(shape), teams: shape.blocks, threads, mode, body };
  const nest = { ...drawn, body: confined(drawn, body, 'kernel') };
  return { program: [TABLE_SOURCE, file], device: shape.base, ...tableScenario(nest) };
}

/** LLVM 19 declares NVIDIA's critical lock and never defines it. Later releases make it the lock of `omp_set_lock`. */
const hasCritical = (runtime: Program): boolean =>
  ![...undefinedSymbolsFrom(runtime, ['__kmpc_critical']).keys()].some((name) => name.includes('CriticalLock'));

/** There is none if the file is not a whole runtime. */
export async function suiteForRuntime({
  file,
  device,
  isRuntime,
  toolchain,
}: StandIn): Promise<Suite<OpenMpProgram> | undefined> {
  const read = (path: string): string => toolchain.source(RUNTIME_ROOT + path) as string;
  const needed = declaredIn(read(`${DEVICE_FOLDER}symbols.ts`));
  const modules = await toolchain.compile([{ path: file }], { device: DEVICES[device ?? DEFAULT_DEVICE], needed });
  const runtime = link(modules);
  const defines = (symbol: string): boolean => runtime.functions.some(({ name }) => name === symbol);
  if (!defines(FIRST_ENTRY_POINT)) {
    if (!isRuntime) return undefined;
    throw new InputError(`this is no OpenMP device runtime: it does not define ${FIRST_ENTRY_POINT}`, {
      file,
      line: 0,
    });
  }
  const [{ target }] = modules;
  const isWave32 = target === 'amdgcn' && lanesOfRuntime(target, toolchain.source(file)) === 32;
  const own: DeviceName | undefined = isWave32 ? 'rx7900' : target && DEVICE_FOR[target];
  const devices = device ? [device] : own ? [own] : Object.values(DEVICE_FOR);
  const files = tableFiles(read, {
    HAS_PARALLEL_60: defines('__kmpc_parallel_60'),
    HAS_CRITICAL: hasCritical(runtime),
    HAS_REDUCTIONS: false,
    IS_FOREIGN: true,
  });
  return {
    arbitrary: () =>
      fc.record({ body: bodies(false), shape: shapes({ devices }), mode: fc.constantFrom('spmd', 'generic') }),
    generate: (program) => ({ scenario: generate(program, file), files }),
    runsPerProgram: 4,
    compiled: target && { [file]: modules },
  };
}
