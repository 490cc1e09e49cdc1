import type { Register } from '../../isa/operands.ts';
import type { Block } from '../block.ts';
import type { Row } from '../frame.ts';
import { sameExchange, type WaitingPath, waitsForLanes } from '../lane-operations.ts';
import type { Machine } from '../machine.ts';
import { lanesOf } from '../masks.ts';
import { type BarrierWait, type Part, type Position, positionsTo, stepAt } from '../paths.ts';
import type { Warp } from '../warp.ts';
import { findStarvingLanes, type State } from './graph.ts';
import { Escape, Probe, type Snapshot, type Trace, Unbounded, wordsOf } from './probe.ts';
import { Relevance, setAt } from './relevance.ts';

/** One part of a warp, and every state that it can reach. */
export interface Subject {
  readonly warp: Warp;
  readonly part: Part;
  states: State[];
}

/**
 * `unbounded`: some part has more states than the budget allows. `moving`: some part can get further.
 * `parted`: the parts of a warp can meet, so they cannot be explored alone.
 */
export type Attempt = 'proved' | 'unbounded' | 'moving' | 'parted';

class PartsMeet extends Escape {}

const MAX_ROUNDS = 16;
/** The most combinations of other agents' values that one step is tried with. */
const MAX_OUTCOMES = 256;

/** The lanes' values cut to `bits`: just one if they are all the same, as most are. */
function lowBits(row: Row, lanes: readonly number[], bits: number): number[] {
  const low = (lane: number): number => row.low(lane) << Math.max(0, 32 - bits);
  const high = (lane: number): number => (bits > 32 ? row.high(lane) << (64 - bits) : 0);
  const isUniform = lanes.every((lane) => low(lane) === low(lanes[0]) && high(lane) === high(lanes[0]));
  const shown = isUniform ? [lanes[0]] : lanes;
  return shown.map(low).concat(shown.map(high));
}

/** For each warp that can arrive at a barrier: its parts that do, and the votes that it can bring. */
type Arrivals = Map<Warp, { readonly subjects: Set<Subject>; readonly votes: Set<number> }>;

/**
 * Proves that no lane can ever finish, whatever the schedule. This is thread-modular model checking
 * (Flanagan and Qadeer, 2003): each part is explored alone, and where it reads a word that another
 * changes, it is tried with every value that the word is seen to take. Once a round over all parts
 * learns nothing new, the states found cover every interleaving.
 */
export class Prover {
  readonly probe: Probe;
  readonly relevance: Relevance;
  /** The part that the attempt failed on. */
  culprit?: Subject;
  private readonly changers = new Map<number, Set<Subject>>();
  private readonly values = new Map<number, Set<number>>();
  private readonly arrivals = new Map<Block, Map<number, Arrivals>>();
  private readonly liveRegisters = new Map<unknown, Register[]>();
  private watched: ReadonlySet<number> = new Set();
  private discoveries = 0;
  private budgetLeft = 0;

  /** @param budget the steps that one part's exploration may take. */
  constructor(
    machine: Machine,
    private readonly subjects: readonly Subject[],
    private readonly budget: number,
    skipsDelays: boolean,
  ) {
    this.probe = new Probe(machine);
    this.relevance = new Relevance(skipsDelays);
  }

  /** @param watched the words that would wake a host thread. */
  attempt(watched: ReadonlySet<number>): Attempt {
    this.watched = watched;
    for (let round = 0, known = -1; known !== this.knowledge; round++) {
      if (round === MAX_ROUNDS) return 'unbounded';
      known = this.knowledge;
      for (const subject of this.subjects) {
        const failure = this.settle(subject);
        if (!failure) continue;
        this.culprit = subject;
        return failure;
      }
    }
    if (this.releaseStarvedLanes()) return 'moving';
    return this.partsCanMeet() ? 'parted' : 'proved';
  }

  /** Whether some part changes the word as it goes round. */
  isChanged(word: number): boolean {
    return this.changers.has(word);
  }

  private get knowledge(): number {
    return this.discoveries + this.relevance.version;
  }

