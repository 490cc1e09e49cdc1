import type { PageLesson, Workspace } from '../../../src/cli/playground/protocol.ts';
import type { DeviceName } from '../../../src/support/names.ts';
import type { Run } from '../../viewer/viewer.tsx';
import type { CompileAnswer, CompileOrder } from '../compiler/messages.ts';
import type { Problem } from '../problem.ts';

export interface Job {
  /** `check` only compiles. `hunt` looks for a schedule that fails, and runs that. */
  readonly kind: 'check' | 'run' | 'hunt';
  readonly workspace: Workspace;
  /** Nothing stands for the scenario's own. */
  readonly devices: readonly (DeviceName | undefined)[];
  readonly lesson?: Pick<PageLesson, 'goal' | 'bug'>;
}

export interface Outcome extends Run {
  /** What a hunt found, and the scenario's text with the schedule that replays it. */
  readonly remark?: string;
  readonly reproducer?: string;
}

export type Answer = { readonly outcomes: readonly Outcome[] } | { readonly problem: Problem };

export type ToSimulator = Job | { readonly id: number; readonly compiled: CompileAnswer };
export type FromSimulator =
  Answer | { readonly progress: string } | { readonly id: number; readonly order: CompileOrder };
