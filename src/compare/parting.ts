import { stackOf } from '../sim/index.ts';
import type { Note } from '../support/findings.ts';
import { counted } from '../support/text.ts';
import type { Mark, Series, Trail } from './trail.ts';

/** A run's trail, and its name: "mi250 at -O2". */
export interface Side {
  readonly name: string;
  readonly trail: Trail;
}

interface Difference {
  /** The index of its mark. */
  readonly index: number;
  /** A differing value says more than a missing one, which mostly follows from it. */
  readonly isValue: boolean;
  readonly note: () => Note;
}

/** Masks and the bits of floats read best in hexadecimal. */
function formatValue(value: bigint): string {
  const signed = BigInt.asIntN(32, value);
  if (value < 2n ** 32n && signed < 0n && signed > -(2n ** 20n)) return String(signed);
  return value < 2n ** 20n ? String(value) : `0x${value.toString(16)}`;
}

/** The first thing that a thread does differently in two runs, if their trails show one. */
export function firstParting(one: Side, other: Side): Note | undefined {
  let first: Difference | undefined;
  for (const key of new Set([...one.trail.series.keys(), ...other.trail.series.keys()])) {
    const difference = differenceAt(key, one, other);
    if (difference && (!first || comesBefore(difference, first))) first = difference;
  }
  return first?.note();
}

const comesBefore = (a: Difference, b: Difference): boolean =>
  a.isValue === b.isValue ? a.index < b.index : a.isValue;

function differenceAt(key: string, one: Side, other: Side): Difference | undefined {
  const [left, right] = [one, other].map(({ trail }) => trail.series.get(key));
  const series = (left ?? right) as Series;
  const [ours, theirs] = [left?.marks ?? [], right?.marks ?? []];
  const areComplete = one.trail.isComplete && other.trail.isComplete;
  const isWrite = series.action.startsWith('writes');
  // The optimiser may keep only the last of several writes.
  const pairs =
    isWrite && ours.length !== theirs.length
      ? [[areComplete ? ours.at(-1) : undefined, theirs.at(-1)]]
      : ours.map((mark, i) => [mark, theirs[i]]);
  const [mark, counterpart] = pairs.find(([a, b]) => a && b && a.value !== b.value) ?? [];
  if (mark && counterpart) {
    const text = `${sentence(series, mark)} here on ${one.name}, but ${formatValue(counterpart.value)} on ${other.name}.`;
    return { index: mark.index, isValue: true, note: () => ({ text, stack: stackOf(mark.position) }) };
  }
  const common = Math.min(ours.length, theirs.length);
  if (!areComplete || !series.isEssential || ours.length === theirs.length || (isWrite && common > 0)) return undefined;
  const [more, fewer, extra] = ours.length > common ? [one, other, ours[common]] : [other, one, theirs[common]];
  const contrast =
    common === 0 ? `never on ${fewer.name}` : `on ${fewer.name} it stops after ${counted(common, 'round')}`;
  const text = `${sentence(series, extra)} here on ${more.name}, but ${contrast}.`;
  return { index: extra.index, isValue: false, note: () => ({ text, stack: stackOf(extra.position) }) };
}

const sentence = ({ thread, action }: Series, { value }: Mark): string =>
  `${thread} ${action.replace('#', formatValue(value))}`;