  /** Explores one part until that teaches nothing more, so that a part that is getting somewhere fails early. */
  private settle(subject: Subject): Attempt | undefined {
    let failure: Attempt | undefined = 'moving';
    this.probe.with(subject.warp, subject.part, (start) => {
      try {
        for (let round = 0, known = -1; known !== this.knowledge; round++) {
          if (round === MAX_ROUNDS) throw new Unbounded();
          known = this.knowledge;
          subject.states = this.explore(subject, start);
        }
        failure = undefined;
      } catch (error) {
        if (error instanceof PartsMeet) failure = 'parted';
        if (error instanceof Unbounded) failure = 'unbounded';
        throw error;
      }
    });
    return failure;
  }

  private explore(subject: Subject, start: Snapshot): State[] {
    const { probe } = this;
    this.budgetLeft = this.budget;
    probe.restore(start);
    const states = new Map([[this.keyOf(subject, start), { snapshot: start, edges: [] } as State]]);
    for (const from of states.values()) {
      this.forEachSuccessor(subject, from.snapshot, (trace) => {
        const snapshot = probe.save();
        for (const [word, value] of snapshot.words) this.recordChange(subject, word, value);
        const key = this.keyOf(subject, snapshot);
        const to = states.get(key) ?? { snapshot, edges: [] };
        states.set(key, to);
        from.edges.push({ from, to, trace });
      });
    }
    return [...states.values()];
  }

  /** Calls `visit` with the probe in each state that can follow. */
  private forEachSuccessor(subject: Subject, from: Snapshot, visit: (trace: Trace) => void): void {
    const { probe } = this;
    probe.restore(from);
    if (!probe.runnable) {
      const wait = subject.warp.reconvergence.barrierReached(subject.warp);
      for (const votes of wait ? this.barrierOutcomes(subject, wait) : []) {
        probe.restore(from);
        subject.warp.leaveBarrier(votes);
        visit(probe.takeTrace());
      }
      return;
    }
    // A step's addresses do not depend on what it reads, so one try shows which words are contested.
    const trace = this.step();
    const words = new Set(trace.accesses.flatMap((access) => [...wordsOf(access)]));
    const contested = [...words].filter((word) => this.isContested(subject, word));
    visit(trace);
    if (contested.length === 0) return;
    let outcomes: number[][] = [[]];
    for (const word of contested) {
      outcomes = outcomes.flatMap((chosen) => [...setAt(this.values, word)].map((value) => [...chosen, value]));
      if (outcomes.length > MAX_OUTCOMES) throw new Unbounded();
    }
    for (const outcome of outcomes) {
      probe.restore(from);
      for (const [i, word] of contested.entries()) probe.poke(word, outcome[i]);
      const tried = this.step();
      // Putting the original back is a change too. A value that the part only read is not.
      for (const [i, word] of contested.entries()) {
        if (probe.arena.u32[word] === outcome[i]) probe.poke(word, probe.original(word));
        else this.recordChange(subject, word, probe.arena.u32[word]);
      }
      visit(tried);
    }
  }

  private step(): Trace {
    const { probe, relevance } = this;
    const inDelay = (): boolean => {
      const path = probe.warp.reconvergence.nextPath(probe.part);
      return path !== undefined && relevance.isInDelay(path);
    };
    do {
      if (this.budgetLeft-- <= 0) throw new Unbounded();
      probe.step();
      relevance.learn(probe.trace);
      probe.trace.runs.length = 0;
    } while (inDelay());
    return probe.takeTrace();
  }

  private isContested(subject: Subject, word: number): boolean {
    const changers = this.changers.get(word);
    return changers !== undefined && (changers.size > 1 || !changers.has(subject)) && this.relevance.hasWord(word);
  }

  private recordChange(subject: Subject, word: number, value: number): void {
    if (this.watched.has(word)) throw new Escape();
    const changers = setAt(this.changers, word);
    const values = setAt(this.values, word);
    const known = Math.min(changers.size, 2) + values.size;
    changers.add(subject);
    values.add(this.probe.original(word)).add(value);
    if (Math.min(changers.size, 2) + values.size > known && this.relevance.hasWord(word)) this.discoveries++;
  }

