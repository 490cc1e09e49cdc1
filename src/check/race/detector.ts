import type { Atomicity, InstructionOf } from '../../isa/instructions.ts';
import {
  type Access,
  type AgentView,
  type Allocation,
  type Call,
  type HostAccess,
  type HostObserver,
  isWarp,
  type LaunchView,
  type Position,
  type ReportingMachine,
} from '../../sim/index.ts';
import { lanesOf, type Mask } from '../../support/masks.ts';
import type { FindingSet } from '../finding-set.ts';
import type { Sites } from '../sites.ts';
import type { WarpState } from './actors.ts';
import { Conflicts } from './conflicts.ts';
import { blockFreedBy, isFree } from './frees.ts';
import { History, type Touch } from './history.ts';
import { Locks } from './locks.ts';
import { type HappensBefore, releases } from './order.ts';
import { roleOf } from './roles.ts';
import { KIND, type Kind, Shadow } from './shadow.ts';
import { keepingLanes } from './speculation.ts';
import { hasReleased, REACH } from './view.ts';

const RELAXED: Atomicity = { ordering: 'relaxed', scope: 'system' };
const HOST: Atomicity = { ordering: 'acq_rel', scope: 'system' };
const HOST_KINDS = { read: KIND.read, write: KIND.write, acquire: KIND.atomicRead, release: KIND.atomicWrite };

const swaps = ({ operation }: InstructionOf<'atomic'>): boolean => operation === 'cas' || operation === 'exchange';

/** Finds accesses to shared and global memory that conflict, and that nothing orders. */
export class RaceDetector implements HostObserver {
  readonly watchesHost = true;
  private readonly shadow = new Shadow();
  private readonly conflicts: Conflicts;
  private readonly locks: Locks;
  private readonly history: History;
  /** The atomic instruction that is under way, once for each space. */
  private readonly atomics: Access<AgentView>[] = [];
  /** If it is a swap, the two words that each lane expects, and whether it writes zero. */
  private readonly expected: number[] = [];
  private readonly zeroes: boolean[] = [];
  private hasSignals = false;

  constructor(
    machine: ReportingMachine,
    findingSet: FindingSet,
    private readonly sites: Sites,
    private readonly order: HappensBefore,
  ) {
    this.conflicts = new Conflicts(machine, findingSet, sites, order.grids);
    this.locks = new Locks(order.grids);
    this.history = new History(this.shadow, order.grids, this.locks, this.conflicts.judge.bind(this.conflicts));
  }

  memoryAllocate({ start, size }: Allocation): void {
    this.shadow.forget(start, size);
  }

  launchStart({ gpu }: LaunchView): void {
    this.history.spilled.beginLaunch(gpu.process.image.program);
  }

  /** Freeing a block is a write to all of it. */
  callEnter(warp: AgentView, call: Call, lanes: readonly number[]): void {
    if (!call.site || !isFree(warp, call)) return;
    this.conflicts.begin(undefined);
    const touch = this.touchOf({ ...call.site, agent: warp, space: 'global' }, KIND.write, undefined);
    for (const lane of lanes) {
      const block = blockFreedBy(warp, call, lane);
      if (block) this.history.visitLast(touch, lane, block.start, block.size);
    }
  }

  memoryAccess(access: Access<AgentView>): void {
    const { instruction, space, lanes, addresses, bytes, writes } = access;
    if (space === 'private' || (instruction.kind === 'load' && instruction.space === 'constant')) return;
    if (instruction.kind === 'atomic') {
      this.beginAtomic(access, instruction);
      return;
    }
    this.conflicts.begin(access);
    const transfer = instruction.kind === 'load' || instruction.kind === 'store' ? instruction : undefined;
    const role = roleOf(this.sites.at(access));
    const atomic = transfer?.atomic ?? (role.guesses ? RELAXED : undefined);
    if (atomic) this.order.tick();
    const plainKind = writes ? KIND.write : KIND.read;
    const touch = this.touchOf(access, atomic ? (writes ? KIND.atomicWrite : KIND.atomicRead) : plainKind, atomic);
    // An x86 keeps its accesses in order around a volatile one, with no fence.
    const volatile = isWarp(access.agent) ? RELAXED : HOST;
    // A volatile access passes on what fences release, as in PTX, but still conflicts as a plain one does.
    const signalling = atomic ?? (transfer?.volatile || role.setsFlag ? volatile : undefined);
    if (signalling && !writes) for (const lane of lanes) this.receive(touch.actor, lane, addresses[lane], signalling);
    this.history.visitLanes(
      touch,
      instruction.kind === 'load' ? keepingLanes(access, instruction) : lanes,
      addresses,
      bytes,
    );
    if (!writes) return;
    if (this.hasSignals) for (const lane of lanes) this.shadow.pageAt(addresses[lane]).signals?.delete(addresses[lane]);
    if (!signalling || instruction.kind !== 'store') return;
    for (const lane of lanes) {
      this.send(touch.actor, lane, addresses[lane], signalling);
      const isZero = access.call.frame.low(instruction.values[0], lane) === 0;
      if (isZero) this.locks.zeroed(touch.actor, lane, addresses[lane], touch.time);
    }
  }

