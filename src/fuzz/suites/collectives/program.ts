import fc from 'fast-check';
import type { OperatorName, TypeName } from '../../../collectives/algorithms/operators.ts';
import * as wire from '../../../collectives/device/wire.ts';
import type { CollectiveSettings } from '../../../collectives/settings.ts';
import type { DeviceName } from '../../../support/names.ts';
import type { Constraints } from '../suite.ts';
import { weighted } from '../weighted.ts';

/** As the kernel allows. */
const MOST_CALLS = 8;

export interface Draft {
  readonly kind: Exclude<keyof typeof wire.KINDS, 'split' | 'destroyTeam' | 'teamRank' | 'teamSize'>;
  readonly isOnPart: boolean;
  readonly isBlocking: boolean;
  /** Taken modulo the size of the team. */
  readonly root: number;
  /** Bytes or elements. */
  readonly count: number;
  readonly flags: readonly number[];
  readonly type: TypeName;
  readonly operator: OperatorName;
}

export interface CollectiveProgram {
  /** A colour for each rank. */
  readonly colors: readonly number[];
  readonly calls: readonly Draft[];
  readonly settings: Partial<CollectiveSettings>;
  readonly device: DeviceName;
  readonly warps: number;
}

const drafts: fc.Arbitrary<Draft> = fc.record({
  kind: weighted(
    ['barrier', 3],
    ['startBarrier', 2],
    ['broadcast', 2],
    ['scatter', 1],
    ['gather', 2],
    ['gatherAll', 2],
    ['exchange', 1],
    ['reduceToOne', 3],
    ['reduceToAll', 2],
    ['reduceToOneWith', 1],
    ['reduceToAllWith', 1],
  ),
  isOnPart: weighted([false, 3], [true, 1]),
  isBlocking: weighted([true, 1], [false, 2]),
  root: fc.nat(8),
  count: weighted([1, 2], [4, 1], [16, 1], [17, 2], [40, 1], [70, 1]),
  flags: fc.tuple(
    fc.constantFrom(wire.IN_MYSYNC, wire.IN_NOSYNC, wire.IN_ALLSYNC),
    fc.constantFrom(wire.OUT_MYSYNC, wire.OUT_NOSYNC, wire.OUT_ALLSYNC),
    fc.constantFrom(0, wire.DST_IN_SEGMENT),
  ),
  type: fc.constantFrom(...(Object.keys(wire.TYPES) as TypeName[])),
  operator: fc.constantFrom(...(Object.keys(wire.OPERATORS) as OperatorName[])),
});

/** Small limits bring every threshold within reach of small buffers. Only algorithms that fit any size are forced. */
const settings: fc.Arbitrary<Partial<CollectiveSettings>> = fc.record(
  {
    maxMedium: fc.constantFrom(64, 24),
    maxLong: fc.constantFrom(64, 24),
    scratch: fc.constantFrom(256, 96),
    credits: fc.constantFrom(1, 2),
    tree: fc.constantFrom<CollectiveSettings['tree']>('flat', { knomial: 3 }, { nary: 1 }, { nary: 2 }),
    algorithms: fc.constantFrom<CollectiveSettings['algorithms']>(
      { reduce: 'tree-put-seg' },
      { reduce: 'binomial-eager-seg' },
      { gather: 'put' },
      { broadcast: 'rendezvous', scatter: 'rendezvous', gather: 'rendezvous' },
    ),
  },
  { requiredKeys: [] },
);

const colorsFor = (mostRanks: number): fc.Arbitrary<number[]> =>
  fc.array(weighted([0, 3], [1, 2], [-1, 1]), { minLength: 2, maxLength: mostRanks });

export function collectivePrograms({ devices }: Constraints): fc.Arbitrary<CollectiveProgram> {
  return fc.record({
    // A run of nine ranks costs as much as ten of two.
    colors: fc.oneof({ arbitrary: colorsFor(3), weight: 7 }, colorsFor(9)),
    calls: fc.array(drafts, { minLength: 1, maxLength: MOST_CALLS }),
    settings,
    device: fc.constantFrom<DeviceName>(...(devices ?? ['toy', 'h100'])),
    warps: weighted([1, 2], [2, 1]),
  });
}
