import { join, type VectorClock } from './clock.ts';
import { SCOPE } from './scopes.ts';

/** A clock for each scope. */
export type ScopedClocks = readonly VectorClock[];

/**
 * What releases have left in one word, by the warp, block, device or system that may acquire it. Atomic updates add to
 * it, and a store starts another.
 */
export type ReleaseSequence = Map<number, VectorClock>;

/** What a thread knows of other threads. It is immutable, so lanes that did the same share one. */
export interface Knowledge {
  /** The accesses that happen before the thread's next. */
  readonly known: VectorClock;
  /** What it knew at its last release fence of each scope or a wider one. Its writes pass this on. */
  readonly released: ScopedClocks;
  /** What its atomic reads have found. An acquire fence makes this known. */
  readonly observed: ScopedClocks;
  /** More of that, from the word that it read last. Polling the word replaces this, and so needs no join. */
  readonly recent?: { readonly sequence: ReleaseSequence; readonly clocks: ScopedClocks };
}

const NO_CLOCKS: ScopedClocks = Object.values(SCOPE).map(() => undefined);
export const NO_KNOWLEDGE: Knowledge = { known: undefined, released: NO_CLOCKS, observed: NO_CLOCKS };

function joinScoped(a: ScopedClocks, b: ScopedClocks = NO_CLOCKS): ScopedClocks {
  if (a === b || b === NO_CLOCKS) return a;
  if (a === NO_CLOCKS) return b;
  // Neighbouring scopes mostly have the same clocks.
  let joined: VectorClock;
  return a.map((clock, scope) => {
    if (scope === 0 || clock !== a[scope - 1] || b[scope] !== b[scope - 1]) joined = join(clock, b[scope]);
    return joined;
  });
}

export const hasReleased = ({ released }: Knowledge): boolean => released !== NO_CLOCKS;
export const allObserved = ({ observed, recent }: Knowledge): ScopedClocks => joinScoped(observed, recent?.clocks);

export function learn(knowledge: Knowledge, clock: VectorClock): Knowledge {
  const known = join(knowledge.known, clock);
  return known === knowledge.known ? knowledge : { ...knowledge, known };
}

/** Threads that meet act as one afterwards: one may fence, and another set or read the flag. */
export function merge(a: Knowledge, b: Knowledge): Knowledge {
  if (a === b || b === NO_KNOWLEDGE) return a;
  if (a === NO_KNOWLEDGE) return b;
  return {
    known: join(a.known, b.known),
    released: joinScoped(a.released, b.released),
    observed: joinScoped(allObserved(a), allObserved(b)),
  };
}

export function observe(knowledge: Knowledge, sequence: ReleaseSequence, clocks: ScopedClocks): Knowledge {
  const { recent } = knowledge;
  if (recent?.sequence !== sequence || recent.clocks.some((clock, scope) => clock && !clocks[scope])) {
    return { ...knowledge, observed: allObserved(knowledge), recent: { sequence, clocks } };
  }
  const isSame = recent.clocks.every((clock, scope) => clock === clocks[scope]);
  return isSame ? knowledge : { ...knowledge, recent: { sequence, clocks } };
}

/** Joins the clocks up to a scope, widest first, since that one most often has everything. */
export function within(clocks: ScopedClocks, scope: number): VectorClock {
  let all: VectorClock;
  for (let at = scope; at >= 0; at--) all = join(clocks[at], all);
  return all;
}

export function afterAcquireFence(knowledge: Knowledge, scope: number): Knowledge {
  const observed = allObserved(knowledge);
  if (observed === NO_CLOCKS) return knowledge;
  const wider = observed.map((clock, at) => (at > scope ? clock : undefined));
  const known = join(knowledge.known, within(observed, scope));
  return { known, released: knowledge.released, observed: wider.some(Boolean) ? wider : NO_CLOCKS };
}

/** @param snapshot has all that the thread knows and has done. */
export function afterReleaseFence(knowledge: Knowledge, scope: number, snapshot: VectorClock): Knowledge {
  return { ...knowledge, released: knowledge.released.map((clock, at) => (at <= scope ? snapshot : clock)) };
}
