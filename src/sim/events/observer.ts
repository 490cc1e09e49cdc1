import type { Atomicity, InstructionOf } from '../../isa/instructions.ts';
import type { Mask } from '../../support/masks.ts';
import type { SourceLocation } from '../../support/source.ts';
import type { BarrierWait, Call, Position, WarpSplit } from '../engine/splits.ts';
import type { MemorySpace } from '../memory/addresses.ts';
import type { Allocation } from '../memory/global.ts';
import type { Work } from '../process/work.ts';
import type { Agent } from '../schedule/scheduler.ts';
import type { EventBatch } from './batch.ts';
import type { Explanation, Hang } from './hang.ts';
import type {
  AsyncSignal,
  BulkCopy,
  MbarrierTest,
  MbarrierUpdate,
  PipelineStep,
  WarpgroupProduct,
} from './pipeline.ts';
import { type AccessFacts, noShortcutEvents, type ShortcutEvents } from './shortcuts.ts';
import { noSwapEvents, type SwapEvents } from './swapping.ts';
import type { AgentView, BlockView, HostCodeView, LaunchView, WarpView } from './views.ts';

/** One instruction's access to one space. A `copy` or `fill` gives one for each side and each length. */
export interface Access<Who extends AgentView = WarpView> extends Position, Partial<AccessFacts> {
  readonly agent: Who;
  readonly instruction: InstructionOf<'load' | 'store' | 'atomic' | 'copy' | 'fill' | 'mbarrier'>;
  readonly reads: boolean;
  readonly writes: boolean;
  /** Where the bytes really are, whatever the pointer's type. Constant memory counts as global. */
  readonly space: MemorySpace;
  readonly lanes: readonly number[];
  /** Physical addresses, by lane. The next access overwrites them. */
  readonly addresses: Uint32Array;
  /** Set if every lane's address is `addresses[lanes[0]] + stride * (lane - lanes[0])`, so that a check can take the range. */
  readonly stride: number | undefined;
  /** For each lane, all elements together. */
  readonly bytes: number;
  /** On the writing side of a `copy`, the physical addresses that the bytes come from, by lane. */
  readonly sources?: ArrayLike<number>;
}

/**
 * What a host agent does to device memory. `acquire` is an atomic load of one word and then a fence,
 * and `release` a fence and then an atomic write, all at system scope. `read` and `write` are plain.
 */
export interface HostAccess {
  readonly thread: Agent;
  readonly kind: 'read' | 'write' | 'acquire' | 'release';
  /** Physical. */
  readonly address: number;
  readonly bytes: number;
}

/** A runtime whose synchronisation is its own affair, as the C library's is: it promises the user's code no order. */
export interface PrivateRuntime {
  readonly memory: readonly Readonly<Allocation>[];
  ownsCode(location: SourceLocation): boolean;
}

/**
 * Watches a run and never changes it. Every event is optional, and one that nobody wants costs nothing. The events are
 * properties and not methods so that the compiler refuses a handler that asks for more than a view.
 */
