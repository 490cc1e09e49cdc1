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
import { resultsOf as directResults, inputFor } from '../../src/fuzz/suites/collectives/oracle.ts';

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
      const [dst, src] = [
        new Uint8Array(blocks.dst * bytes),
        inputFor(spec, blocks.src * bytes, (limit) => this.below(limit)),
      ];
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

const hex = (bytes) => Buffer.from(bytes).toString('hex');

export const expectedOf = ({ spec, srcs }) => directResults(spec, srcs).map(hex);

export const resultsOf = ({ dsts }) => dsts.map(hex);
