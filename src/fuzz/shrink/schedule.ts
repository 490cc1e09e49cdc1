import {
  DEFAULT_SCHEDULE,
  type Schedule,
  type ScheduleEntry,
  TURN_CHOICES,
  type Turn,
} from '../../support/schedule.ts';
import { sizeOf, tidy } from './entries.ts';

/** Tries smaller schedules until it has used up its budget. */
export interface Oracle {
  readonly isSpent: boolean;
  stillFails(schedule: Schedule): boolean;
}

const isTurn = (entry: ScheduleEntry): entry is Turn => typeof entry !== 'number';

const without =
  (...fields: (keyof Turn)[]) =>
  <Item extends ScheduleEntry>(entries: readonly Item[]): Item[] =>
    entries.map((entry) =>
      isTurn(entry)
        ? (Object.fromEntries(Object.entries(entry).filter(([key]) => !fields.includes(key as keyof Turn))) as Item)
        : entry,
    );

const lowestLane = <Item extends ScheduleEntry>(entries: readonly Item[]): Item[] =>
  entries.map(
    (entry: ScheduleEntry) =>
      (isTurn(entry) && entry.lanes ? { ...entry, lanes: entry.lanes & -entry.lanes } : entry) as Item,
  );

const SIMPLER_TURNS = [without('stale'), without(...TURN_CHOICES), without('lanes'), without('steps'), lowestLane];

/** Makes one turn of each series that one agent takes with the same lanes and no other choice. */
function joinSeries(entries: readonly ScheduleEntry[]): ScheduleEntry[] {
  const joined: ScheduleEntry[] = [];
  for (const entry of entries) {
    const last = joined.at(-1) ?? 0;
    const follows =
      isTurn(last) && isTurn(entry) && last.agent === entry.agent && (entry.lanes ?? last.lanes) === last.lanes;
    if (follows && last.steps !== undefined && TURN_CHOICES.every((kind) => !entry[kind]))
      joined[joined.length - 1] = { ...last, steps: entry.steps === undefined ? undefined : last.steps + entry.steps };
    else joined.push(entry);
  }
  return joined;
}

/** Keeps only the first or the last stale value of a turn that has several. */
const oneStale =
  (find: 'findIndex' | 'findLastIndex') =>
  (entries: readonly ScheduleEntry[]): ScheduleEntry[] =>
    entries.map((entry) => {
      if (!isTurn(entry) || !entry.stale) return entry;
      const kept = entry.stale[find](Boolean);
      return { ...entry, stale: entry.stale.slice(0, kept + 1).map((answer, i) => (i === kept ? answer : 0)) };
    });

const byDefault = (entries: readonly ScheduleEntry[]): ScheduleEntry[] => [
  entries.reduce<number>((count, entry) => count + (isTurn(entry) ? 1 : entry), 0),
];

/** Delta debugging (Zeller and Hildebrandt, 2002), with edits that suit a list of turns. */
class Shrinker {
  constructor(
    public best: Schedule,
    private readonly oracle: Oracle,
  ) {}

  run(): void {
    if (this.accept(DEFAULT_SCHEDULE)) return;
    for (let size = Infinity; sizeOf(this.best) < size; ) {
      size = sizeOf(this.best);
      this.accept({ cycle: [] });
      this.editChunks('turns', joinSeries);
      this.truncate();
      this.editChunks('blocks', (answers) => answers.map(() => 0));
      this.editChunks('turns', () => []);
      this.editChunks('turns', byDefault);
      this.editChunks('cycle', () => []);
      for (const edit of SIMPLER_TURNS) {
        this.editChunks('turns', edit);
        this.editChunks('cycle', edit);
      }
      this.editChunks('turns', oneStale('findIndex'));
      this.editChunks('turns', oneStale('findLastIndex'));
      this.joinTurns('turns');
      this.joinTurns('cycle');
      this.editChunks('turns', (entries) => entries.map((entry) => (isTurn(entry) ? entry : entry >> 1)));
    }
  }

  private accept(change: Partial<Schedule>): boolean {
    if (this.oracle.isSpent) return false;
    const candidate = tidy({ ...this.best, ...change });
    if (sizeOf(candidate) >= sizeOf(this.best) || !this.oracle.stillFails(candidate)) return false;
    this.best = candidate;
    return true;
  }

  /** Most of a long schedule comes after the harm is done. */
  private truncate(): void {
    for (let tooShort = -1; this.best.cycle.length === 0 && this.best.turns.length - tooShort > 1; ) {
      const length = (tooShort + this.best.turns.length) >> 1;
      if (!this.accept({ turns: this.best.turns.slice(0, length) })) tooShort = length;
    }
  }

  /** Tries an edit on halves, then quarters and so on, from the end, where it upsets least. */
  private editChunks<List extends keyof Schedule>(list: List, edit: (chunk: Schedule[List]) => Schedule[List]): void {
    for (let size = this.best[list].length; size > 0; size = size === 1 ? 0 : Math.ceil(size / 2)) {
      for (let end = this.best[list].length; end > 0 && !this.oracle.isSpent; end -= size) {
        const items = this.best[list];
        const start = Math.max(0, end - size);
        const edited = edit(items.slice(start, end) as Schedule[List]);
        if (
          edited.length === end - start &&
          sizeOf({ ...DEFAULT_SCHEDULE, [list]: edited }) ===
            sizeOf({ ...DEFAULT_SCHEDULE, [list]: items.slice(start, end) })
        )
          continue;
        this.accept({ [list]: [...items.slice(0, start), ...edited, ...items.slice(end)] });
      }
    }
  }

  /** Saves a switch, by making one turn of an agent's turn and its next, in the place of either. */
  private joinTurns(list: 'turns' | 'cycle'): void {
    for (let at = this.best[list].length - 2; at >= 0 && !this.oracle.isSpent; at--) {
      const entries: readonly ScheduleEntry[] = this.best[list];
      const first = entries[at];
      if (first === undefined || !isTurn(first) || first.steps === undefined) continue;
      const next = entries.findIndex((entry, i) => i > at && isTurn(entry) && entry.agent === first.agent);
      if (next < 0) continue;
      const second = entries[next] as Turn;
      const joined = {
        ...second,
        ...first,
        steps: second.steps === undefined ? undefined : first.steps + second.steps,
      };
      if (this.accept({ [list]: entries.with(at, joined).toSpliced(next, 1) })) continue;
      if (next > at + 1) this.accept({ [list]: entries.with(next, joined).toSpliced(at, 1) });
    }
  }
}

export function shrinkSchedule(schedule: Schedule, oracle: Oracle): Schedule {
  const shrinker = new Shrinker(schedule, oracle);
  shrinker.run();
  return shrinker.best;
}
