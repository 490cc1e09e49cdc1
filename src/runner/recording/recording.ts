import type { CallStack } from '../../support/findings.ts';
import type { Panel } from '../../support/panel.ts';

/** What the warps of one run did, line by line, as plain data. Numbers that name something index a list here. */
export interface Recording {
  readonly warpSize: number;
  readonly reconvergence: 'lockstep' | 'independent';
  /** Of the widest warp, which has fewer than `warpSize` if its block is small. */
  readonly lanes: number;
  readonly warps: readonly RecordedWarp[];
  /** In the order in which they happened. */
  readonly moments: readonly Moment[];
  /** How many more the run had. */
  readonly omitted: number;
  readonly sites: readonly RecordedSite[];
  /** Ways in which a warp was divided. The running lanes come first, and lanes that have exited are in no group. */
  readonly divisions: readonly (readonly LaneGroup[])[];
  readonly variables: readonly RecordedVariable[];
  readonly regions: readonly RecordedRegion[];
  readonly touches: readonly Touch[];
  readonly panels: readonly (readonly Panel[])[];
  /** For each of the result's findings, the moment at which it was made. One that was made afterwards has none. */
  readonly findingMoments: readonly (number | null)[];
  /** Empty unless the run hung. */
  readonly hang: readonly Party[];
}

export interface RecordedWarp {
  /** "warp 1 in block 0". */
  readonly name: string;
  readonly index: number;
  /** "block 0", and the launch that it belongs to, counted from 1. */
  readonly block: string;
  readonly kernel: string;
  readonly launch: number;
  readonly rank: number;
  /** If the run hung, how the warp's lanes stay for ever. Those that spin are `running`. */
  readonly fate?: readonly LaneGroup[];
}

/** Some lanes of a warp run one source line. */
export interface Moment {
  readonly warp: number;
  /** How many instructions all warps had run before. */
  readonly time: number;
  readonly instructions: number;
  readonly division: number;
  readonly sync?: 'barrier' | 'lanes';
  /** The lanes then go back to the top of a loop. */
  readonly endsRound?: boolean;
  /** How many of this warp's moments were left out just before. */
  readonly skipped?: number;
  /** Each variable that changed, with what every lane then held. A single value stands for all lanes. */
  readonly writes?: readonly (readonly [variable: number, values: readonly string[]])[];
  /** What the lanes read and wrote. */
  readonly touches?: readonly number[];
  /** The elements that have changed since the moment before, whoever changed them. */
  readonly changes?: readonly (readonly [region: number, indices: readonly number[], values: readonly string[]])[];
  /** The runtimes' state afterwards. Late in a long run, few moments have it. */
  readonly panels?: number;
}

export interface RecordedSite {
  readonly stack: CallStack;
  /** The functions that are in progress and were not inlined. */
  readonly functions: readonly string[];
}

/** `parked` lanes are ready, and wait at a join or for their turn. `lanes` is a wait in a lane operation. */
export type LaneState = 'running' | 'parked' | 'barrier' | 'lanes';

export interface LaneGroup {
  readonly state: LaneState;
  readonly lanes: readonly number[];
  /** "lanes 0-3". */
  readonly who: string;
  readonly site: number;
}

export interface RecordedVariable {
  readonly name: string;
  /** As the source spells it. */
  readonly type: string;
  /** The call that has it: an entry of a site's `functions`, counted from the kernel. */
  readonly function: string;
  readonly depth: number;
  /** The lines on which it can be seen, if they are known. */
  readonly scope?: { readonly file: string; readonly line: number; readonly lastLine: number };
  readonly library: boolean;
}

export const KEPT_ELEMENTS = 2048;

/** A buffer, a variable, or one block's copy of a shared variable. Lists of values have only its first `KEPT_ELEMENTS`. */
export interface RecordedRegion {
  readonly name: string;
  /** If the source does not tell, its values are words in hexadecimal. */
  readonly type?: string;
  readonly length: number;
  readonly rank: number;
  /** The first that used it. */
  readonly launch: number;
  /** For shared memory. */
  readonly block?: string;
  /** An element that is empty or missing has not been written. */
  readonly initial: readonly string[];
  readonly final: readonly string[];
  readonly expected?: readonly string[];
  readonly mismatches?: readonly (readonly [index: number, got: string, expected: string])[];
}

/** One instruction's access to a region. */
export interface Touch {
  readonly region: number;
  readonly writes: boolean;
  /** By lane, the first of its `count` elements. */
  readonly indices: readonly (number | null)[];
  readonly count: number;
}

/** One of those who wait for each other in a hang: lanes at one place, a host thread, a collective, ranks or blocks. */
export interface Party {
  readonly who: string;
  readonly doing: string;
  /** Its place in the program; and for lanes, the warp that speaks for them if it was recorded. */
  readonly site?: number;
  readonly warp?: number;
  readonly awaits: readonly { readonly party: number; readonly why: string }[];
}

/** For a run that was cut off, whose findings are still worth a page. */
export const NO_RECORDING: Recording = {
  ...{ warpSize: 0, reconvergence: 'independent', lanes: 0, omitted: 0, warps: [], moments: [], sites: [] },
  ...{ divisions: [], variables: [], regions: [], touches: [], panels: [], findingMoments: [], hang: [] },
};
