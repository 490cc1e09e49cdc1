import type { Override } from '../../frontend/typescript/index.ts';
import type { DeviceFunction, Program } from '../../isa/program.ts';
import type { Stdio } from '../../libc/io/stdio.ts';
import type { Place } from '../../scenario/format/place.ts';
import type { LaunchSpec } from '../../scenario/format/schema.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type {
  BlockView,
  Device,
  Hang,
  LaunchRequest,
  Machine,
  NonWarpWaiter,
  Process,
  RunState,
} from '../../sim/index.ts';
import type { CallStack, Finding } from '../../support/findings.ts';
import type { Panel } from '../../support/panel.ts';
import type { ProfileLine } from '../../timing/profile.ts';
import type { RunOptions } from '../options.ts';
import type { Prepared } from '../prepare.ts';

/** Stands for the package's src/ in the paths of its device code, so that results are the same on every machine. */
export const RUNTIME_ROOT = '<lanewise>/';

/** What a runtime sees when a scenario is prepared. */
export interface LinkContext {
  readonly scenario: Scenario;
  readonly device: Device;
  /** The user's modules, linked with the libraries of the runtimes before this one. */
  readonly program: Program;
  /** The symbols that `program` uses and does not define. */
  readonly missing: ReadonlySet<string>;
  /** Compiles the runtime's own device code. Only the exports that are `needed` are kept: by default, `missing`. */
  compile(file: string, needed?: readonly string[]): Promise<Program>;
  /** The same for its host code. */
  compileForHost(file: string, needed: readonly string[]): Promise<Program>;
}

export interface RuntimeProvider {
  /** Like known bugs, they apply to all device TypeScript, since a user's kernel inlines the runtime's functions. */
  overrides?(scenario: Scenario): readonly Override[];
  /** Gives the runtime if the program needs it. */
  provide(context: LinkContext): Promise<Runtime | undefined>;
}

/** Device code and host behaviour that a program relies on, such as RPC or OpenMP. Shared by all of a scenario's runs. */
export interface Runtime {
  /** Takes the place of the program that it was given, as when the host gives variables their values. */
  readonly amended?: Program;
  /** Supply what is still undefined. Earlier ones win. */
  readonly libraries?: readonly Program[];
  /** Symbols to keep though no kernel refers to them. */
  readonly roots?: readonly string[];
  /** For a whole program, the function that its main thread runs. It makes its own launches. */
  readonly start?: DeviceFunction;
  /** Whether the program may put work on a stream that does not take turns with the default stream. */
  readonly hasNonBlockingStreams?: boolean;
  /** Claims a launch whose kernel the runtime has its own name for, and fills in its shape and hidden arguments. */
  launch?(spec: LaunchSpec, program: Program, place: Place): { kernel: DeviceFunction; spec: LaunchSpec } | undefined;
  /** Whether a run with these options has real threads, which need the machine's memory to be shared. */
  usesThreads?(options: RunOptions, prepared: Prepared): boolean;
  /** Once for each rank. */
  attach?(context: RunContext): Attachment;
  /** Once for each run, after every rank has been set up. */
  attachJob?(context: JobContext): Attachment;
}

/** A fresh machine with the scenario's data in it, before any launch. */
export interface RunContext {
  readonly prepared: Prepared;
  readonly options: RunOptions;
  readonly machine: Machine;
  readonly process: Process;
  /** Its streams and files. The runner collects what is printed. */
  readonly io: { readonly stdio: Stdio };
}

export type JobContext = Omit<RunContext, 'process' | 'io'>;

export type PauseReason = Exclude<RunState, 'finished' | 'stopped'>;

/** A runtime's or an observer's part in one run. */
export interface Attachment {
  /** Starts real threads. Only `Runner.complete` calls the methods that return promises. */
  start?(): Promise<void>;
  /** Runs between slices of `Runner.complete`. When the machine is `waiting`, it should last until a thread has moved. */
  interlude?(reason: PauseReason): Promise<void>;
  /** May amend each launch just before it is made. */
  launching?(request: LaunchRequest): LaunchRequest;
  /** The last launch has ended, and the host threads are about to finish their work. */
  draining?(): void;
  /** The runtime's state as a resident block sees it, for a recording. */
  inspect?(block: BlockView): Panel | undefined;
  /** Those on the runtime's side who wait, or are waited for, in a hang, for a recording. */
  nonWarpWaiters?(hang: Hang): NonWarpWaiter[];
  /** Adds what the runtime knows to any finding of the run. */
  amend?(finding: Finding): Finding;
  /** Called once the machine has stopped. `completed` says that every launch ran to its end. */
  finish?(completed: boolean): Contribution;
  /** Called however the run ends, even if `start` failed. */
  stop?(): Promise<void>;
}

export interface Contribution {
  readonly findings?: readonly Finding[];
  readonly stdout?: string;
  readonly stderr?: string;
  readonly exit?: number;
  /** Where the program called `exit`, or else where `main` is. */
  readonly exitedAt?: CallStack;
  /** Added to any that another part counts under the same name. */
  readonly stats?: Readonly<Record<string, number>>;
  readonly profile?: readonly ProfileLine[];
}
