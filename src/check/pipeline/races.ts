/*
 * Races with asynchronous operations. The race checker sees an operation's accesses as its thread's, at its issue, and
 * so sets them against all that came before. But they may take place at any time until a wait covers them. So every
 * later access is checked here too: it must happen after that wait, even if it is the same thread's.
 */
import type { InstructionOf } from '../../isa/instructions.ts';
import { WARPGROUP_WARPS } from '../../isa/matrix.ts';
import { PROXY_SPACES } from '../../isa/pipeline.ts';
import {
  type Access,
  type Allocation,
  type AsyncSignal,
  type BlockView,
  type BulkCopy,
  type EventBatch,
  type Extent,
  instructionAt,
  type LaunchView,
  type MbarrierUpdate,
  mbarrierChannel,
  type Observer,
  type PipelineOrder,
  type PipelineStep,
  type Position,
  type WarpgroupProduct,
  type WarpView,
} from '../../sim/index.ts';
import type { RaceChecker } from '../race/checker.ts';
import type { Sites } from '../sites.ts';
import { featuresOf } from './features.ts';
import { InFlight, type OnClash } from './in-flight.ts';
import { addressOfWord, forEachLine, forEachLineOfRuns, lowestWord } from './lines.ts';
import { type Actor, AsyncOperation, GroupQueue } from './operations.ts';
import { type PlainStore, ProxyStores } from './proxy.ts';
import type { AsyncReporter } from './reporter.ts';

type PlainAccess = Pick<Access, 'agent' | 'call' | 'pc' | 'space' | 'lanes' | 'addresses' | 'bytes' | 'writes'>;

type Space = keyof typeof PROXY_SPACES;

interface WarpQueues {
  /** By lane. */
  readonly copies: GroupQueue[];
  readonly bulk: GroupQueue[];
}

export class AsyncRaces implements Observer {
  private readonly shared = new InFlight(true);
  private readonly global = new InFlight(false);
  private readonly proxies: Readonly<Record<Space, ProxyStores>>;
  private readonly queues = new WeakMap<WarpView, WarpQueues>();
  private readonly signalled = new WeakMap<AsyncSignal, AsyncOperation[]>();
  /** By the first warp of a group, its latest products and the operands that they have been seen to read. */
  private readonly products = new WeakMap<WarpView, Map<number, { operation: AsyncOperation; starts: number[] }>>();

  constructor(
    private readonly checker: RaceChecker,
    private readonly pipelines: PipelineOrder,
    private readonly reporter: AsyncReporter,
    private readonly sites: Sites,
  ) {
    this.proxies = { shared: new ProxyStores(checker.order, true), global: new ProxyStores(checker.order, false) };
  }

  watches({ launch }: WarpView): boolean {
    return featuresOf(launch.routine).isAsynchronous;
  }

  pinsMemory({ residence }: Allocation): boolean {
    return residence !== 'host' && this.global.concerns(true);
  }

  needsLiveState(position: Position): boolean {
    return (instructionAt(position) as InstructionOf<'load' | 'store'>).async === true;
  }

  batch(events: EventBatch): void {
    while (events.nextAccess()) this.plain(events, false);
  }

  memoryAccess(access: Access): void {
    const { instruction, agent, lanes, addresses, bytes, space, writes } = access;
    if (!('async' in instruction && instruction.async)) {
      this.plain(access, instruction.kind === 'atomic', instruction.kind !== 'mbarrier');
      return;
    }
    const { copies } = this.queuesOf(agent);
    for (const lane of lanes) {
      const operation = new AsyncOperation('cp.async', this.actorOf(agent, lane, access), queueIn(copies, lane));
      operation.queue?.add(operation);
      this.start(
        operation,
        { block: space === 'shared' ? agent.block : undefined, runs: [addresses[lane], bytes] },
        writes,
      );
    }
  }

  fence(warp: WarpView, lanes: readonly number[], _atomic: unknown, position: Position): void {
    const { commits, maxPending } = instructionAt(position) as InstructionOf<'fence'>;
    if (!commits && maxPending === undefined) return;
    const { copies } = this.queuesOf(warp);
    for (const lane of lanes) {
      if (commits) queueIn(copies, lane).commit();
      if (maxPending !== undefined)
        queueIn(copies, lane).wait(maxPending, false, this.sites.at(position), this.checker.order.now);
    }
  }

