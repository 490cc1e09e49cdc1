/*
 * Counts the rounds of the loops in which some threads can skip a barrier, so that warps which meet at it can be compared.
 * Watching basic blocks is slow, so a static pass first picks those loops. Most kernels have none.
 */
import { regionOf } from '../isa/analysis/joins.ts';
import { type Instruction, nextPcs } from '../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../isa/analysis/liveness.ts';
import { bodyOf, exitComparisons, type Loop, loopsAround } from '../isa/analysis/loops.ts';
import {
  type Call,
  LANE_SPECIALS,
  MAX_LANES,
  type Observer,
  type Position,
  type Routine,
  reachableFrom,
  type WarpView,
} from '../sim/index.ts';

/** A loop, and a branch in it that can take some threads past a barrier. */
interface SkippingLoop extends Loop {
  readonly branch: number;
}

export interface Round {
  /** From 0. */
  readonly number: number;
  readonly branch: Position;
}

const loopsByRoutine = new WeakMap<Routine, SkippingLoop[]>();
const kernelsWithLoops = new WeakMap<Routine, boolean>();

const isAlignedBarrier = (one: Instruction): boolean => one.kind === 'barrier' && one.aligned;

/** The registers that may differ between the threads of a block. */
function varyingIn({ code, fn }: Routine): Set<number> {
  const varying = new Set(fn.kernel ? [] : fn.parameters.map(({ id }) => id));
  let isSpilled = false;
  for (let known = -1; known < varying.size + Number(isSpilled); ) {
    known = varying.size + Number(isSpilled);
    for (const one of code) {
      const isSource =
        one.kind === 'special'
          ? one.name === 'warpid' || LANE_SPECIALS.includes(one.name)
          : one.kind === 'atomic' || one.kind === 'call';
      const isLocal = 'space' in one && (one.space === 'private' || one.space === 'generic');
      if (!isSource && !(isSpilled && isLocal) && !usedBy(one).some(({ id }) => varying.has(id))) continue;
      if (one.kind !== 'barrier') for (const { id } of definedBy(one)) varying.add(id);
      isSpilled ||= isLocal && one.kind === 'store';
    }
  }
  return varying;
}

/** The optimiser may merge a loop with one that it begins with. One whose counter goes up on every path is not such a pair. */
function isCounted(code: readonly Instruction[], loop: Loop): boolean {
  const body = bodyOf(code, loop);
  const stored = body.filter((one) => one.kind === 'store' && one.space !== 'global' && one.space !== 'shared');
  const counters = new Set([...exitComparisons(code, loop), ...stored].flatMap(usedBy).map(({ id }) => id));
  const counts = (one: Instruction): boolean =>
    one.kind === 'compute' &&
    /^(add|sub|shl|shr)\./.test(one.opcode) &&
    [one.dest, usedBy(one)[0]].some((register) => counters.has(register?.id));
  const reached = new Set([loop.start]);
  for (const pc of reached) {
    if (pc < loop.latch && !counts(code[pc])) for (const next of nextPcs(code[pc], pc)) reached.add(next);
  }
  return !reached.has(loop.latch);
}

function skippingLoopsOf(routine: Routine): SkippingLoop[] {
  const known = loopsByRoutine.get(routine);
  if (known) return known;
  const { code, image } = routine;
  const leadsToBarrier = (one: Instruction): boolean =>
    one.kind === 'call' && typeof one.callee === 'string'
      ? reachableFrom(image.routine(one.callee)).some((callee) => callee.code.some(isAlignedBarrier))
      : isAlignedBarrier(one);
  const barriers = code.flatMap((one, pc) => (loopsAround(code, pc).length > 0 && leadsToBarrier(one) ? pc : []));
  const varying = barriers.length > 0 ? varyingIn(routine) : new Set();
  const loops = [...new Set(barriers.flatMap((pc) => loopsAround(code, pc)))].flatMap((loop) => {
    const skips = (one: Instruction, pc: number): boolean => {
      const staysIn = pc >= loop.start && nextPcs(one, pc).every((next) => next <= loop.latch);
      if (one.kind !== 'branch' || !staysIn || !usedBy(one).some(({ id }) => varying.has(id))) return false;
      const region = regionOf(code, pc, 'crossing');
      return barriers.some((barrier) => region?.pcs.has(barrier));
    };
    const branch = code.findIndex(skips);
    return branch >= 0 && isCounted(code, loop) ? { ...loop, branch } : [];
  });
  loopsByRoutine.set(routine, loops);
  return loops;
}

/** For each lane: the round that it is in, and the one that it will be in when it next comes to the top. */
interface Counts {
  readonly now: Uint32Array;
  readonly next: Uint32Array;
}

export class RoundCounter implements Observer {
  /** By the depth of the call, since a function that recurses is in one loop several times. */
  private readonly counts = new WeakMap<WarpView, Map<SkippingLoop, Counts[]>>();
  private recent = { kernel: undefined as Routine | undefined, isWatched: false };

  watches({ launch: { routine: kernel } }: WarpView): boolean {
    if (kernel !== this.recent.kernel) {
      const isWatched =
        kernelsWithLoops.get(kernel) ?? reachableFrom(kernel).some((one) => skippingLoopsOf(one).length > 0);
      kernelsWithLoops.set(kernel, isWatched);
      this.recent = { kernel, isWatched };
    }
    return this.recent.isWatched;
  }

  basicBlockStart(warp: WarpView, call: Call, start: number, _end: number, lanes: readonly number[]): void {
    for (const loop of skippingLoopsOf(call.frame.routine)) {
      if (start !== loop.start && start !== loop.latch) continue;
      const { now, next } = this.countsOf(warp, loop, call);
      for (const lane of lanes) {
        if (start === loop.start) now[lane] = next[lane];
        next[lane] = start === loop.latch ? now[lane] + 1 : 0;
      }
    }
  }

  /** One for each counted loop around the position, outermost first. */
  roundsOf(warp: WarpView, { call, pc }: Position, lane: number): Round[] {
    const rounds = call.site ? this.roundsOf(warp, call.site, lane) : [];
    for (const loop of skippingLoopsOf(call.frame.routine)) {
      if (loop.start <= pc && pc <= loop.latch)
        rounds.push({ number: this.countsOf(warp, loop, call).now[lane], branch: { call, pc: loop.branch } });
    }
    return rounds;
  }

  private countsOf(warp: WarpView, loop: SkippingLoop, { depth }: Call): Counts {
    const byLoop = this.counts.get(warp) ?? new Map<SkippingLoop, Counts[]>();
    const byDepth = byLoop.get(loop) ?? [];
    if (byDepth.length === 0) this.counts.set(warp, byLoop.set(loop, byDepth));
    byDepth[depth] ??= { now: new Uint32Array(MAX_LANES), next: new Uint32Array(MAX_LANES) };
    return byDepth[depth];
  }
}
