import type { Instruction } from '../../isa/analysis/layout.ts';
import {
  type Access,
  type Allocation,
  type BlockView,
  type Call,
  type Hang,
  instructionAt,
  type LaunchView,
  type MachineView,
  type NonWarpWaiter,
  type Observer,
  type Position,
  parkedSplits,
  splitAt,
  type WarpView,
} from '../../sim/index.ts';
import type { Finding } from '../../support/findings.ts';
import { maskOf } from '../../support/masks.ts';
import type { Panel } from '../../support/panel.ts';
import type { SourceLocation } from '../../support/source.ts';
import type { Prepared } from '../prepare.ts';
import { Archive, type PendingMoment, Track } from './archive.ts';
import { type Changes, MemoryFollower, noteChange } from './memory.ts';
import { partiesTo, type Suspect } from './parties.ts';
import type { Recording } from './recording.ts';
import { VariableFollower } from './variables.ts';
import { KEPT, Window } from './window.ts';

/** Decoding a runtime's state is slow, so once a run has outgrown the window it is done for one moment in this many. */
const PANEL_INTERVAL = 1000;
const CHANGES_STATE = new Set<Instruction['kind']>([
  'store',
  'atomic',
  'copy',
  'fill',
  'native',
  'mbarrier',
  'pipeline',
]);

/** What only the runtimes can tell. */
export interface RuntimeViews {
  panels(block: BlockView): Panel[];
  nonWarpWaiters(hang: Hang): NonWarpWaiter[];
}

/** Traces every warp, and cuts what it does into moments. */
export class Recorder implements Observer {
  private readonly archive: Archive;
  private readonly window: Window<PendingMoment>;
  private readonly tracks = new WeakMap<WarpView, Track>();
  private readonly variables: VariableFollower;
  private readonly memory: MemoryFollower;
  /** What has changed in memory and is in no moment yet. */
  private changes: Changes = new Map();
  private readonly findings = new Map<Finding, PendingMoment | undefined>();
  private findingsSeen = 0;
  private parties: Suspect[] = [];
  private time = 0;
  /** The latest moment, and its warp. Lanes may add to it while it is open. */
  private latest?: {
    readonly draft: PendingMoment;
    readonly warp: WarpView;
    readonly lanes: readonly number[];
    isOpen: boolean;
  };
  /** The runtimes' state, unless something may have changed it. */
  private panels?: readonly Panel[];

  constructor(
    private readonly machine: MachineView,
    prepared: Prepared,
    private readonly runtimes: RuntimeViews,
  ) {
    this.variables = new VariableFollower(machine.arena);
    this.memory = new MemoryFollower(machine, prepared);
    this.archive = new Archive(prepared.device, this.memory);
    this.window = new Window((draft, isKept) => this.archive.settle(draft, isKept));
  }

  callEnter(warp: WarpView, call: Call, lanes: readonly number[]): void {
    if (!call.site) {
      this.tracks.set(warp, new Track(warp));
      warp.startTracing();
    }
    this.variables.enter(this.tracks.get(warp) as Track, call, lanes);
  }

  launchStart(launch: LaunchView): void {
    this.close();
    this.note(this.memory.launchStart(launch));
  }

  /** The block's shared memory is about to be another's. */
  blockEnd(): void {
    this.close();
  }

  memoryFree(allocation: Readonly<Allocation>): void {
    this.close();
    this.note(this.memory.free(allocation));
  }

  memoryAccess(access: Access): void {
    if (!this.latest?.isOpen) return;
    const { touches, track } = this.latest.draft;
    if (access.space !== 'private') touches.push(...this.memory.touches(access));
    else if (access.writes) this.variables.store(track, access);
  }

  instructionStart(warp: WarpView, position: Position, lanes: readonly number[]): void {
    this.variables.settle();
    const track = this.tracks.get(warp) as Track;
    const isSameLanes = this.latest?.warp === warp && this.latest.lanes === lanes;
    const followsOn = isSameLanes || track.isAfter(maskOf(lanes));
    if (followsOn) this.variables.reach(track, position, lanes);
    this.cut(warp, position, lanes);
    if (!followsOn) this.variables.reach(track, position, lanes);
  }