export interface Observer<Who extends AgentView = WarpView> extends ShortcutEvents, SwapEvents {
  /** Before any of the runtime's code runs. */
  readonly runtimeInstall?: (runtime: PrivateRuntime) => void;
  readonly launchStart?: (launch: LaunchView) => void;
  readonly launchEnd?: (launch: LaunchView) => void;
  readonly blockStart?: (block: BlockView) => void;
  readonly blockEnd?: (block: BlockView) => void;
  /** For a block that finds the arena full, this comes when it is first touched. */
  readonly memoryAllocate?: (allocation: Readonly<Allocation>) => void;
  readonly memoryFree?: (allocation: Readonly<Allocation>) => void;
  /** The lanes' locals in this call are now fresh. The outermost call is reported too. */
  readonly callEnter?: (agent: Who, call: Call, lanes: readonly number[]) => void;
  /** The lanes are about to do the instructions of the call's routine from `start` up to `end`. */
  readonly basicBlockStart?: (agent: Who, call: Call, start: number, end: number, lanes: readonly number[]) => void;
  /** Before each instruction of an agent that is `traced`. Every register that it reads is in its row. */
  readonly instructionStart?: (agent: Who, position: Position, lanes: readonly number[]) => void;
  /** Whether it must hear of the instructions from `start` up to `end`. If no observer must, they run at full speed. */
  readonly needsInstructions?: (
    agent: Who,
    call: Call,
    start: number,
    end: number,
    lanes: readonly number[],
  ) => boolean;
  /** Before the access takes effect. */
  readonly memoryAccess?: (access: Access<Who>) => void;
  /**
   * Takes plain loads and stores, and the starts of basic blocks if it has `basicBlockStart`, after the fact and at a
   * fraction of the cost. Each comes once: here, or as its own event if some observer needs that.
   */
  readonly batch?: (events: EventBatch<Who>) => void;
  /**
   * Whether it must hear of this load or store before it takes effect. It is asked once for each instruction. An observer
   * of `memoryAccess` that has neither this nor `batch` needs that everywhere.
   */
  readonly needsLiveState?: (position: Position) => boolean;
  /** Asked at each turn of a search, and otherwise at least when the turn passes to another block. If not, it hears of none of the turn's accesses and basic blocks. */
  readonly watches?: (agent: Who) => boolean;
  /** Published by whichever runtime owns the host agent, in the order in which the accesses took effect. */
  readonly hostAccess?: (access: HostAccess) => void;
  /**
   * Something other than device memory orders `earlier` before `later`, as streams do. Each side is a host thread, a
   * host agent, the request of a launch or copy that has ended (`earlier`) or is yet to start (`later`), or any other
   * object, which passes the order on as a mutex or an event does.
   */
  readonly precede?: (earlier: object, later: object) => void;
  /** Work has been put on a stream, or a marker made. It is for reports: the order itself comes as `precede` events. */
  readonly workQueue?: (work: Readonly<Work>) => void;
  /** After an `atomic` instruction, whose old values are now in its register. */
  readonly atomicEnd?: (agent: Who, position: Position, lanes: readonly number[]) => void;
  readonly fence?: (agent: Who, lanes: readonly number[], atomic: Atomicity, position: Position) => void;
  /** Before the splits, which all gave the mask `members`, exchange their values. */
  readonly laneOperation?: (agent: Who, splits: readonly WarpSplit[], members: Mask) => void;
  /** After that, with their results in their registers. A `sync` has none, and is not reported. */
  readonly laneOperationEnd?: (agent: Who, splits: readonly WarpSplit[]) => void;
  /** The warp has arrived. Its splits say which lanes wait, and where. */
  readonly barrierArrive?: (warp: WarpView, wait: BarrierWait) => void;
  /** Before the warps that waited go on. */
  readonly barrierOpen?: (block: BlockView, id: number, warps: readonly WarpView[]) => void;
  /** These two follow the instruction's `memoryAccess`. An update that is a signal has none. */
  readonly mbarrierUpdate?: (update: MbarrierUpdate) => void;
  readonly mbarrierTest?: (test: MbarrierTest) => void;
  /** Before the bytes move. They come through no other event. */
  readonly bulkCopy?: (copy: BulkCopy) => void;
  /** An operation has started that will update a barrier. */
  readonly signalQueue?: (signal: AsyncSignal) => void;
  /** Before it reads its operands in shared memory, which come through no other event. */
  readonly warpgroupProduct?: (product: WarpgroupProduct) => void;
  readonly pipelineStep?: (step: PipelineStep) => void;
  readonly lanesExit?: (agent: Who, lanes: Mask) => void;
  readonly turnEnd?: (agent: Agent) => void;
  /** A hang has been proved. A finding that is reported now comes before the deadlock, as its cause. */
  readonly hang?: (hang: Hang) => Explanation | undefined;
}

/** Also hears of host threads and copies, but not of their accesses to memory that only they can reach. */
export interface HostObserver extends Observer<AgentView> {
  readonly watchesHost: true;
  /** Asked about memory on which the host cannot race: whether it must still hear of accesses to these bytes. */
  readonly needsAccesses?: (start: number, bytes: number) => boolean;
  readonly hostStart?: (agent: HostCodeView) => void;
  readonly hostEnd?: (agent: HostCodeView) => void;
}

