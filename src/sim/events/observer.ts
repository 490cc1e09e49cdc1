import type { Atomicity, InstructionOf } from '../../isa/instructions.ts';
import type { Mask } from '../../support/masks.ts';
import type { Block } from '../device/block.ts';
import type { Launch } from '../device/launch.ts';
import type { Warp } from '../device/warp.ts';
import type { BarrierWait, Call, Position, WarpSplit } from '../engine/splits.ts';
import type { MemorySpace } from '../memory/addresses.ts';
import type { Allocation } from '../memory/global.ts';
import type { Agent } from '../schedule/scheduler.ts';
import type { Explanation, Hang } from './hang.ts';

/** One instruction's access to one space. A `copy` or `fill` gives one for each lane and each side. */
export interface Access extends Position {
  readonly warp: Warp;
  readonly instruction: InstructionOf<'load' | 'store' | 'atomic' | 'copy' | 'fill'>;
  readonly reads: boolean;
  readonly writes: boolean;
  /** Where the bytes really are, whatever the pointer's type. Constant memory counts as global. */
  readonly space: MemorySpace;
  readonly lanes: readonly number[];
  /** Physical addresses, by lane. The next access overwrites them. */
  readonly addresses: Uint32Array;
  /** For each lane, all elements together. */
  readonly bytes: number;
  /** On the writing side of a `copy`, the physical address that the bytes come from. */
  readonly source?: number;
}

/**
 * What a host thread does to device memory. `acquire` is an atomic load of one word and then a fence,
 * and `release` a fence and then an atomic write, all at system scope. `read` and `write` are plain.
 */
export interface HostAccess {
  readonly thread: Agent;
  readonly kind: 'read' | 'write' | 'acquire' | 'release';
  /** Physical. */
  readonly address: number;
  readonly bytes: number;
}

/** Watches a run and never changes it. Every event is optional, and one that nobody wants costs nothing. */
export interface Observer {
  /** Also tells it of the one-lane warps that run host code, but not of their accesses to memory that only they can reach. */
  readonly watchesHost?: boolean;
  launchStart?(launch: Launch): void;
  launchEnd?(launch: Launch): void;
  blockStart?(block: Block): void;
  blockEnd?(block: Block): void;
  memoryAllocate?(allocation: Allocation): void;
  memoryFree?(allocation: Allocation): void;
  /** The lanes' locals in this call are now fresh. The kernel's own call is reported too. */
  callEnter?(warp: Warp, call: Call, lanes: readonly number[]): void;
  /** The lanes are about to do the steps of the call's routine from `start` up to `end`. */
  basicBlockStart?(warp: Warp, call: Call, start: number, end: number, lanes: readonly number[]): void;
  /** Before each instruction of a warp that is `traced`. Every register that it reads is in its row. */
  instructionStart?(warp: Warp, position: Position, lanes: readonly number[]): void;
  /** Before the access takes effect. */
  memoryAccess?(access: Access): void;
  /** Published by whichever runtime owns the thread, in the order in which the accesses took effect. */
  hostAccess?(access: HostAccess): void;
  /**
   * Published by whoever orders work outside device memory. Each side is a one-lane warp, a host thread,
   * the request of a launch that has ended (`earlier`) or is yet to start (`later`), or any other object,
   * which passes the order on as a mutex or an event does. Launches on one stream need none.
   */
  precede?(earlier: object, later: object): void;
  /** After an `atomic` instruction, whose old values are now in its register. */
  atomicEnd?(warp: Warp, position: Position, lanes: readonly number[]): void;
  fence?(warp: Warp, lanes: readonly number[], atomic: Atomicity): void;
  /** Before the paths, which all gave the mask `members`, exchange their values. */
  laneOperation?(warp: Warp, splits: readonly WarpSplit[], members: Mask): void;
  /** After them, with their results in their registers. A `sync` has none, and is not reported. */
  laneOperationEnd?(warp: Warp, splits: readonly WarpSplit[]): void;
  /** The warp has arrived. Its paths say which lanes wait, and where. */
  barrierArrive?(warp: Warp, wait: BarrierWait): void;
  /** Before the warps that waited go on. */
  barrierOpen?(block: Block, id: number, warps: readonly Warp[]): void;
  lanesExit?(warp: Warp, lanes: Mask): void;
  turnEnd?(agent: Agent): void;
  /** A hang has been proved. A finding that is reported now comes before the deadlock, as its cause. */
  hang?(hang: Hang): Explanation | undefined;
}

/** For each event, the observers that want it. */
export type Events = { readonly [Name in EventName]: Required<Pick<Observer, Name>>[] };
type EventName = Exclude<keyof Observer, 'watchesHost'>;

export function noEvents(): Events {
  return {
    launchStart: [],
    launchEnd: [],
    blockStart: [],
    blockEnd: [],
    memoryAllocate: [],
    memoryFree: [],
    callEnter: [],
    basicBlockStart: [],
    instructionStart: [],
    memoryAccess: [],
    hostAccess: [],
    precede: [],
    atomicEnd: [],
    fence: [],
    laneOperation: [],
    laneOperationEnd: [],
    barrierArrive: [],
    barrierOpen: [],
    lanesExit: [],
    turnEnd: [],
    hang: [],
  };
}

export function unsubscribe(events: Events, observer: Observer): void {
  for (const observers of Object.values(events) as Observer[][]) {
    if (observers.includes(observer)) observers.splice(observers.indexOf(observer), 1);
  }
}

export function subscribe(events: Events, observer: Observer, first = false): void {
  for (const name of Object.keys(events) as EventName[]) {
    if (observer[name]) (events[name] as Observer[])[first ? 'unshift' : 'push'](observer);
  }
}
