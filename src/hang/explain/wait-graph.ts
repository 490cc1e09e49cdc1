/*
 * The wait-for graph of a proved hang. Lanes at a barrier or a lane operation wait for those that are missing from it,
 * and parked lanes for the rest of their warp. Lanes that spin wait for whichever lanes would give their word a value
 * that helps, if those could go on. A hang is then a cycle in this graph, or a word that nobody in it would change.
 */
import { type AwaitedWord, instructionAt, isWarp, type Position, type Waiter } from '../../sim/index.ts';
import type { Diagnosis } from './diagnosis.ts';
import type { Write } from './experiments.ts';

/** A write that lanes are waiting for. */
export interface Answer extends AwaitedWord {
  readonly writer: Waiter;
  readonly position: Position;
}

/** Lanes are run ahead for about this many accesses in all. */
const MAX_STEPS = 40_000;
const MAX_POLLS = 32;
/** The waiters that are likeliest to hold a lock or a flag are run ahead first. */
const ORDER: readonly Waiter['reason'][] = ['parked', 'lanes', 'spin', 'barrier'];

export class WaitGraph {
  /** For each waiter that spins, the first writer that it waits for. */
  readonly answers = new Map<Waiter, Answer>();
  readonly unanswered: AwaitedWord[] = [];
  private readonly byBlock = new Map<unknown, Waiter[]>();

  constructor(private readonly diagnosis: Diagnosis) {
    const { waiters, experiments } = diagnosis;
    for (const waiter of waiters) this.neighboursOf(waiter).push(waiter);
    const polled = new Map<number, AwaitedWord[]>();
    for (const waiter of waiters) {
      for (const poll of diagnosis.scanOf(waiter) ? [] : waiter.polls.slice(0, MAX_POLLS)) {
        const words = polled.get(poll.address >>> 2) ?? [];
        polled.set(poll.address >>> 2, words);
        words.push({ waiter, poll });
      }
    }
    // Lanes that wait for one word at one place would all go on alike.
    const seen = new Set<string>();
    for (const writer of polled.size > 0
      ? waiters.toSorted((a, b) => ORDER.indexOf(a.reason) - ORDER.indexOf(b.reason))
      : []) {
      const key = `${writer.position.pc} ${writer.polls[0]?.address}`;
      if (experiments.steps > MAX_STEPS || (writer.reason === 'spin' && waiters.length > 64 && seen.has(key))) continue;
      seen.add(key);
      for (const [word, writes] of diagnosis.writesAhead(writer)) {
        // Lanes that wait for the same value are rivals, as for a lock, and do not wait for each other.
        const own = writer.polls.find(({ address }) => address >>> 2 === word);
        const isRival = ({ waiter, poll }: AwaitedWord): boolean =>
          own !== undefined && diagnosis.awaitedValue(writer, own) === diagnosis.awaitedValue(waiter, poll);
        const waiting = (polled.get(word) ?? []).filter(({ waiter }) => !this.answers.has(waiter));
        const open = own ? waiting.slice(0, MAX_POLLS).filter((one) => !isRival(one)) : waiting;
        for (const [i, awaited] of open.entries()) {
          // Of many that wait for one word, the first few stand for the rest.
          const write = writes.find((one) => this.helps(open[Math.min(i, 8)], one));
          if (write) this.answers.set(awaited.waiter, { ...awaited, writer, position: write.position });
        }
      }
    }
    for (const waiter of waiters) {
      if (waiter.polls.length === 0 || this.answers.has(waiter) || diagnosis.scanOf(waiter)) continue;
      this.unanswered.push(...waiter.polls.slice(0, MAX_POLLS).map((poll) => ({ waiter, poll })));
    }
  }

  /** One of those that the lanes wait for. */
  blockerOf(waiter: Waiter): Waiter | undefined {
    if (waiter.reason === 'spin') return this.answers.get(waiter)?.writer;
    const blockers = this.neighboursOf(waiter).filter((other) => holdsUp(other, waiter));
    return blockers.find(({ reason }) => reason === 'spin') ?? blockers[0];
  }

  /** The first cycle that has lanes which spin. */
  findCycle(): Waiter[] | undefined {
    const visited = new Set<Waiter>();
    for (const start of this.answers.keys()) {
      const path: Waiter[] = [];
      let at: Waiter | undefined = start;
      for (; at && !visited.has(at); at = this.blockerOf(at)) {
        visited.add(at);
        path.push(at);
      }
      const cycle = at && path.includes(at) ? path.slice(path.indexOf(at)) : [];
      if (cycle.some(({ reason }) => reason === 'spin')) return cycle;
    }
    return undefined;
  }

  /** The waiters of the same block. */
  neighboursOf({ agent }: Waiter): Waiter[] {
    const block = isWarp(agent) ? agent.block : agent;
    const neighbours = this.byBlock.get(block) ?? [];
    this.byBlock.set(block, neighbours);
    return neighbours;
  }

  /** Whether a new value of the word ends the wait, or is a count on its way there. */
  private helps({ waiter, poll }: AwaitedWord, { position, value: word }: Write): boolean {
    const { diagnosis } = this;
    const awaited = diagnosis.awaitedValue(waiter, poll);
    const value = poll.bytes >= 4 ? word : (word >>> (8 * (poll.address % 4))) % 2 ** (8 * poll.bytes);
    if (awaited === undefined || value === awaited) return true;
    const current = Number(diagnosis.valueAt(poll) & 0xffffffffn);
    const write = instructionAt(position);
    const counts = awaited > current || (write.kind === 'atomic' && !['exchange', 'cas'].includes(write.operation));
    const isCloser = Math.abs(awaited - value) < Math.abs(awaited - current);
    return (counts && isCloser) || diagnosis.releases(waiter, poll, value);
  }
}

/** For lanes that do not spin. */
export function holdsUp(other: Waiter, { agent, wait, lanes }: Waiter): boolean {
  if (wait?.kind === 'barrier') {
    const isSameBlock = isWarp(agent) && isWarp(other.agent) && agent.block === other.agent.block;
    return isSameBlock && !(other.wait?.kind === 'barrier' && other.wait.id === wait.id);
  }
  if (other.agent !== agent || other.lanes === lanes) return false;
  return wait ? (other.lanes & wait.members) !== 0n : other.reason !== 'parked';
}
