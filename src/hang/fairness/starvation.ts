import {
  type CodeAgent,
  type Explanation,
  type Machine,
  owedBlocks,
  PROGRESS_MODELS,
  stackOf,
  type Warp,
} from '../../sim/index.ts';
import type { Note } from '../../support/findings.ts';
import { STARVATION } from '../messages.ts';

const MAX_WARPS_SHOWN = 3;

/**
 * The ready warps that their devices may leave standing forever, provided that all those which must
 * run are spinning; otherwise none. A device always runs some warp: `spinner`, if it owes no other.
 */
export function findStarved(machine: Machine, spinner: CodeAgent): Set<Warp> {
  const starved = new Set<Warp>();
  for (const gpu of machine.gpus) {
    const owed = owedBlocks(gpu);
    const ready = [...gpu.residentBlocks].flatMap(({ warps }) => warps).filter(({ offered }) => offered);
    const running = new Set(ready.filter(({ block }) => owed.has(block)));
    if (running.size === 0 && ready.length > 0) {
      running.add(ready.find((warp) => warp === spinner) ?? ready.find(({ spinning }) => spinning) ?? ready[0]);
    }
    for (const warp of ready) {
      if (!running.has(warp)) starved.add(warp);
      else if (!warp.spinning) return new Set();
    }
  }
  return starved;
}

export function starvationNotes(starved: readonly CodeAgent[]): Note[] {
  const hidden = starved.length - MAX_WARPS_SHOWN;
  const notes = starved.slice(0, MAX_WARPS_SHOWN).map((warp): Note => {
    const split = warp.splits.find(({ wait }) => !wait);
    const text = STARVATION.warp(warp.describe(), split !== undefined);
    return split ? { text, stack: stackOf(split) } : { text };
  });
  return hidden > 0 ? [...notes, { text: STARVATION.more(hidden) }] : notes;
}

export function explainStarvation(starved: readonly Warp[]): Explanation {
  const { kernelName, gpu } = starved[0].block.launch;
  const { progress } = gpu.device;
  return {
    message: STARVATION.message(kernelName, progress, PROGRESS_MODELS[progress].owes),
    notes: starvationNotes(starved),
    hint: STARVATION.hint,
  };
}