  /** The sums of votes with which the barrier can open. None, if too few warps can ever come. */
  private barrierOutcomes(subject: Subject, wait: BarrierWait): number[] {
    const { warp } = subject;
    if (wait.step.mode === 'arrive') throw new Escape();
    const byId = this.arrivals.get(warp.block) ?? new Map<number, Arrivals>();
    const arrivals: Arrivals = byId.get(wait.id) ?? new Map();
    const own = arrivals.get(warp) ?? { subjects: new Set(), votes: new Set() };
    this.arrivals.set(warp.block, byId.set(wait.id, arrivals.set(warp, own)));
    if (!own.subjects.has(subject) || (wait.step.dest && !own.votes.has(warp.votes))) this.discoveries++;
    own.subjects.add(subject);
    if (wait.step.dest) own.votes.add(warp.votes);

    const whole = [...arrivals].filter(
      ([other, { subjects }]) => [...subjects].reduce((lanes, { part }) => lanes | part.lanes, 0n) === other.live,
    );
    if (whole.length < warp.block.warpsNeededAt(wait) || !whole.some(([other]) => other === warp)) return [];
    if (own.subjects.size > 1) throw new PartsMeet();
    if (!wait.step.dest) return [0];
    const others = whole.filter(([other]) => other !== warp).map(([, { votes }]) => [...votes]);
    const least =
      wait.threads > 0 ? 0 : others.reduce((sum, votes) => sum + (votes.length ? Math.min(...votes) : 0), 0);
    const most = others.reduce((sum, votes) => sum + Math.max(0, ...votes), 0);
    const sums =
      wait.step.mode === 'count' ? Array.from({ length: most - least + 1 }, (_, i) => least + i) : [least, most];
    return sums.map((sum) => sum + warp.votes);
  }

  /** Whether parts of one warp can all come to a lane operation that names them. */
  private partsCanMeet(): boolean {
    const waitsByWarp = new Map<Warp, Set<{ subject: Subject; path: WaitingPath }>>();
    for (const subject of this.subjects) {
      const paths = subject.states.flatMap(({ snapshot }) => snapshot.paths.filter(waitsForLanes));
      for (const path of paths) setAt(waitsByWarp, subject.warp).add({ subject, path });
    }
    return [...waitsByWarp].some(([warp, waits]) =>
      [...waits].some(({ subject, path }) => {
        const peers = [...waits].filter((other) => sameExchange(other.path.wait, path.wait));
        const arriving = peers.reduce((lanes, other) => lanes | other.path.lanes, 0n);
        const missing = warp.reconvergence.awaitedLanes(warp, path.wait.members) & ~arriving;
        return missing === 0n && peers.some((other) => other.subject !== subject);
      }),
    );
  }

  /** A device that owes every lane progress does not leave lanes at a join behind others that loop forever. */
  private releaseStarvedLanes(): boolean {
    let released = false;
    for (const { warp, part, states } of this.subjects) {
      const looping = warp.reconvergence.owesEveryLane ? findStarvingLanes(states) : undefined;
      if (looping === undefined) continue;
      if (warp.parts.includes(part)) warp.reconvergence.spun(warp, part, looping);
      released = true;
    }
    return released;
  }

  /** Equal for states that have the same future. The probe is in the state. */
  private keyOf(subject: Subject, { paths, ahead, words }: Snapshot): string {
    const key: unknown[] = [...ahead];
    for (const path of paths) {
      key.push('|', path.lanes, path.wait?.kind);
      const lanes = lanesOf(path.lanes);
      for (const position of positionsTo(path)) {
        const { frame } = position.call;
        key.push(frame.address, position.pc);
        for (const register of this.relevantRegisters(position)) {
          key.push(';', lowBits(frame.row(register), lanes, this.relevance.bitsOf(frame.routine, register)));
        }
      }
    }
    const own = [...words].filter(([word]) => this.relevance.hasWord(word) && !this.isContested(subject, word));
    return `${key}/${own.sort(([a], [b]) => a - b)}`;
  }

  /** Those that are both live and relevant. */
  relevantRegisters(position: Position): Register[] {
    const { routine } = position.call.frame;
    const step = stepAt(position);
    const live = this.liveRegisters.get(step) ?? [...routine.liveness.before(position.pc).values()];
    this.liveRegisters.set(step, live);
    return live.filter((register) => this.relevance.bitsOf(routine, register) > 0);
  }
}
