import fc from 'fast-check';
import { weighted } from '../weighted.ts';

export const LOOP_SCHEDULES = ['static', 'dynamic', 'guided', 'auto', 'runtime'] as const;

/** Picks the threads whose index in the block leaves this remainder. Outside every region and task, it is ignored. */
export interface Guard {
  readonly modulus: number;
  readonly remainder: number;
}

export type Step =
  /** Asks every query. */
  | { readonly kind: 'record' }
  | {
      readonly kind: 'set';
      readonly guard: Guard;
      readonly icv: 'threads' | 'levels' | 'schedule';
      readonly value: number;
    }
  | { readonly kind: 'task'; readonly guard: Guard; readonly body: readonly Step[] }
  | {
      readonly kind: 'parallel';
      readonly guard: Guard;
      readonly condition: boolean;
      readonly threads: number | undefined;
      readonly body: readonly Step[];
    }
  /** Holds an array from the shared-memory stack while the body runs. */
  | { readonly kind: 'shared'; readonly words: number; readonly body: readonly Step[] }
  | { readonly kind: 'critical' }
  // These two need a whole team, so they are left out unless they are directly in a region.
  | {
      readonly kind: 'loop';
      readonly schedule: (typeof LOOP_SCHEDULES)[number];
      readonly trips: number;
      readonly chunk: number;
    }
  | { readonly kind: 'reduce' };

/** A kernel of nested regions, tasks and ICV writes, with its launch. No schedule changes its result. */
export interface Nest {
  readonly lanes: number;
  readonly mode: 'generic' | 'spmd';
  readonly teams: number;
  readonly threads: number;
  readonly body: readonly Step[];
}

/** What a step lies in, apart from arrays of the shared-memory stack. */
export type Enclosure = 'kernel' | 'region' | 'task';

const MAX_DEPTH = 3;

const EVERY_THREAD: Guard = { modulus: 1, remainder: 0 };
const guard = fc.constantFrom<Guard>(
  ...[1, 1, 1, 2, 3, 4].flatMap((modulus) =>
    Array.from({ length: modulus }, (_, remainder) => ({ modulus, remainder })),
  ),
);
const kind = <Kind extends Step['kind']>(name: Kind): fc.Arbitrary<Kind> => fc.constant(name);

/** Any step may shrink to the first of the leaves. */
const TO_RECORD = { withCrossShrink: true };

const LEAVES: readonly fc.Arbitrary<Step>[] = [
  fc.record({ kind: kind('record') }),
  // OpenMP demands that a team's threads agree on the schedule of a `runtime` loop.
  fc
    .record({ kind: kind('set'), guard, icv: fc.constantFrom('threads', 'levels', 'schedule'), value: fc.nat(70) })
    .map((step) => (step.icv === 'schedule' ? { ...step, guard: EVERY_THREAD } : step)),
  fc.record({ kind: kind('critical') }),
  fc.record({
    kind: kind('loop'),
    schedule: fc.constantFrom(...LOOP_SCHEDULES),
    trips: fc.oneof(fc.nat(12), fc.nat(100)),
    chunk: fc.nat(9),
  }),
];

function steps(depth: number, leaves: readonly fc.Arbitrary<Step>[]): fc.Arbitrary<Step[]> {
  if (depth === 0) return fc.array(fc.oneof(TO_RECORD, ...leaves), { maxLength: 2 });
  const body = steps(depth - 1, leaves);
  const parallel = fc.record({
    kind: kind('parallel'),
    guard,
    condition: weighted([true, 7], [false, 1]),
    threads: fc.option(fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 130 })), {
      nil: undefined,
      freq: 2,
    }),
    body,
  });
  const task = fc.record({ kind: kind('task'), guard, body });
  const shared = fc.record({ kind: kind('shared'), words: fc.constantFrom(1, 4, 5, 20, 200), body });
  // The first task or nested region serialises all later ones, so the outermost steps are mostly regions.
  const weight = depth === MAX_DEPTH ? 10 : 2;
  return fc.array(fc.oneof(TO_RECORD, ...leaves, { arbitrary: parallel, weight }, task, shared), {
    minLength: 1,
    maxLength: depth === MAX_DEPTH ? 2 : 3,
  });
}

export function bodies(withReductions: boolean): fc.Arbitrary<Step[]> {
  return steps(MAX_DEPTH, withReductions ? [...LEAVES, fc.record({ kind: kind('reduce') })] : LEAVES);
}
