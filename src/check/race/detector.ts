import type { Atomicity, InstructionOf } from '../../isa/instructions.ts';
import { MAX_LANES } from '../../sim/engine/control.ts';
import type { Machine } from '../../sim/machine.ts';
import type { Allocation } from '../../sim/memory/global.ts';
import type { Access, HostAccess, Observer } from '../../sim/observer.ts';
import type { Position } from '../../sim/paths.ts';
import type { Warp } from '../../sim/warp.ts';
import type { Ledger } from '../ledger.ts';
import type { Sites } from '../sites.ts';
import type { Actor } from './actors.ts';
import { Conflicts } from './conflicts.ts';
import { History, type Touch } from './history.ts';
import { type Order, releases } from './order.ts';
import { KIND, type Kind, Shadow } from './shadow.ts';
import { hasReleased, REACH } from './view.ts';

/** A volatile access passes on what fences release, as in PTX. It still conflicts as a plain one does. */
const VOLATILE: Atomicity = { ordering: 'relaxed', scope: 'system' };
const HOST: Atomicity = { ordering: 'acq_rel', scope: 'system' };
const HOST_KINDS = { read: KIND.read, write: KIND.write, acquire: KIND.atomicRead, release: KIND.atomicWrite };

/** Finds accesses to shared and global memory that conflict, and that nothing orders. */
export class RaceDetector implements Observer {
  private readonly shadow = new Shadow();
  private readonly conflicts: Conflicts;
  private readonly history: History;
  /** The atomic instruction that is under way, once for each space, and what each lane's `cas` expects. */
  private atomics: Access[] = [];
  private readonly expected = new Array<number>(2 * MAX_LANES);

  constructor(
    machine: Machine,
    ledger: Ledger,
    private readonly sites: Sites,
    private readonly order: Order,
  ) {
    this.conflicts = new Conflicts(machine, ledger, sites, order.grids);
    this.history = new History(this.shadow, order.grids, this.conflicts.judge.bind(this.conflicts));
  }

  memoryAllocate({ start, size }: Allocation): void {
    this.shadow.forget(start, size);
  }

  memoryAccess(access: Access): void {
    const { step, space, lanes, addresses, bytes, writes } = access;
    if (space === 'private' || (step.kind === 'load' && step.space === 'constant')) return;
    if (step.kind === 'atomic') {
      this.beginAtomic(access, step);
      return;
    }
    this.conflicts.begin(access);
    const transfer = step.kind === 'load' || step.kind === 'store' ? step : undefined;
    const atomic = transfer?.atomic;
    if (atomic) this.order.tick();
    const plainKind = writes ? KIND.write : KIND.read;
    const touch = this.touchOf(access, atomic ? (writes ? KIND.atomicWrite : KIND.atomicRead) : plainKind, atomic);
    const signalling = atomic ?? (transfer?.volatile ? VOLATILE : undefined);
    for (const lane of lanes) {
      const address = addresses[lane];
      if (signalling && !writes) this.receive(touch.actor, lane, address, signalling);
      this.history.visit(touch, lane, address, bytes);
      if (writes) this.shadow.pageAt(address).signals?.delete(address);
    }
    if (signalling && writes) for (const lane of lanes) this.send(touch.actor, lane, addresses[lane], signalling);
  }

  /** Only now are the lanes' order and the outcome of each `cas` known. One that fails only reads. */
  atomicEnd(_warp: Warp, { call }: Position, order: readonly number[]): void {
    const { atomics, expected } = this;
    this.atomics = [];
    for (const access of atomics) {
      const { operation, atomic, dest } = access.step as InstructionOf<'atomic'>;
      this.conflicts.begin(access);
      this.order.tick();
      const update = this.touchOf(access, KIND.atomicWrite, atomic);
      const failure = operation === 'cas' ? this.touchOf(access, KIND.atomicRead, atomic) : undefined;
      const old = call.frame.row(dest);
      const isWhole = access.lanes.length === order.length;
      for (const lane of isWhole ? order : order.filter((other) => access.lanes.includes(other))) {
        const address = access.addresses[lane];
        const failed = failure && (old.low(lane) !== expected[2 * lane] || old.high(lane) !== expected[2 * lane + 1]);
        this.receive(update.actor, lane, address, atomic);
        this.history.visit(failed ? failure : update, lane, address, access.bytes);
        if (!failed) this.send(update.actor, lane, address, atomic);
      }
    }
  }

  hostAccess(access: HostAccess): void {
    const { thread, kind, address, bytes } = access;
    const actor = this.order.hostActor(thread);
    this.conflicts.begin(undefined);
    if (kind === 'acquire') this.receive(actor, 0, address, HOST);
    const time = this.order.tick();
    const touch: Touch = { actor, kind: HOST_KINDS[kind], site: 0, reach: REACH.system, time, horizon: 1 };
    this.history.visit(touch, 0, address, bytes);
    if (kind === 'release') this.send(actor, 0, address, HOST);
  }

  private beginAtomic(access: Access, { operation, args, size }: InstructionOf<'atomic'>): void {
    this.atomics.push(access);
    if (operation !== 'cas') return;
    const row = access.call.frame.row(args[0]);
    for (const lane of access.lanes) {
      this.expected[2 * lane] = size < 4 ? row.low(lane) % 2 ** (8 * size) : row.low(lane);
      this.expected[2 * lane + 1] = row.high(lane);
    }
  }

  private touchOf(access: Access, kind: Kind, atomic: Atomicity | undefined): Touch {
    const actor = this.order.actorOf(access.warp);
    const horizon = access.space === 'shared' ? actor.team.started : actor.team.grid.horizon;
    const reach = atomic ? REACH[atomic.scope] : 0;
    return { actor, kind, site: this.sites.at(access).id, reach, time: this.order.now, horizon };
  }

  private receive(actor: Actor, lane: number, address: number, atomic: Atomicity): void {
    const signal = this.shadow.pageAt(address).signals?.get(address);
    if (signal) this.order.receive(actor, lane, signal, atomic);
  }

  private send(actor: Actor, lane: number, address: number, atomic: Atomicity): void {
    if (!hasReleased(actor.view(lane)) && !releases(atomic)) return;
    const page = this.shadow.pageAt(address);
    page.signals ??= new Map();
    const signal = page.signals.get(address) ?? new Map();
    page.signals.set(address, signal);
    this.order.send(actor, lane, signal, atomic);
  }
}
