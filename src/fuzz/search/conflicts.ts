/*
 * Finds the instructions at which threads contend, and the pairs of them that a run brought together. The first tell a
 * search where a preemption can matter. The second are its coverage, as in Krace (Xu et al., S&P 2020) and in reads-from
 * fuzzing (Wolff et al., ASPLOS 2024).
 */
import {
  type Access,
  type AgentView,
  type BlockView,
  type Call,
  type HostObserver,
  instructionAt,
  isWarp,
  type Position,
  type Routine,
} from '../../sim/index.ts';
import { Digest } from '../../support/digest.ts';
import { isMarkedAccess } from './lanes.ts';

/** How many accesses of lanes a run looks at. Plain ones are most of a large kernel, and seldom where it contends. */
const BUDGET = { plain: 5000, marked: 50_000 };
/** Beyond this, more writes between two accesses of a thread are nothing new. */
const MAX_WRITES_BETWEEN = 4;

/**
 * How promising a pair is as the start of a failure, when it is new. Two instructions that have never met say more than two that
 * meet after another history, and most of all if one is a plain access, which its author took to be undisturbed.
 */
const WEIGHT = { usual: 1, interleaved: 2, marked: 10, plain: 20, overtaken: 60, aba: 60 };

export interface ConflictPair {
  readonly id: number;
  /** When it first occurred. */
  readonly time: number;
  readonly weight: number;
}

export const isNotable = ({ weight }: ConflictPair): boolean => weight >= WEIGHT.marked;

interface LaneAccess {
  readonly agent: AgentView;
  readonly lane: number;
  readonly site: number;
  readonly context: number;
  readonly isPlain: boolean;
  /** How many barriers its block had passed, and how many writes its address had had. */
  readonly phase: number;
  writes: number;
  changes: number;
  /** For a load, the low word that it found. */
  readonly value: number | undefined;
}

interface Location {
  write?: LaneAccess;
  writes: number;
  /** What the last access found, and how often that has differed from the one before. */
  value?: number;
  changes: number;
  /** The latest access of each of the last few threads. */
  readonly recent: LaneAccess[];
}

const RECENT_THREADS = 4;
const routineHashes = new WeakMap<Routine, number>();

const mix = (a: number, b: number): number =>
  (Math.imul(a ^ (a >>> 15), 0x2c1b3c6d) + Math.imul(b + 1, 0x297a2d39)) | 0;

/** An instruction, by a number that is the same on every thread of a search. */
export function siteOf({ call, pc }: Position): number {
  const { routine } = call.frame;
  let hash = routineHashes.get(routine);
  if (hash === undefined) {
    const digest = new Digest();
    digest.text(routine.fn.name);
    hash = [...digest.toString()].reduce((sum, part) => mix(sum, part.codePointAt(0) as number), 0);
    routineHashes.set(routine, hash);
  }
  return mix(hash, pc);
}

const contextOf = ({ site }: Call): number => (site ? mix(contextOf(site.call), siteOf(site)) : 0);

export class ConflictObserver implements HostObserver {
  readonly watchesHost = true;
  readonly sites = new Set<number>();
  readonly pairs = new Map<number, ConflictPair>();
  private readonly locations = new Map<number, Location>();
  /** For each agent, its latest access and where that went. */
  private readonly latest = new Map<AgentView, readonly [LaneAccess, Location]>();
  private readonly phases = new Map<BlockView, number>();
  private readonly left = { ...BUDGET };

  constructor(private readonly now: () => number = () => 0) {}

  watches(): boolean {
    return this.left.marked > 0;
  }

  barrierOpen(block: BlockView): void {
    this.phases.set(block, (this.phases.get(block) ?? 0) + 1);
  }

