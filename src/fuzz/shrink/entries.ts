import { lanesOf } from '../../support/masks.ts';
import type { Schedule, ScheduleEntry } from '../../support/schedule.ts';

/** The same choices, without what the default rule would supply anyway. */
export function tidy({ blocks, turns, cycle }: Schedule): Schedule {
  const entries: ScheduleEntry[] = [];
  for (const entry of turns) {
    const last = entries.at(-1);
    if (typeof entry === 'number' && typeof last === 'number') entries[entries.length - 1] = last + entry;
    else if (entry !== 0) entries.push(entry);
  }
  if (cycle.length === 0 && typeof entries.at(-1) === 'number') entries.pop();
  return { blocks: blocks.slice(0, blocks.findLastIndex(Boolean) + 1), turns: entries, cycle };
}

/** How much there is to read. Every step of shrinking lowers it, so shrinking ends. */
export function sizeOf({ blocks, turns, cycle }: Schedule): number {
  const weigh = (entry: ScheduleEntry): number => {
    if (typeof entry === 'number') return 2 - 1 / entry;
    const { lanes = 0n, stale = [] } = entry;
    const fields = Object.values(entry)
      .flat()
      .filter((value) => value !== undefined);
    return 2 + fields.length + stale.filter(Boolean).length + lanesOf(lanes).length / 128;
  };
  return [...turns, ...cycle].reduce<number>(
    (total, entry) => total + weigh(entry),
    blocks.length + blocks.filter(Boolean).length,
  );
}
