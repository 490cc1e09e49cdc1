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
  readonly recent: { readonly sequence: ReleaseSequence; readonly clocks: ScopedClocks } | undefined;
}

const NO_CLOCKS: ScopedClocks = Object.values(SCOPE).map(() => undefined);
// All are made with the same fields in the same order, which keeps the code that reads them fast.
export const NO_KNOWLEDGE: Knowledge = {
  known: undefined,
  released: NO_CLOCKS,
  observed: NO_CLOCKS,
  recent: undefined,
};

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
  const { released, observed, recent } = knowledge;
  return known === knowledge.known ? knowledge : { known, released, observed, recent };
}

/** Threads that meet act as one afterwards: one may fence, and another set or read the flag. */
export function merge(a: Knowledge, b: Knowledge): Knowledge {
  if (a === b || b === NO_KNOWLEDGE) return a;
  if (a === NO_KNOWLEDGE) return b;
  return {
    known: join(a.known, b.known),
    released: joinScoped(a.released, b.released),
    observed: joinScoped(allObserved(a), allObserved(b)),
    recent: undefined,
  };
}

/** The lanes of one load mostly know the same and read the same. They then go on sharing their knowledge. */
let lastObserved: { readonly before: Knowledge; readonly after: Knowledge } | undefined;

function areSame(a: ScopedClocks, b: ScopedClocks): boolean {
  for (let scope = 0; scope < a.length; scope++) if (a[scope] !== b[scope]) return false;
  return true;
}

export function observe(knowledge: Knowledge, sequence: ReleaseSequence, clocks: ScopedClocks): Knowledge {
  const hasRead = ({ recent }: Knowledge): boolean => recent?.sequence === sequence && areSame(recent.clocks, clocks);
  if (hasRead(knowledge)) return knowledge;
  if (lastObserved?.before === knowledge && hasRead(lastObserved.after)) return lastObserved.after;
  const { recent } = knowledge;
  const replaces = recent?.sequence === sequence && !recent.clocks.some((clock, scope) => clock && !clocks[scope]);
  const observed = replaces ? knowledge.observed : allObserved(knowledge);
  const after = { known: knowledge.known, released: knowledge.released, observed, recent: { sequence, clocks } };
  lastObserved = { before: knowledge, after };
  return after;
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
  return { known, released: knowledge.released, observed: wider.some(Boolean) ? wider : NO_CLOCKS, recent: undefined };
}

/** @param snapshot has all that the thread knows and has done. */
export function afterReleaseFence(knowledge: Knowledge, scope: number, snapshot: VectorClock): Knowledge {
  const { known, released, observed, recent } = knowledge;
  return { known, released: released.map((clock, at) => (at <= scope ? snapshot : clock)), observed, recent };
}