type EventName = Exclude<keyof HostObserver, 'watchesHost' | 'ignoresReadOnly' | 'screens'>;

/** For each event, the observers that want it. A warp's events and the host's have separate lists. */
export type Events = { readonly [Name in EventName]: Required<Pick<HostObserver, Name>>[] } & {
  /** Changes whenever a list does. */
  version: number;
};

export function noEvents(): Events {
  return {
    version: 0,
    ...noShortcutEvents(),
    ...noSwapEvents(),
    needsLiveState: [],
    watches: [],
    workQueue: [],
    runtimeInstall: [],
    launchStart: [],
    launchEnd: [],
    blockStart: [],
    blockEnd: [],
    needsAccesses: [],
    hostStart: [],
    hostEnd: [],
    memoryAllocate: [],
    memoryFree: [],
    callEnter: [],
    basicBlockStart: [],
    instructionStart: [],
    needsInstructions: [],
    memoryAccess: [],
    batch: [],
    hostAccess: [],
    precede: [],
    atomicEnd: [],
    fence: [],
    laneOperation: [],
    laneOperationEnd: [],
    barrierArrive: [],
    barrierOpen: [],
    mbarrierUpdate: [],
    mbarrierTest: [],
    bulkCopy: [],
    signalQueue: [],
    warpgroupProduct: [],
    pipelineStep: [],
    lanesExit: [],
    turnEnd: [],
    hang: [],
  };
}

const EVENT_NAMES = Object.keys(noEvents()).filter((name) => name !== 'version') as EventName[];

export function unsubscribe(events: Events, observer: Observer): void {
  events.version++;
  for (const name of EVENT_NAMES) {
    const observers = events[name] as Observer[];
    if (observers.includes(observer)) observers.splice(observers.indexOf(observer), 1);
  }
}

const BLOCK_EVENTS = [
  ...['blockStart', 'callEnter', 'watches', 'basicBlockStart', 'memoryAccess', 'batch', 'needsLiveState', 'atomicEnd'],
  ...['laneOperation', 'laneOperationEnd', 'barrierArrive', 'barrierOpen', 'lanesExit'],
] as const satisfies EventName[];

/** Leaves the events of running blocks to the observers that screen, until the function that this gives is called. */
export function narrowToScreening(events: Events): () => void {
  const lists = events as Record<(typeof BLOCK_EVENTS)[number], Observer[]>;
  const whole = BLOCK_EVENTS.map((name) => lists[name]);
  for (const name of BLOCK_EVENTS) lists[name] = lists[name].filter(({ screens }) => screens);
  events.version++;
  return () => {
    // An observer may have subscribed meanwhile.
    for (const [i, name] of BLOCK_EVENTS.entries()) lists[name] = [...new Set([...whole[i], ...lists[name]])];
    events.version++;
  };
}

const IS_EVENT = new Set<string>(EVENT_NAMES);
const inheritedEvents = new WeakMap<object, readonly EventName[]>();

/** A search makes its observers again for every run, so each class is asked only once. */
function eventsNamedBy(observer: Observer): readonly EventName[] {
  const prototype: object = Object.getPrototypeOf(observer);
  const inherited = inheritedEvents.get(prototype) ?? EVENT_NAMES.filter((name) => name in prototype);
  inheritedEvents.set(prototype, inherited);
  const own = Object.keys(observer).filter((key) => IS_EVENT.has(key) && !(key in prototype));
  return own.length > 0 ? [...inherited, ...(own as EventName[])] : inherited;
}

export function subscribe(events: Events, observer: Observer, first = false): void {
  events.version++;
  for (const name of eventsNamedBy(observer)) {
    if (!(observer as HostObserver)[name]) continue;
    if (first) (events[name] as Observer[]).unshift(observer);
    else (events[name] as Observer[]).push(observer);
  }
}