  bulkCopy(copy: BulkCopy): void {
    const {
      warp,
      lanes: [lane],
      source,
      target,
      signal,
      instruction,
    } = copy;
    const queue = signal ? undefined : queueIn(this.queuesOf(warp).bulk, lane);
    const operation = new AsyncOperation(
      'bulk',
      this.actorOf(warp, lane, copy),
      queue,
      instruction.reduction !== undefined,
    );
    queue?.add(operation);
    operation.barrier = signal;
    if (signal) this.signalled.set(signal, [operation]);
    if (source) this.start(operation, source, false);
    this.start(operation, target, true);
    if (source) this.checker.checkRuns(copy, source, 'read');
    this.checker.checkRuns(copy, target, operation.reduces ? 'update' : 'write');
  }

  /** The race checker is not told of these reads: a wait of any warp of the group ends them, and it would ask for all four. */
  warpgroupProduct(product: WarpgroupProduct): void {
    const { warp, index, operands } = product;
    const leader = warp.block.warps[warp.index - (warp.index % WARPGROUP_WARPS)];
    const latest = this.products.get(leader) ?? new Map();
    const actor = this.actorOf(warp, 0, product);
    const { operation, starts } = latest.get(index) ?? { operation: new AsyncOperation('wgmma', actor), starts: [] };
    this.products.set(leader, latest.set(index, { operation, starts }));
    operation.completion ??= this.pipelines.completionOf(product);
    for (const operand of operands) {
      // All four warps read the whole of B.
      const isNew = !starts.includes(operand.runs[0]);
      if (isNew) starts.push(operand.runs[0]);
      this.start(operation, operand, false, actor, isNew);
    }
  }

  pipelineStep(step: PipelineStep): void {
    const {
      warp,
      lanes,
      count,
      instruction: { operation },
    } = step;
    if (operation === 'proxy.fence') {
      if (count & PROXY_SPACES.shared) this.proxies.shared.fence(warp, lanes);
      if (count & PROXY_SPACES.global) this.proxies.global.fence(warp, lanes);
    } else if (operation === 'wgmma.wait') this.endProducts(step);
    if (!operation.startsWith('bulk.')) return;
    const { bulk } = this.queuesOf(warp);
    for (const lane of lanes) {
      if (operation === 'bulk.commit') queueIn(bulk, lane).commit();
      else queueIn(bulk, lane).wait(count, operation === 'bulk.wait.read', this.sites.at(step), this.checker.order.now);
    }
  }

  signalQueue(signal: AsyncSignal): void {
    if (signal.arrivals === 0) return;
    const { copies } = this.queuesOf(signal.warp);
    const operations = signal.lanes.flatMap((lane) => queueIn(copies, lane).takeUnsignalled());
    for (const operation of operations) operation.barrier = signal;
    this.signalled.set(signal, operations);
  }

  mbarrierUpdate({ signal, address }: MbarrierUpdate): void {
    if (!signal) return;
    const completion = { channel: mbarrierChannel(address), time: this.checker.order.now };
    for (const operation of this.signalled.get(signal) ?? []) operation.completion ??= completion;
  }

  /** Its shared memory goes to another block, so a bulk copy must be done with it. */
  blockEnd(block: BlockView): void {
    const { sharedStart, launch, warps } = block;
    if (!featuresOf(launch.routine).isAsynchronous) return;
    const seen = new Set<AsyncOperation>();
    this.proxies.shared.release(sharedStart, launch.sharedFootprint);
    this.shared.release(sharedStart, launch.sharedFootprint, (operation, writes) => {
      if (operation.kind !== 'bulk' || operation.actor.warp.block !== block || seen.has(operation)) return;
      seen.add(operation);
      const knowsOfIt = (warp: WarpView): boolean => {
        const state = this.checker.order.warpOf(warp);
        return state.allKnowledge.some((_, lane) => operation.precedes(writes, state, lane));
      };
      if (!operation.isAwaited(writes) && !warps.some(knowsOfIt)) this.reporter.exitUnderCopy(operation, writes);
    });
  }

