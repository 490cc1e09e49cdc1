import type { Suppression } from '../scenario/format/suppressions.ts';
import type { Finding, FindingKind } from '../support/findings.ts';
import type { ProfileLine } from '../timing/profile.ts';
import type { Recording } from './recording/recording.ts';

export type Verdict = 'ok' | FindingKind;

/** Every run has these. Runtimes and observers may add others. */
export const STAT_NAMES = [
  'cycles',
  'warpInstructions',
  'laneInstructions',
  'globalSectors',
  'bankConflicts',
  'genericAccesses',
  'rpcPackets',
] as const;
export type Stats = Readonly<Record<(typeof STAT_NAMES)[number] | (string & {}), number>>;

/** Those that only the timing model counts. */
export const TIMING_STATS: readonly string[] = [
  'cycles',
  'globalSectors',
  'bankConflicts',
  'waitcnts',
  'vmcntWaits',
  'lgkmcntWaits',
];

export const NO_STATS = Object.fromEntries(STAT_NAMES.map((name) => [name, 0])) as Stats;

/** All that is known of one run, as plain data. Reports need nothing else. */
export interface Result {
  readonly scenario: string;
  readonly device: string;
  readonly seed: number;
  readonly verdict: Verdict;
  readonly expectedVerdict: Verdict;
  /** The verdict is the expected one, and nothing is `unmet`. */
  readonly passed: boolean;
  /** The cause, then other errors, then the hang or wrong result that followed, then warnings. */
  readonly findings: readonly Finding[];
  /** The findings that are left out of those, and the entries that matched none. */
  readonly suppressed: readonly { readonly finding: Finding; readonly suppression: Suppression }[];
  readonly unusedSuppressions: readonly Suppression[];
  /** A sentence for each of `expect.findings` and `expect.stats` that did not hold. */
  readonly unmet: readonly string[];
  /** A sentence for each expectation that the run's options left no way to check. */
  readonly unchecked: readonly string[];
  /** A sentence for each key or option that could have no effect on this program. */
  readonly ignored: readonly string[];
  readonly stdout: string;
  readonly stderr: string;
  readonly exit: number;
  /** Where the command has kept the files that the program wrote. */
  readonly outputFolder?: string;
  readonly stats: Stats;
  /** Each source line that ran, worst first. It is empty with timing off. */
  readonly profile: readonly ProfileLine[];
  /** The text of each file that a finding, the profile or the recording points into. */
  readonly sources: Readonly<Record<string, string>>;
}

/** It has a recording if the run was asked to `record`. */
export type RunResult = Result & { readonly recording?: Recording };

export type RecordedResult = Result & { readonly recording: Recording };
