/*
 * Happens-before from its definition, with no clocks, ranges or shadow. Every event of every thread is a node that has
 * the set of all its ancestors, and every access is set against every earlier one to each of its bytes.
 */
import { instructionAt } from '../../src/sim/index.ts';
import { lanesOf } from '../../src/support/masks.ts';

const SCOPES = ['thread', 'warp', 'block', 'device', 'system'];
const RELAXED = { ordering: 'relaxed', scope: 'system' };

const scopeOf = ({ scope }) => SCOPES.indexOf(scope);
const acquires = ({ ordering }) => ['acquire', 'acq_rel', 'seq_cst'].includes(ordering);
const releases = ({ ordering }) => ['release', 'acq_rel', 'seq_cst'].includes(ordering);

function distance(a, b) {
  if (a.warp === b.warp) return a.lane === b.lane ? 0 : 1;
  return a.warp.block === b.warp.block ? 2 : 3;
}

export const accessName = (launch, block, warp, lane, pc) => `k${launch}.b${block}.w${warp}.l${lane}@${pc}`;

export class ReferenceRaces {
  /** For each access that races with earlier ones, their names. */
  races = new Map();
  private nodes = 0n;
  private threads = new Map();
  private tokens = new Map();
  private arrivals = new Map();
  private accessesAt = new Map();
  private sequences = new Map();
  private pending = [];

  precede(earlier, later) {
    this.tokens.set(later, (this.tokens.get(later) ?? 0n) | (this.tokens.get(earlier) ?? 0n));
  }

  launchEnd(launch) {
    const threads = [...this.threads.values()].filter(({ warp }) => warp.launch === launch);
    const before = this.tokens.get(launch.request) ?? 0n;
    this.tokens.set(
      launch.request,
      threads.reduce((all, { past }) => all | past, before),
    );
  }

  barrierArrive(warp, { id, instruction }) {
    if (instruction.mode !== 'arrive') return;
    const key = `${warp.launch.index} ${warp.block.index} ${id}`;
    this.arrivals.set(key, [
      ...(this.arrivals.get(key) ?? []),
      ...this.threadsOf(warp).map((thread) => ({ ...thread })),
    ]);
  }

  barrierOpen(block, id, warps) {
    const key = `${block.launch.index} ${block.index} ${id}`;
    const threads = (warps.length === block.liveWarps ? block.warps : warps).flatMap((warp) => this.threadsOf(warp));
    meet([...threads, ...(this.arrivals.get(key) ?? [])]);
    this.arrivals.delete(key);
  }

  laneOperation(warp, splits) {
    if (instructionAt(splits[0]).operation !== 'sync') return;
    meet(splits.flatMap(({ lanes }) => this.threadsOf(warp, lanesOf(lanes))));
  }

  fence(warp, lanes, atomic) {
    for (const thread of this.threadsOf(warp, lanes)) {
      if (acquires(atomic)) acquire(thread, thread.observed, scopeOf(atomic));
      if (releases(atomic)) thread.fences = [...thread.fences, { past: thread.past, scope: scopeOf(atomic) }];
    }
  }

  batch(events) {
    while (events.nextAccess()) this.memoryAccess(events.toAccess());
  }

  memoryAccess(access) {
    if (access.space === 'private') return;
    if (access.instruction.kind === 'atomic') this.pending.push(access);
    else this.perform(access, access.lanes);
  }

  atomicEnd(_warp, _position, lanes) {
    for (const access of this.pending.splice(0)) this.perform(access, lanes);
  }

  private perform({ agent, pc, instruction, space, addresses, bytes, reads, writes }, lanes) {
    const { atomic } = instruction;
    const strength = atomic ?? (instruction.volatile ? RELAXED : undefined);
    const memory = space === 'shared' ? `${agent.launch.index} ${agent.block.index}` : '';
    const bytesOf = (lane) => Array.from({ length: bytes }, (_, i) => `${memory} ${addresses[lane] + i}`);
    if (!reads) for (const byte of lanes.flatMap(bytesOf)) this.sequences.delete(byte);
    for (const thread of this.threadsOf(agent, lanes)) {
      const own = bytesOf(thread.lane);
      if (reads && strength) this.read(thread, own[0], strength);
      const name = accessName(agent.launch.index, agent.block.index, agent.index, thread.lane, pc);
      const access = { name, thread, writes, atomic, node: 1n << this.nodes++ };
      for (const byte of own) this.compare(access, byte);
      thread.past |= access.node;
      if (!writes) continue;
      const heads = [...thread.fences, ...(strength && releases(strength) ? [{ past: thread.past, scope: 4 }] : [])];
      const released = heads.map(({ past, scope }) => ({
        past,
        thread,
        scope: Math.min(scope, scopeOf(strength ?? RELAXED)),
      }));
      if (strength) this.sequences.set(own[0], [...(this.sequences.get(own[0]) ?? []), ...released]);
      else for (const byte of own) this.sequences.set(byte, released);
    }
  }

  private read(thread, byte, strength) {
    const found = (this.sequences.get(byte) ?? [])
      .map(({ past, scope, thread: writer }) => ({ past, scope, distance: distance(writer, thread) }))
      .filter(({ scope, distance }) => Math.min(scope, scopeOf(strength)) >= distance);
    thread.observed = [...thread.observed, ...found];
    if (acquires(strength)) acquire(thread, found, scopeOf(strength));
  }

  private compare(access, byte) {
    const earlier = this.accessesAt.get(byte) ?? [];
    for (const other of earlier) {
      if (!access.writes && !other.writes) continue;
      const scope = access.atomic && other.atomic ? Math.min(scopeOf(access.atomic), scopeOf(other.atomic)) : -1;
      if (scope >= distance(access.thread, other.thread) || access.thread.past & other.node) continue;
      this.races.set(access.name, (this.races.get(access.name) ?? new Set()).add(other.name));
    }
    earlier.push(access);
    this.accessesAt.set(byte, earlier);
  }

  private threadsOf(warp, lanes = lanesOf(warp.lanes)) {
    return lanes.map((lane) => {
      const key = `${warp.name} ${lane}`;
      const past = this.tokens.get(warp.launch.request) ?? 0n;
      if (!this.threads.has(key)) this.threads.set(key, { warp, lane, past, fences: [], observed: [] });
      return this.threads.get(key);
    });
  }
}

function acquire(thread, observed, scope) {
  for (const { past, distance } of observed) if (scope >= distance) thread.past |= past;
}

/** Each thread's next event follows the earlier ones of all. */
function meet(threads) {
  const union = (field) => [...new Set([...new Set(threads.map((thread) => thread[field]))].flat())];
  const all = {
    past: threads.reduce((past, thread) => past | thread.past, 0n),
    fences: union('fences'),
    observed: union('observed'),
  };
  for (const thread of threads) Object.assign(thread, all);
}
