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
import { capitalize, counted } from '../../support/text.ts';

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
    const text = `${capitalize(warp.describe())} could ${split ? 'go on from here' : 'start'}, but is not owed a turn.`;
    return split ? { text, stack: stackOf(split) } : { text };
  });
  return hidden > 0 ? [...notes, { text: `The same holds for ${counted(hidden, 'more warp')}.` }] : notes;
}

export function explainStarvation(starved: readonly Warp[]): Explanation {
  const { kernelName, gpu } = starved[0].block.launch;
  const { progress } = gpu.device;
  return {
    message:
      `${kernelName} hangs: lanes spin while other warps are never run. ` +
      `With \`progress: ${progress}\`, the device owes progress to ${PROGRESS_MODELS[progress].owes}.`,
    notes: starvationNotes(starved),
    hint: 'Wait only for warps that the device is bound to run.',
  };
}