  /** Adds an instruction to the latest moment, or starts another. */
  private cut(warp: WarpView, position: Position, lanes: readonly number[]): void {
    const instruction = instructionAt(position);
    const { latest } = this;
    const current = latest?.isOpen && latest.lanes === lanes ? latest.draft : undefined;
    if (instruction.kind === 'latch') {
      if (latest?.warp === warp) latest.draft.endsRound = true;
      this.close();
      return;
    }
    // A jump belongs to no line in particular.
    const hasLine = instruction.kind !== 'jump' && instruction.location.line > 0;
    const continues = current && (!hasLine || isOnLineOf(current.running, position));
    const draft = continues ? current : instruction.kind === 'jump' ? undefined : this.open(warp, position, lanes);
    this.time++;
    if (!draft) return;
    draft.instructions++;
    if (instruction.kind === 'barrier' || instruction.kind === 'lanes') draft.sync = instruction.kind;
    if (CHANGES_STATE.has(instruction.kind)) this.panels = undefined;
  }

  turnEnd(): void {
    this.close();
    this.panels = undefined;
  }

  hang(hang: Hang): undefined {
    this.parties = partiesTo(hang, this.machine, this.runtimes.nonWarpWaiters(hang));
    for (const waiter of hang.warpWaiters) this.tracks.get(waiter.agent)?.fate.push(waiter);
  }

  /** Call it as soon as the machine has stopped, before anything reports on the run as a whole. */
  stop(): void {
    this.close();
    this.noteFindings();
    this.sample();
    this.window.close();
    this.memory.stop();
  }

  finish(findings: readonly Finding[]): Recording {
    return this.archive.finish(
      findings.map((finding) => this.findings.get(finding)),
      this.parties,
      (warp) => this.tracks.get(warp),
    );
  }

  private open(warp: WarpView, { call, pc }: Position, lanes: readonly number[]): PendingMoment {
    this.close();
    const track = this.tracks.get(warp) as Track;
    const waiting = parkedSplits(this.machine.arena, call);
    waiting.push(...warp.splits);
    const draft = track.begin(splitAt(maskOf(lanes), call, pc), waiting, this.time);
    this.window.push(draft);
    this.latest = { draft, warp, lanes, isOpen: true };
    return draft;
  }

  private close(): void {
    if (!this.latest?.isOpen) return;
    this.latest.isOpen = false;
    this.variables.settle();
    const { draft } = this.latest;
    for (const touch of draft.touches) this.memory.settle(touch, this.changes);
    if (this.changes.size > 0) [draft.changes, this.changes] = [this.changes, new Map()];
    const { count } = this.window;
    if (this.noteFindings() || count <= KEPT.head + KEPT.tail || count % PANEL_INTERVAL === 0) this.sample();
  }

  /** Says whether there are new ones. */
  private noteFindings(): boolean {
    const { findings } = this.machine;
    if (findings.length === this.findingsSeen) return false;
    for (const finding of findings.slice(this.findingsSeen)) this.findings.set(finding, this.latest?.draft);
    this.findingsSeen = findings.length;
    this.window.mark();
    return true;
  }

  private sample(): void {
    if (!this.latest || this.latest.warp.block.liveWarps === 0) return;
    this.panels ??= this.runtimes.panels(this.latest.warp.block);
    this.latest.draft.panels = this.panels;
  }

  private note(changes: Changes): void {
    for (const [region, values] of changes)
      for (const [index, value] of values) noteChange(this.changes, region, index, value);
  }
}

function isOnLineOf(one: Position, other: Position): boolean {
  return one.call === other.call && isSameLine(instructionAt(one).location, instructionAt(other).location);
}

function isSameLine(one: SourceLocation | undefined, other: SourceLocation | undefined): boolean {
  if (one === other) return true;
  if (!one || !other) return false;
  return one.line === other.line && one.file === other.file && isSameLine(one.inlinedAt, other.inlinedAt);
}
