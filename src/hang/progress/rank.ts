/*
 * How far one lane has got, as a lexicographic ranking function (Floyd, 1967) that is guessed from the code and checked
 * against samples of the run. From the outermost call inwards, a lane has advanced if it is later in the code, or if it
 * is in the same loop and the two sides of one of that loop's exit tests are closer than they have ever been.
 */
import { exitComparisons, type Loop, loopsAround } from '../../isa/analysis/loops.ts';
import type { InstructionOf } from '../../isa/instructions.ts';
import { type AgentView, type Position, positionsTo } from '../../sim/index.ts';
import { LoopOperands } from './operands.ts';

/** A loop that would need more steps than this, at the rate seen, is as good as endless. */
const HORIZON = 1e12;
/** Deeper calls than this are not looked at. */
const MAX_CALLS = 64;

/** The distance between the sides of an exit test. */
interface Gap {
  size: number;
  /** The machine's steps when it was measured. */
  at: number;
  /** A residual may rise for a while and still converge. A counter that has moved away from its bound is no counter. */
  readonly mayRise: boolean;
}

/** A call or a loop that the lane is in. */
interface Level {
  /** Of the call, or of the loop's start. */
  readonly pc: number;
  readonly gaps: (Gap | undefined)[];
  /** It has gone round without getting closer to its end, so whatever advances inside it is only being done again. */
  hasRepeated?: boolean;
}

export type Rank = Level[];

const comparisonsByLoop = new WeakMap<Loop, InstructionOf<'compute'>[]>();

export function rankOf(agent: AgentView, split: Position, lane: number, steps: number): Rank {
  return positionsTo(split)
    .slice(0, MAX_CALLS)
    .flatMap((position) => {
      const { code } = position.call.frame.routine;
      const loops = loopsAround(code, position.pc).map((loop): Level => {
        const comparisons = comparisonsByLoop.get(loop) ?? exitComparisons(code, loop);
        comparisonsByLoop.set(loop, comparisons);
        const operands = new LoopOperands(agent, position, lane, loop);
        const gaps = comparisons.map((comparison) => {
          const sides = operands.sidesOf(comparison);
          return sides && { size: Math.abs(sides[0] - sides[1]), at: steps, mayRise: comparison.opcode.includes('.f') };
        });
        return { pc: loop.start, gaps };
      });
      return [...loops, { pc: position.pc, gaps: [] }];
    });
}

/** Says whether `now` is further than `best`, and updates `best`. */
export function advances(best: Rank, now: Rank): boolean {
  for (let depth = 0; depth < Math.min(best.length, now.length); depth++) {
    const [old, level] = [best[depth], now[depth]];
    if (level.pc < old.pc) {
      if (depth > 0) best[depth - 1].hasRepeated = true;
      return false;
    }
    if (level.pc > old.pc || narrows(old, level)) {
      const kept = level.pc > old.pc ? level : { ...old, hasRepeated: false };
      best.splice(depth, Infinity, kept, ...now.slice(depth + 1));
      return true;
    }
    if (old.hasRepeated) return false;
  }
  return false;
}

function narrows(old: Level, level: Level): boolean {
  let isCloser = false;
  for (const [i, gap] of level.gaps.entries()) {
    const least = old.gaps[i];
    if (!gap || Number.isNaN(gap.size)) continue;
    if (!least || gap.size < least.size) {
      isCloser ||= least !== undefined && (gap.size / (least.size - gap.size)) * (gap.at - least.at) < HORIZON;
      old.gaps[i] = gap;
    } else if (gap.size > least.size && !gap.mayRise) {
      least.size = -1;
    }
  }
  return isCloser;
}
