import type { Scope } from '../../isa/instructions.ts';
import { join, type VectorClock } from './clock.ts';

/** How far apart two threads are, which is also the narrowest scope that holds both. */
export const REACH = { thread: 0, warp: 1, block: 2, device: 3, system: 4 } as const satisfies Record<Scope, number>;

/** A clock for each reach. */
export type Scoped = readonly VectorClock[];

/** What releases have left in one word, by the scope that may take it. It only grows; a store starts another. */
export type Signal = Map<number, VectorClock>;

/** What a thread knows of others. It never changes, so lanes that did the same share one. */
export interface View {
  readonly known: VectorClock;
  /** What it knew at its last release fence of each reach or more. Its atomic writes pass this on. */
  readonly released: Scoped;
  /** What its atomic reads have found. An acquire fence makes this known. */
  readonly observed: Scoped;
  /** More of that, from the word that it read last. A later read of the word replaces it, with no join. */
  readonly recent?: { readonly signal: Signal; readonly clocks: Scoped };
}

const NOTHING: Scoped = Object.values(REACH).map(() => undefined);
export const BLANK_VIEW: View = { known: undefined, released: NOTHING, observed: NOTHING };

function joinScoped(a: Scoped, b: Scoped = NOTHING): Scoped {
  if (a === b || b === NOTHING) return a;
  return a === NOTHING ? b : a.map((clock, reach) => join(clock, b[reach]));
}

export const hasReleased = ({ released }: View): boolean => released !== NOTHING;
export const allObserved = ({ observed, recent }: View): Scoped => joinScoped(observed, recent?.clocks);

export function learn(view: View, clock: VectorClock): View {
  const known = join(view.known, clock);
  return known === view.known ? view : { ...view, known };
}

/** Threads that meet act as one afterwards: one may fence, and another set or read the flag. */
export function merge(a: View, b: View): View {
  if (a === b || b === BLANK_VIEW) return a;
  if (a === BLANK_VIEW) return b;
  return {
    known: join(a.known, b.known),
    released: joinScoped(a.released, b.released),
    observed: joinScoped(allObserved(a), allObserved(b)),
  };
}

export function observe(view: View, signal: Signal, clocks: Scoped): View {
  const { recent } = view;
  if (recent?.signal !== signal || recent.clocks.some((clock, reach) => clock && !clocks[reach])) {
    return { ...view, observed: allObserved(view), recent: { signal, clocks } };
  }
  return recent.clocks.every((clock, reach) => clock === clocks[reach])
    ? view
    : { ...view, recent: { signal, clocks } };
}

/** Joins the clocks up to a reach, widest first, since that one most often has everything. */
export function within(clocks: Scoped, reach: number): VectorClock {
  return clocks.slice(0, reach + 1).reduceRight((all, clock) => join(clock, all), undefined);
}

export function acquireFence(view: View, reach: number): View {
  const observed = allObserved(view);
  if (observed === NOTHING) return view;
  const rest = observed.map((clock, at) => (at > reach ? clock : undefined));
  const known = join(view.known, within(observed, reach));
  return { known, released: view.released, observed: rest.some(Boolean) ? rest : NOTHING };
}

/** @param snapshot has all that the thread knows and has done. */
export function withRelease(released: Scoped, reach: number, snapshot: VectorClock): Scoped {
  return released.map((clock, at) => (at <= reach ? snapshot : clock));
}
