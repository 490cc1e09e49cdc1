import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { ELEMENT_TYPES } from '../../src/collectives/algorithms/operators.ts';
import * as wire from '../../src/collectives/device/wire.ts';
import { CallEvent } from '../../src/collectives/engine/event.ts';
import { blocksOf } from '../../src/collectives/engine/extents.ts';
import { Host } from '../../src/collectives/engine/host.ts';
import { Network } from '../../src/collectives/engine/network.ts';
import { hostSpan } from '../../src/collectives/engine/spans.ts';
import { DEFAULT_SETTINGS } from '../../src/collectives/settings.ts';

export const MYSYNC = wire.IN_MYSYNC | wire.OUT_MYSYNC;

/** Engines with no devices. Calls, polls and deliveries happen in a random order. */
export class Job {
  constructor(ranks, settings = {}, seed = 1) {
    this.flying = [];
    this.network = new Network(ranks, { ...DEFAULT_SETTINGS, ...settings }, (message) => this.flying.push(message));
    this.hosts = Array.from({ length: ranks }, (_, rank) => new Host(this.network, rank));
    this.generator = xoroshiro128plus(seed);
    this.queues = this.hosts.map(() => []);
  }

  below(limit) {
    return uniformInt(this.generator, 0, limit - 1);
  }

  /** Runs until nothing can move. A queue's entry is a function that starts a call. */
  run() {
    // Some runs favour calls, so that many are in flight, and some starve the network.
    const weights = [1 + this.below(8), 1 + this.below(8), 1 + this.below(8)];
    for (;;) {
      const queues = this.queues.filter((queue) => queue.length > 0);
      const groups = [queues, this.hosts.filter((host) => host.canStep), this.flying];
      const kinds = groups.flatMap((group, kind) => (group.length > 0 ? Array(weights[kind]).fill(kind) : []));
      if (kinds.length === 0) return;
      const kind = kinds[this.below(kinds.length)];
      const index = this.below(groups[kind].length);
      if (kind === 0) queues[index].shift()();
      else if (kind === 1) groups[1][index].step();
      else this.network.deliver(this.flying.splice(index, 1)[0]);
    }
  }

  /** Queues a call on every member of a team, and returns the record of what happens to it. */
  plan(spec, members = [...this.hosts.keys()], teamId = wire.WORLD) {
    const { kind, root = 0, bytes = 0, flags = MYSYNC, type = 'i32', operator = 'add' } = spec;
    const trial = { spec, entered: 0, fired: new Set(), breaches: [], dsts: [], srcs: [] };
    const watched = (data, rank) => {
      const span = hostSpan(data);
      const check = () => {
        const { entered, fired } = trial;
        if (flags & wire.IN_ALLSYNC && entered < members.length) trial.breaches.push('touched before all entered');
        if (flags & wire.OUT_ALLSYNC && fired.size > 0) trial.breaches.push('touched after an event');
        if (flags & wire.OUT_MYSYNC && fired.has(rank)) trial.breaches.push('touched after its own event');
        if (fired.size === members.length) trial.breaches.push('touched after every event');
        return span;
      };
      return { length: data.length, read: (...at) => check().read(...at), write: (...at) => check().write(...at) };
    };
    for (const [rank, member] of members.entries()) {
      const blocks = blocksOf(kind, members.length, rank === root) ?? { dst: 0, src: 0 };
      const [dst, src] = [new Uint8Array(blocks.dst * bytes), this.input(blocks.src * bytes, spec)];
      trial.dsts.push(dst);
      trial.srcs.push(src);
      const element = ELEMENT_TYPES[type];
      const reduction = { elementBytes: element.bytes, combine: element.combine(operator) };
      const call = { ...reduction, ...spec, root, flags, dst: watched(dst, rank), src: watched(src, rank) };
      const event = new CallEvent(() => {
        if (/barrier/i.test(kind) && trial.entered < members.length) trial.breaches.push('left a barrier early');
        trial.fired.add(rank);
      });
      const host = this.hosts[member];
      this.queues[member].push(() => {
        trial.entered++;
        host.start(host.teams.get(teamId), call, event);
      });
    }
    return trial;
  }

  /** Floats are small powers of two, so that their sums and products are exact in any order. */
  input(bytes, { type }) {
    const Floats = { f32: Float32Array, f64: Float64Array }[type];
    if (!Floats) return Uint8Array.from({ length: bytes }, () => this.below(256));
    const length = bytes / Floats.BYTES_PER_ELEMENT;
    return new Uint8Array(Floats.from({ length }, () => [-2, -1, 0.5, 1, 2][this.below(5)]).buffer);
  }

  /** Gives the id of each rank's new team. */
  split(colors, keys = colors.map(() => 0)) {
    const ids = [];
    for (const [rank, host] of this.hosts.entries()) {
      const event = new CallEvent((id) => {
        ids[rank] = id;
      });
      const call = { kind: 'split', color: colors[rank], key: keys[rank] };
      this.queues[rank].push(() => host.start(host.teams.get(wire.WORLD), call, event));
    }
    this.run();
    return ids;
  }
}

const VIEWS = {
  i32: Int32Array,
  u32: Uint32Array,
  i64: BigInt64Array,
  u64: BigUint64Array,
  f32: Float32Array,
  f64: Float64Array,
};
const EXACT = {
  add: (a, b) => a + b,
  multiply: (a, b) => a * b,
  min: (a, b) => [a, b][Number(b < a)],
  max: (a, b) => [a, b][Number(b > a)],
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};

function reduced(srcs, { type = 'i32', operator = 'add' }) {
  const View = VIEWS[type];
  const exact = type.startsWith('f') ? Number : BigInt;
  const vectors = srcs.map(({ buffer }) => new View(buffer));
  const result = vectors[0].map((_, index) => {
    const value = vectors.map((vector) => exact(vector[index])).reduce(EXACT[operator]);
    return /[iu]32/.test(type) ? Number(BigInt.asUintN(32, value)) : value;
  });
  return Buffer.from(result.buffer);
}

/** What each rank's destination should hold, by direct computation. */
export function expectedOf({ spec, srcs }) {
  const { kind, root = 0, bytes } = spec;
  const block = (src, index) => src.subarray(index * bytes, (index + 1) * bytes);
  const total = kind.startsWith('reduce') && reduced(srcs, spec);
  return srcs.map((_, rank) => {
    const blocks = {
      broadcast: [srcs[root]],
      scatter: [block(srcs[root], rank)],
      gather: rank === root ? srcs : [],
      gatherAll: srcs,
      exchange: srcs.map((src) => block(src, rank)),
      reduceToOne: rank === root ? [total] : [],
      reduceToAll: [total],
    };
    return Buffer.concat(blocks[kind] ?? []).toString('hex');
  });
}

export const resultsOf = ({ dsts }) => dsts.map((dst) => Buffer.from(dst).toString('hex'));
