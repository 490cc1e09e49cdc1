/*
 * Weak memory's part of a state. Clocks grow without end, but all that matters of one is which writes it has seen. So each
 * thread, and each place where a clock waits to be acquired, counts as a mask over the histories that are compared.
 */
import { Digest } from '../../../support/digest.ts';
import { lanesOf } from '../../../support/masks.ts';
import type { Machine } from '../../machine.ts';
import { knows, type VectorClock } from '../happens-before/clock.ts';
import { allObserved, type Knowledge, type ReleaseSequence } from '../happens-before/knowledge.ts';
import type { HappensBefore } from '../happens-before/order.ts';
import { SCOPE } from '../happens-before/scopes.ts';
import { threadNumber, type WarpState } from '../happens-before/threads.ts';
import type { Histories } from './histories.ts';
import { type History, happensBefore, type Write } from './history.ts';

interface Thread {
  readonly warp: WarpState;
  readonly lane: number;
}

/** A history with the mask of its writes that some thread may still read. */
interface Compared {
  readonly name: number;
  readonly history: History;
  readonly readable: number;
  /** Those of them that some thread has yet to see. */
  readonly news: number;
}

export function digestHistories(
  digest: Digest,
  machine: Machine,
  order: HappensBefore,
  { byAddress }: Histories,
  nameOf: (address: number) => number | undefined,
  seqCstWord: number,
): void {
  const named: { name: number; history: History }[] = [];
  for (const history of byAddress.values()) {
    const name = history.writes.length > 1 ? nameOf(history.address) : undefined;
    if (name !== undefined) named.push({ name, history });
  }
  if (named.length === 0) return;
  const threads = machine.codeAgents
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((agent) => {
      const warp = order.warpOf(agent);
      return (warp.lockstep ? [0] : lanesOf(agent.live)).map((lane): Thread => ({ warp, lane }));
    });
  const mayStartMore = machine.gpus.some(({ launches }) => launches.some((one) => one.startedBlocks < one.blockCount));
  const compared = named
    .flatMap(({ name, history }): Compared | [] => {
      const hidden = mayStartMore
        ? 0
        : threads.reduce((all, { warp, lane }) => all & history.hiddenFrom(warp, lane), -1);
      const readable = history.all & ~hidden;
      if (readable <= 1) return [];
      const known = mayStartMore ? 0 : threads.reduce((all, thread) => all & knownTo(history, thread), -1);
      return { name, history, readable, news: readable & ~known };
    })
    .sort((a, b) => a.name - b.name);
  if (compared.length === 0) return;

  const masksOf = (clock: VectorClock): number[] => compared.map(({ history, news }) => news & knownBy(history, clock));
  const addSequence = (to: Digest, sequence: ReleaseSequence | undefined): boolean => {
    const clocks = threads.flatMap(({ warp }) => [1, 2, 3, 4].map((scope) => sequence?.get(warp.scopeId(scope))));
    const masks = new Map([...new Set(clocks)].map((clock) => [clock, masksOf(clock)]));
    if (![...masks.values()].some((each) => each.some(Boolean))) return false;
    for (const clock of clocks) for (const mask of masks.get(clock) as number[]) to.word(mask);
    return true;
  };
  const addKnowledge = (knowledge: Knowledge, own: readonly number[]): void => {
    for (const clock of knowledge.released) for (const mask of masksOf(clock)) digest.word(mask);
    for (const clock of allObserved(knowledge))
      for (const [i, mask] of masksOf(clock).entries()) digest.word(mask | own[i]);
  };

  for (const { name, history, readable, news } of compared) {
    digest.mask(BigInt.asUintN(64, BigInt(name)));
    digest.word(readable);
    digest.word(news);
    for (const [age, { value, overwrites, isUpdate }] of history.writes.entries()) {
      if ((readable & (1 << age)) === 0) continue;
      digest.mask(value);
      digest.word(((overwrites << (age + 1)) & readable) | Number(age === 0 && isUpdate));
    }
  }
  for (const thread of threads) {
    const { warp, lane } = thread;
    const own = compared.map(({ history, news }) => news & knownTo(history, thread));
    for (const [i, { history, readable, news }] of compared.entries()) {
      digest.word(readable & history.hiddenFrom(warp, lane));
      digest.word(own[i]);
      for (const [age, write] of history.writes.entries())
        if (news & ~own[i] & (1 << age)) digest.word(scopeToMeet(order, write, warp));
    }
    addKnowledge(warp.knowledge(lane), own);
    for (const arrival of warp.block.arrivals?.values() ?? [])
      for (const mask of masksOf(arrival.known)) digest.word(mask);
  }
  addSequence(digest, order.sequences.at(seqCstWord));
  // Addresses differ between runs, so these are put in an order of their own.
  const carried = [...byAddress.values()].flatMap((history) => {
    const readable = compared.find((one) => one.history === history)?.readable ?? 1;
    return history.writes.flatMap(({ sequence, value }, age) => {
      const part = new Digest();
      part.mask(value);
      part.word(age);
      return readable & (1 << age) && sequence && addSequence(part, sequence) ? part.toString() : [];
    });
  });
  for (const part of carried.sort()) digest.text(part);
}

/** The scope that makes a warp's access morally strong with a write, or -1 if none does. */
function scopeToMeet(order: HappensBefore, { witnesses: [event] }: Write, warp: WarpState): number {
  if (!event?.strength) return -1;
  const distance = order.launches.distance(warp, event.warp.serial);
  return SCOPE[event.strength.scope] >= distance ? distance : -1;
}

const knownTo = (history: History, { warp, lane }: Thread): number =>
  history.hiddenFrom(warp, lane) | history.knownBy((event) => happensBefore(event, warp, lane));

function knownBy(history: History, clock: VectorClock): number {
  if (!clock) return 0;
  return history.knownBy(({ warp, lanes, time }) =>
    lanes.some((lane) => knows(clock, threadNumber(warp.serial, lane), time)),
  );
}
