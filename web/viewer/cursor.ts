import { useMemo, useState } from 'preact/hooks';
import { type Column, columnsOf, foldRounds, momentsByWarp } from '../../src/report/timeline/columns.ts';
import type { Recording } from '../../src/runner/recording/recording.ts';
import type { RecordedResult } from '../../src/runner/result.ts';
import type { Note } from '../../src/support/findings.ts';
import type { SourceLocation } from '../../src/support/source.ts';

/** Where the reader is in a recording, and the ways to move. */
export interface Cursor {
  readonly recording: Recording;
  /** The indices of each warp's moments. */
  readonly byWarp: readonly (readonly number[])[];
  readonly warp: number;
  readonly lane: number;
  readonly columns: readonly Column[];
  readonly index: number;
  readonly column: Column;
  /** The line to show: the column's, or one that a finding points to and that was never reached. */
  readonly place: SourceLocation;
  readonly inRuntime: boolean;
  readonly folds: boolean;
  step(index: number): void;
  jump(moment: number, place?: SourceLocation): void;
  selectWarp(warp: number): void;
  selectLane(lane: number): void;
  setInRuntime(inRuntime: boolean): void;
  setFolds(folds: boolean): void;
}

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/** The recording must have a moment. */
export function useCursor(result: RecordedResult): Cursor {
  const { recording } = result;
  const byWarp = useMemo(() => momentsByWarp(recording), [recording]);
  const [at, setAt] = useState<{ moment: number; place?: SourceLocation }>(() => ({
    moment: result.verdict === 'ok' ? 0 : (momentOfFinding(result, 0) ?? 0),
  }));
  const [lane, setLane] = useState(() => recording.divisions[recording.moments[at.moment].division][0].lanes[0]);
  const [inRuntime, setInRuntime] = useState(false);
  const [folds, setFolds] = useState(true);

  const { warp } = recording.moments[at.moment];
  const unfolded = useMemo(() => columnsOf(recording, byWarp[warp], inRuntime), [recording, warp, inRuntime]);
  const folded = useMemo(() => foldRounds(unfolded), [unfolded]);
  const holds = ({ first, last }: Column): boolean => first <= at.moment && at.moment <= last;
  // A jump into a round that was folded away opens the folds.
  const columns = folds && folded.some(holds) ? folded : unfolded;
  const index = columns.findIndex(holds);
  const column = columns[index];
  return {
    recording,
    byWarp,
    warp,
    lane,
    columns,
    index,
    column,
    place: at.place ?? column.place,
    inRuntime,
    folds: columns === folded,
    step: (to) => setAt({ moment: columns[clamp(to, 0, columns.length - 1)].last }),
    jump: (moment, place) => setAt({ moment, place }),
    selectWarp(to) {
      const moments = byWarp[clamp(to, 0, byWarp.length - 1)];
      setAt({ moment: moments.findLast((moment) => moment <= at.moment) ?? moments[0] });
    },
    selectLane: (to) => setLane(clamp(to, 0, recording.lanes - 1)),
    setInRuntime,
    setFolds(wanted) {
      setFolds(wanted);
      if (wanted && !folded.some(holds))
        setAt({ moment: folded.find(({ last }) => last >= at.moment)?.last ?? at.moment });
    },
  };
}

/** The last moment of the warp that a hang is about, or else the one that the finding's first place matches. */
export function momentOfFinding({ recording, findings }: RecordedResult, finding: number): number | undefined {
  // It is found in the data, afterwards.
  if (findings[finding].kind === 'wrong-result') return undefined;
  const hung = findings[finding].kind === 'deadlock' ? recording.hang[0]?.warp : undefined;
  if (hung !== undefined) return recording.moments.findLastIndex(({ warp }) => warp === hung);
  return momentOfNote(recording, finding, findings[finding].notes.find(({ stack }) => stack) ?? { text: '' });
}

/**
 * The last time before a finding that the note's line ran, in the warp that the note names if it ran there.
 * Lanes that are stuck may never have got to the line. Then it is that warp's last moment.
 */
export function momentOfNote(recording: Recording, finding: number, { text, stack = [] }: Note): number {
  const { warps, sites, divisions, findingMoments } = recording;
  const moments = recording.moments.slice(0, (findingMoments[finding] ?? Infinity) + 1);
  const named = warps.map(({ name }) =>
    text
      .toLowerCase()
      .split(name)
      .slice(1)
      .some((rest) => !/^\d/.test(rest)),
  );
  const isHere = sites.map((site) =>
    stack.every(({ file, line }, depth) => site.stack[depth]?.line === line && site.stack[depth].file === file),
  );
  const inWarp = (warp: number): boolean => named[warp] || !named.includes(true);
  const candidates = [
    moments.findLastIndex(({ warp, division }) => isHere[divisions[division][0].site] && inWarp(warp)),
    moments.findLastIndex(({ warp }) => named[warp]),
  ];
  return candidates.find((moment) => moment >= 0) ?? moments.length - 1;
}