  /** The end of a launch waits for all its operations. With several running, those of the others are let go too. */
  launchEnd({ routine }: LaunchView): void {
    if (!featuresOf(routine).isAsynchronous) return;
    this.global.clear();
    this.proxies.global.clear();
  }

  private endProducts(step: PipelineStep): void {
    const { warp, count } = step;
    const latest = this.products.get(warp.block.warps[warp.index - (warp.index % WARPGROUP_WARPS)]) ?? new Map();
    for (const [index, { operation }] of latest) {
      if (index >= count) break;
      operation.wait = this.sites.at(step);
      latest.delete(index);
    }
  }

  private plain(access: PlainAccess, isAtomic: boolean, isData = true): void {
    const { agent: warp, writes } = access;
    if (access.space === 'private') return;
    const space = access.space === 'shared' ? 'shared' : 'global';
    const [inFlight, proxy] = [this[space], this.proxies[space]];
    const isChecked = inFlight.concerns(writes);
    const isKept = writes && isData && featuresOf(warp.launch.routine).readsThroughProxy[space];
    if (!isChecked && !isKept) return;
    const { lanes, addresses, bytes } = access;
    const { order } = this.checker;
    const state = order.warpOf(warp);
    const store: PlainStore | undefined = isKept
      ? { warp, state, site: this.sites.at(access), time: order.now, reader: undefined, visibleLanes: 0 }
      : undefined;
    let lane = 0;
    const onClash: OnClash = (operation, itWrites, line, words) => {
      if (isAtomic && operation.reduces && itWrites) return;
      const side = { actor: this.actorOf(warp, lane, access), writes };
      this.reporter.clash(side, operation, itWrites, addressOfWord(line, lowestWord(words)));
    };
    const visit = (line: number, words: number): void => {
      if (isChecked) inFlight.check(state, lane, writes, line, words, onClash);
      if (store) proxy.add(store, lane, line, words);
    };
    for (lane of lanes) forEachLine(addresses[lane], bytes, visit);
  }

  /** Checks one side of an operation, and notes that it is in flight. */
  private start(
    operation: AsyncOperation,
    { block, runs }: Extent,
    writes: boolean,
    actor = operation.actor,
    isNew = true,
  ): void {
    const { reporter } = this;
    const { kind, reduces } = operation;
    const space = block ? 'shared' : 'global';
    const [inFlight, proxy] = [this[space], this.proxies[space]];
    // A `cp.async` reads as ordinary loads do.
    const usesProxy = !proxy.isEmpty && (writes || kind !== 'cp.async');
    const onClash: OnClash = (earlier, itWrites, line, words) => {
      // A `cp.async` that reads less than it writes is a fill and then a copy.
      if (writes && itWrites && (kind === 'cp.async' ? earlier.kind === kind : reduces && earlier.reduces)) return;
      reporter.clash({ actor, writes, kind }, earlier, itWrites, addressOfWord(line, lowestWord(words)));
    };
    forEachLineOfRuns(runs, (line, words) => {
      inFlight.check(actor.state, actor.lane, writes, line, words, onClash);
      if (isNew) inFlight.add(operation, writes, line, words);
      if (usesProxy && writes) proxy.forget(line, words);
      else if (usesProxy)
        proxy.check(actor, line, words, (gap, store, lane, word) =>
          reporter.unfenced({ actor, writes, kind }, gap, { ...store, lane }, addressOfWord(line, word), space),
        );
    });
  }

  private actorOf(warp: WarpView, lane: number, position: Position): Actor {
    return {
      warp,
      state: this.checker.order.warpOf(warp),
      lane,
      site: this.sites.at(position),
      time: this.checker.order.now,
    };
  }

  private queuesOf(warp: WarpView): WarpQueues {
    const queues = this.queues.get(warp) ?? { copies: [], bulk: [] };
    this.queues.set(warp, queues);
    return queues;
  }
}

function queueIn(queues: GroupQueue[], lane: number): GroupQueue {
  queues[lane] ??= new GroupQueue();
  return queues[lane];
}
