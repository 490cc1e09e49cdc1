import { useMemo, useState } from 'preact/hooks';
import { type Alignment, align } from '../../src/report/timeline/alignment.ts';
import { type Column, columnsOf, foldRounds, momentsByWarp } from '../../src/report/timeline/columns.ts';
import type { Recording } from '../../src/runner/recording/recording.ts';
import type { RecordedResult } from '../../src/runner/result.ts';
import type { SourceLocation } from '../../src/support/source.ts';
import { momentOfFinding } from './moments.ts';

/** Where the reader is in a recording, and the ways to move. The cursors of two devices move together. */
export interface Cursor {
  readonly result: RecordedResult;
  readonly recording: Recording;
  /** The indices of each warp's moments. */
  readonly byWarp: readonly (readonly number[])[];
  readonly warp: number;
  readonly lane: number;
  /** The warp's steps, with a blank wherever only the other device has one. */
  readonly slots: readonly (Column | undefined)[];
  readonly index: number;
  /** The slot in which two devices first differ. */
  readonly parting?: number;
  /** The step in the current slot, or else the last before it. */
  readonly column: Column;
  /** The line to show: the column's, or one that a finding points to. */
  readonly place: SourceLocation;
  readonly inRuntime: boolean;
  readonly folds: boolean;
  /** The reader has moved this cursor, and the other follows it. */
  readonly leads: boolean;
  step(index: number): void;
  jump(moment: number, place?: SourceLocation): void;
  selectWarp(warp: number): void;
  selectLane(lane: number): void;
  setInRuntime(inRuntime: boolean): void;
  setFolds(folds: boolean): void;
}

interface Position {
  readonly leader: number;
  readonly moment: number;
  /** Counted within the block, since warps may differ in width. */
  readonly thread: number;
  readonly place?: SourceLocation;
}

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

const firstThreadOf = ({ warps, warpSize }: Recording, warp: number): number => warps[warp].index * warpSize;

/** With its first running lane selected. */
function positionAt(leader: number, recording: Recording, moment: number): Position {
  const { warp, division } = recording.moments[moment];
  return { leader, moment, thread: firstThreadOf(recording, warp) + recording.divisions[division][0].lanes[0] };
}

/** At the first error, if there is one. */
function opening(results: readonly RecordedResult[]): Position {
  const failed = results.findIndex(({ verdict }) => verdict !== 'ok');
  const moment = failed < 0 ? 0 : (momentOfFinding(results[failed], 0) ?? 0);
  return positionAt(Math.max(failed, 0), results[Math.max(failed, 0)].recording, moment);
}

/** The warp of another recording that holds the same thread, or else its first. */
function counterpart(
  recording: Recording,
  { launch, block, rank }: Recording['warps'][number],
  thread: number,
): number {
  const index = Math.floor(thread / recording.warpSize);
  const isSame = (warp: Recording['warps'][number]): boolean =>
    warp.launch === launch && warp.block === block && warp.rank === rank && warp.index === index;
  return Math.max(0, recording.warps.findIndex(isSame));
}

/** One for each result. There are one or two, and each must have a moment. */
export function useCursors(results: readonly RecordedResult[]): Cursor[] {
  const recordings = results.map(({ recording }) => recording);
  const byWarps = useMemo(() => recordings.map(momentsByWarp), recordings);
  const [at, setAt] = useState(() => opening(results));
  const [inRuntime, setInRuntime] = useState(false);
  const [wantsFolds, setFolds] = useState(true);

  const led = recordings[at.leader];
  const leading = led.moments[at.moment].warp;
  const warps = recordings.map((recording, side) =>
    side === at.leader ? leading : counterpart(recording, led.warps[leading], at.thread),
  );
  const unfolded = useMemo(
    () => recordings.map((recording, side) => columnsOf(recording, byWarps[side][warps[side]], inRuntime)),
    [byWarps, inRuntime, ...warps],
  );
  const folded = useMemo(() => unfolded.map(foldRounds), [unfolded]);
  const holds = (column?: Column): boolean => !!column && column.first <= at.moment && at.moment <= column.last;
  // A jump into a round that was folded away opens the folds.
  const columns = wantsFolds && folded[at.leader].some(holds) ? folded : unfolded;
  const { slots, parting } = useMemo((): Alignment => {
    const [one, other] = recordings.map((recording, side) => ({
      columns: columns[side],
      firstThread: firstThreadOf(recording, warps[side]),
      lanes: recording.warpSize,
    }));
    return other ? align(one, other) : { slots: columns };
  }, [columns]);
  const index = slots[at.leader].findIndex(holds);

  return results.map((result, side): Cursor => {
    const { recording } = result;
    const [byWarp, warp] = [byWarps[side], warps[side]];
    const column = slots[side].findLast((one, slot) => one && slot <= index) ?? columns[side][0];
    const firstThread = firstThreadOf(recording, warp);
    const leads = side === at.leader;
    const jump = (moment: number, place?: SourceLocation): void => {
      const isSameWarp = recording.moments[moment].warp === warp;
      setAt({ ...positionAt(side, recording, moment), ...(isSameWarp && { thread: at.thread }), place });
      if (place) setInRuntime(place.library === true);
    };
    return {
      ...{ result, recording, byWarp, warp, slots: slots[side], index, parting, column, inRuntime, leads },
      lane: clamp(at.thread - firstThread, 0, recording.lanes - 1),
      place: (leads && at.place) || column.place,
      folds: columns === folded,
      step(to) {
        const slot = clamp(to, 0, slots[side].length - 1);
        const leader = slots[side][slot] ? side : 1 - side;
        setAt({ leader, moment: (slots[leader][slot] as Column).last, thread: at.thread });
      },
      jump,
      selectWarp(to) {
        const moments = byWarp[clamp(to, 0, byWarp.length - 1)];
        jump(moments.findLast((moment) => moment <= column.last) ?? moments[0]);
      },
      selectLane(to) {
        const thread = firstThread + clamp(to, 0, recording.lanes - 1);
        setAt((now) => (now.leader === side ? { ...now, thread } : { leader: side, moment: column.last, thread }));
      },
      setInRuntime(wanted) {
        setInRuntime(wanted);
        setAt({ ...at, place: undefined });
      },
      setFolds(wanted) {
        setFolds(wanted);
        const next = folded[at.leader].find(({ last }) => last >= at.moment);
        if (wanted && next && !holds(next)) setAt({ ...at, moment: next.last, place: undefined });
      },
    };
  });
}