  /** Only now are the lanes' order and the outcome of each `cas` known. */
  atomicEnd(_warp: AgentView, _position: Position, order: readonly number[]): void {
    for (const access of this.atomics) {
      const instruction = access.instruction as InstructionOf<'atomic'>;
      const lanes = access.lanes.length === order.length ? order : order.filter((lane) => access.lanes.includes(lane));
      this.conflicts.begin(access);
      this.order.tick();
      const update = this.touchOf(access, KIND.atomicWrite, instruction.atomic);
      const isQuiet =
        !this.hasSignals && !update.actor.hasViews && !releases(instruction.atomic) && !swaps(instruction);
      if (isQuiet) this.history.visitLanes(update, lanes, access.addresses, access.bytes);
      else for (const lane of lanes) this.update(access, instruction, update, lane);
    }
    this.atomics.length = 0;
  }

  fence(warp: AgentView, lanes: readonly number[], atomic: Atomicity): void {
    if (this.locks.isInUse) this.locks.fence(this.order.actorOf(warp), lanes, atomic, this.order.now);
  }

  lanesExit(warp: AgentView, lanes: Mask): void {
    if (this.locks.isInUse) this.locks.exit(this.order.actorOf(warp), lanesOf(lanes));
  }

  hostAccess(access: HostAccess): void {
    const { thread, kind, address, bytes } = access;
    const actor = this.order.hostActor(thread);
    this.conflicts.begin(undefined);
    if (kind === 'acquire') this.receive(actor, 0, address, HOST);
    const time = this.order.tick();
    const touch: Touch = { actor, kind: HOST_KINDS[kind], site: 0, reach: REACH.system, time, horizon: 1, barrier: 0 };
    this.history.visit(touch, 0, address, bytes);
    if (kind === 'release') this.send(actor, 0, address, HOST);
  }

  /** The result may overwrite a swap's operands. */
  private beginAtomic(access: Access<AgentView>, instruction: InstructionOf<'atomic'>): void {
    this.atomics.push(access);
    if (!swaps(instruction)) return;
    const { frame } = access.call;
    const [expected, replacements] = [
      frame.row(instruction.args[0]),
      frame.row(instruction.args[instruction.args.length - 1]),
    ];
    for (const lane of access.lanes) {
      this.expected[2 * lane] =
        instruction.size < 4 ? expected.low(lane) % 2 ** (8 * instruction.size) : expected.low(lane);
      this.expected[2 * lane + 1] = expected.high(lane);
      this.zeroes[lane] = (replacements.low(lane) | replacements.high(lane)) === 0;
    }
  }

  /** One lane's part of an atomic. A `cas` that fails only reads. */
  private update(
    { call, addresses, bytes }: Access<AgentView>,
    instruction: InstructionOf<'atomic'>,
    touch: Touch,
    lane: number,
  ): void {
    const { actor, time } = touch;
    const { atomic } = instruction;
    const address = addresses[lane];
    const old = call.frame.row(instruction.dest);
    const [low, high] = [old.low(lane), old.high(lane)];
    const failed =
      instruction.operation === 'cas' && (low !== this.expected[2 * lane] || high !== this.expected[2 * lane + 1]);
    if (swaps(instruction) && !failed) {
      if (this.zeroes[lane]) this.locks.zeroed(actor, lane, address, time);
      else if ((low | high) === 0) this.locks.take(actor, lane, address, atomic, time);
    }
    this.receive(actor, lane, address, atomic);
    this.history.visit(failed ? { ...touch, kind: KIND.atomicRead } : touch, lane, address, bytes);
    if (!failed) this.send(actor, lane, address, atomic);
  }

  private touchOf(
    access: Position & Pick<Access<AgentView>, 'agent' | 'space'>,
    kind: Kind,
    atomic: Atomicity | undefined,
  ): Touch {
    const actor = this.order.actorOf(access.agent);
    const { started, grid, floors } = actor.team;
    const isShared = access.space === 'shared';
    return {
      actor,
      kind,
      site: this.sites.at(access).id,
      reach: atomic ? REACH[atomic.scope] : 0,
      time: this.order.now,
      horizon: isShared ? started : grid.horizon,
      barrier: isShared ? floors.shared : floors.global,
    };
  }

  private receive(actor: WarpState, lane: number, address: number, atomic: Atomicity): void {
    const signal = this.shadow.pageAt(address).signals?.get(address);
    if (signal) this.order.receive(actor, lane, signal, atomic);
  }

  private send(actor: WarpState, lane: number, address: number, atomic: Atomicity): void {
    if (!hasReleased(actor.view(lane)) && !releases(atomic)) return;
    const page = this.shadow.pageAt(address);
    this.hasSignals = true;
    page.signals ??= new Map();
    const signal = page.signals.get(address) ?? new Map();
    page.signals.set(address, signal);
    this.order.send(actor, lane, signal, atomic);
  }
}
