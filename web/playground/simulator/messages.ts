import type { Problem, Workspace } from '../../../src/cli/playground/protocol.ts';
import type { RecordedResult } from '../../../src/runner/result.ts';
import type { DeviceName } from '../../../src/support/names.ts';

export interface Job {
  /** `check` only compiles. `hunt` looks for a schedule that fails, and runs that. */
  readonly kind: 'check' | 'run' | 'hunt';
  readonly workspace: Workspace;
  /** Nothing stands for the scenario's own. */
  readonly devices: readonly (DeviceName | undefined)[];
  readonly token: string | null;
}

export interface Outcome {
  readonly result: RecordedResult;
  /** What a hunt found, and the text of a scenario that replays it. */
  readonly remark?: string;
  readonly reproducer?: string;
}

export type Answer = { readonly outcomes: readonly Outcome[] } | { readonly problem: Problem };
export type Message = Answer | { readonly progress: string };
