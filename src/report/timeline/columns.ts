import type { LaneGroup, LaneState, Moment, Recording } from '../../runner/recording/recording.ts';
import type { Result } from '../../runner/result.ts';
import type { SourceLocation } from '../../support/source.ts';
import { sourceOf } from '../text.ts';

/** The most columns that one round of a loop may have and still be folded. */
const LONGEST_ROUND = 100;

/** One step of a warp as it is shown: consecutive moments on one line, with the same lanes. */
export interface Column extends Pick<Moment, 'sync' | 'endsRound' | 'skipped'> {
  /** The indices of its first and last moments. */
  readonly first: number;
  readonly last: number;
  readonly place: SourceLocation;
  readonly groups: readonly LaneGroup[];
  /** By lane. A lane that has exited, or never was, has none. */
  readonly states: readonly (LaneState | undefined)[];
  /** Equal for columns that look the same. */
  readonly key: string;
  /** Lanes that were together in the column before are apart here, or the reverse. */
  readonly splits: boolean;
  readonly joins: boolean;
  /** Where the columns of a loop's last round stand for all its rounds. */
  readonly fold?: { readonly rounds: number; readonly length: number; readonly offset: number };
}

/** The user's own line, unless a runtime's are wanted or there is no other. */
export function placeOf({ sites }: Recording, site: number, inRuntime = false): SourceLocation {
  const { stack } = sites[site];
  return (!inRuntime && stack.find(({ library }) => !library)) || stack[0];
}

export const baseName = (file: string): string => file.replace(/^.*[\\/]/s, '');

export function lineAt(sources: Result['sources'], place: SourceLocation): string {
  return sourceOf(sources, place)?.split(/\r\n?|\n/, place.line)[place.line - 1] ?? '';
}

/** "line 7", or "line 7 of lock.ts" for a reader who is in another file. */
export function describePlace({ file, line }: SourceLocation, from?: SourceLocation): string {
  return `line ${line}${from?.file === file ? '' : ` of ${baseName(file)}`}`;
}

/** Lanes can part and meet within one of the user's lines, which would puzzle a reader who was not told why. */
export function describeSite(recording: Recording, site: number, from?: SourceLocation, inRuntime = false): string {
  const place = placeOf(recording, site, inRuntime);
  const [innermost] = recording.sites[site].stack;
  const isInside = place !== innermost && innermost.file.endsWith('.ts');
  return describePlace(place, from) + (isInside ? ' (in the runtime)' : '');
}

/** The indices of each warp's moments. */
export function momentsByWarp({ warps, moments }: Recording): number[][] {
  const byWarp = warps.map((): number[] => []);
  for (const [index, { warp }] of moments.entries()) byWarp[warp].push(index);
  return byWarp;
}

type Look = Pick<Column, 'groups' | 'place' | 'states' | 'key'>;

function lookOf(recording: Recording, groups: readonly LaneGroup[], inRuntime: boolean): Look {
  const place = placeOf(recording, groups[0].site, inRuntime);
  const states = statesOf(recording, groups);
  return {
    groups,
    place,
    states,
    key: `${place.line} ${states.map((state) => state?.[0] ?? ' ').join('')} ${place.file}`,
  };
}

/** @param indices of the moments of one warp. */
export function columnsOf(recording: Recording, indices: readonly number[], inRuntime = false): Column[] {
  const columns: Column[] = [];
  const looks = new Map<number, Look>();
  for (const index of indices) {
    const { division, sync, endsRound, skipped } = recording.moments[index];
    const look = looks.get(division) ?? lookOf(recording, recording.divisions[division], inRuntime);
    looks.set(division, look);
    const { groups, key } = look;
    const previous = skipped ? undefined : columns.at(-1);
    if (previous?.key === key && !previous.endsRound) {
      columns[columns.length - 1] = { ...previous, last: index, groups, endsRound, sync: sync ?? previous.sync };
      continue;
    }
    const splits = !!previous && spans(previous.groups[0], groups);
    const joins = !!previous && spans(groups[0], previous.groups);
    columns.push({ ...look, first: index, last: index, splits, joins, sync, endsRound, skipped });
  }
  return columns;
}

export function statesOf(recording: Recording, groups: readonly LaneGroup[]): Column['states'] {
  const states = new Array<LaneState | undefined>(recording.lanes).fill(undefined);
  for (const { lanes, state } of groups) for (const lane of lanes) states[lane] = state;
  return states;
}

/** Whether the lanes of `group` are in more than one of `others`. */
function spans(group: LaneGroup, others: readonly LaneGroup[]): boolean {
  return others.length > 1 && others.filter(({ lanes }) => lanes.some((lane) => group.lanes.includes(lane))).length > 1;
}

/** Where rounds of a loop look alike, keeps only the last. A round in which lanes part or meet is like no other. */
export function foldRounds(columns: readonly Column[]): Column[] {
  const folded: Column[] = [];
  for (let start = 0; start < columns.length; ) {
    const { length, rounds } = longestRepeat(columns, start);
    const end = start + length * rounds;
    const round = columns.slice(end - length, end);
    folded.push(
      ...(rounds === 1 ? round : round.map((column, offset) => ({ ...column, fold: { rounds, length, offset } }))),
    );
    start = end;
  }
  return folded;
}

function longestRepeat(columns: readonly Column[], start: number): { length: number; rounds: number } {
  const repeats = (one: Column, other: Column | undefined): boolean =>
    one.key === other?.key &&
    one.endsRound === other.endsRound &&
    one.splits === other.splits &&
    one.joins === other.joins &&
    !one.skipped &&
    !other.skipped;
  let best = { length: 1, rounds: 1 };
  for (let length = 1; length <= LONGEST_ROUND && start + 2 * length <= columns.length; length++) {
    if (!columns[start + length - 1].endsRound) continue;
    let matched = 0;
    while (repeats(columns[start + matched], columns[start + length + matched])) matched++;
    const rounds = 1 + Math.floor(matched / length);
    if (rounds > 1 && length * rounds > best.length * best.rounds) best = { length, rounds };
  }
  return best;
}

const WAITS: Readonly<Record<LaneState, string>> = {
  running: 'running',
  parked: 'parked at',
  barrier: 'in the barrier on',
  lanes: 'in the lane operation on',
};

/** "lane 0 parked at line 9". */
export function describeGroup(
  recording: Recording,
  group: LaneGroup,
  from?: SourceLocation,
  inRuntime = false,
): string {
  return `${group.who} ${WAITS[group.state]} ${describeSite(recording, group.site, from, inRuntime)}`;
}

/** The same for the lanes of a warp that has hung. */
export function describeFate(recording: Recording, group: LaneGroup, from?: SourceLocation): string {
  if (group.state !== 'running') return describeGroup(recording, group, from);
  return `${group.who} spinning on ${describeSite(recording, group.site, from)}`;
}
