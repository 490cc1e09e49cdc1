// Sets one warp's steps on two devices side by side, as a diff does, by their longest common subsequence.
import type { Column } from './columns.ts';

/** Beyond this many pairs of steps, those after the common start are just paired in order. */
const MOST_PAIRS = 4_000_000;

/** A warp's steps. Warps may differ in width, so lanes are compared as the threads that they are. */
export interface Side {
  readonly columns: readonly Column[];
  readonly firstThread: number;
  readonly lanes: number;
}

export interface Alignment {
  /** For each side, a step or a blank in every slot. */
  readonly slots: readonly (readonly (Column | undefined)[])[];
  /** The first slot in which the threads that both warps hold do not do the same. */
  readonly parting?: number;
}

export function align(one: Side, other: Side): Alignment {
  const start = Math.max(one.firstThread, other.firstThread);
  const end = Math.min(one.firstThread + one.lanes, other.firstThread + other.lanes);
  const [left, right] = [one, other].map(({ columns, firstThread }) =>
    columns.map(({ place, groups }) => {
      const threads = groups[0].lanes.map((lane) => firstThread + lane).filter((id) => id >= start && id < end);
      return threads.length > 0 ? `${place.file} ${place.line} ${threads}` : '';
    }),
  );
  const pairs = matched(left, right);
  // A step that none of those threads takes is no difference.
  const parting = pairs.findIndex(([i, j]) => (left[i] ?? '') !== (right[j] ?? ''));
  return {
    slots: [pairs.map(([i]) => one.columns[i]), pairs.map(([, j]) => other.columns[j])],
    parting: parting < 0 ? undefined : parting,
  };
}

/** Pairs of indices, with -1 for a blank. What lies between two matches is paired in order. */
function matched(left: readonly string[], right: readonly string[]): [number, number][] {
  const pairs: [number, number][] = [];
  let [i, j] = [0, 0];
  for (const [nextLeft, nextRight] of [...commonSubsequence(left, right), [left.length, right.length]]) {
    while (i < nextLeft || j < nextRight) pairs.push([i < nextLeft ? i++ : -1, j < nextRight ? j++ : -1]);
    if (i < left.length) pairs.push([i++, j++]);
  }
  return pairs;
}

function commonSubsequence(left: readonly string[], right: readonly string[]): [number, number][] {
  const matches: [number, number][] = [];
  while (matches.length < left.length && left[matches.length] === right[matches.length]) {
    matches.push([matches.length, matches.length]);
  }
  const start = matches.length;
  const [rows, width] = [left.length - start, right.length - start + 1];
  if (rows * width > MOST_PAIRS) return matches;
  const longest = new Uint16Array((rows + 1) * width);
  const isMatch = (i: number, j: number): boolean => left[start + i] === right[start + j];
  for (let i = rows - 1; i >= 0; i--) {
    for (let j = width - 2, at = i * width + j; j >= 0; j--, at--) {
      longest[at] = isMatch(i, j) ? longest[at + width + 1] + 1 : Math.max(longest[at + width], longest[at + 1]);
    }
  }
  for (let [i, j] = [0, 0]; i < rows && j < width - 1; ) {
    if (isMatch(i, j)) matches.push([start + i++, start + j++]);
    else if (longest[(i + 1) * width + j] >= longest[i * width + j + 1]) i++;
    else j++;
  }
  return matches;
}