  memoryAccess(access: Access<AgentView>): void {
    const { agent, call, lanes, addresses, space, writes } = access;
    const kind = isMarkedAccess(instructionAt(access)) ? 'marked' : 'plain';
    if (space === 'private' || this.left[kind] <= 0) return;
    this.left[kind] -= lanes.length;
    const site = siteOf(access);
    const context = mix(contextOf(call), site);
    const phase = isWarp(agent) ? (this.phases.get(agent.block) ?? 0) : 0;
    for (let i = 0; i < lanes.length; i++) {
      const address = addresses[lanes[i]];
      // Lanes at one address count as their lowest, and as a conflict if they write.
      if (i > 0 && address === addresses[lanes[i - 1]]) {
        if (writes) this.sites.add(site);
        continue;
      }
      const location = this.locations.get(address) ?? { writes: 0, changes: 0, recent: [] };
      this.locations.set(address, location);
      const found = agent.process.arena.u32[address >>> 2];
      this.add(
        location,
        {
          agent,
          lane: lanes[i],
          site,
          context,
          isPlain: kind === 'plain',
          phase,
          writes: 0,
          changes: 0,
          value: writes ? undefined : found,
        },
        writes,
        found,
      );
    }
  }

  private add(location: Location, access: LaneAccess, writes: boolean, found: number): void {
    const { write, recent } = location;
    this.noteOvertaking(access, location);
    if (location.value !== found) location.changes++;
    location.value = found;
    access.changes = location.changes;
    const own = recent.findIndex((other) => isSameThread(other, access));
    const previous = own < 0 ? undefined : recent.splice(own, 1)[0];
    if (write && mayInterleave(write, access)) {
      const between = previous ? Math.min(location.writes - previous.writes, MAX_WRITES_BETWEEN) : -1;
      // The thread now acts on what it read, and the value has changed and changed back.
      const isAba = writes && between > 1 && previous?.value === found && location.changes > previous.changes;
      const weight = isAba ? WEIGHT.aba : between > 0 ? WEIGHT.interleaved : WEIGHT.usual;
      // One way to an ABA may be harmless and another not, so each time at which it can happen counts as new.
      this.addPair(write, access, mix(mix(previous?.context ?? 0, between), isAba ? this.now() : -1), weight);
    }
    if (writes) {
      for (const other of recent) {
        if (other !== write && other.writes === location.writes && mayInterleave(other, access))
          this.addPair(other, access, 1);
      }
      location.write = access;
      location.writes++;
    }
    access.writes = location.writes;
    if (recent.push(access) > RECENT_THREADS) recent.shift();
  }

  /** The thread goes on to another word, though the one that it has just used has changed. Two words then disagree. */
  private noteOvertaking(access: LaneAccess, location: Location): void {
    const [previous, left] = this.latest.get(access.agent) ?? [];
    this.latest.set(access.agent, [access, location]);
    if (!previous || !left?.write || left === location || left.writes === previous.writes) return;
    if (!location.write || !isSameThread(previous, access) || !mayInterleave(location.write, access)) return;
    this.note(mix(mix(previous.context, access.context), left.write.context), WEIGHT.overtaken);
  }

  private addPair(earlier: LaneAccess, later: LaneAccess, detail: number, weight = WEIGHT.usual): void {
    this.sites.add(earlier.site).add(later.site);
    const pair = mix(earlier.context, later.context);
    this.note(pair, earlier.isPlain || later.isPlain ? WEIGHT.plain : WEIGHT.marked);
    this.note(mix(pair, detail), weight);
  }

  private note(id: number, weight: number): void {
    if (!this.pairs.has(id)) this.pairs.set(id, { id, time: this.now(), weight });
  }
}

const isSameThread = (one: LaneAccess, other: LaneAccess): boolean =>
  one.agent === other.agent && one.lane === other.lane;

/** Rules out the pairs that a barrier or the end of a launch plainly keeps in order. */
function mayInterleave(earlier: LaneAccess, later: LaneAccess): boolean {
  const [one, other] = [earlier.agent, later.agent];
  if (one === other) return earlier.lane !== later.lane && earlier.phase === later.phase;
  if (!isWarp(one) || !isWarp(other)) return one.live !== 0n;
  if (one.launch !== other.launch) return one.launch.gpu.launches.includes(one.launch);
  return one.block !== other.block || earlier.phase === later.phase;
}
