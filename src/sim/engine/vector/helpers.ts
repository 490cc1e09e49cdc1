import type { AccessSize } from '../../../isa/instructions.ts';
import { OFFSET_BITS, PRIVATE_WINDOW, SHARED_WINDOW } from '../../memory/addresses.ts';
import { BOUNDS } from '../../memory/bounds-table.ts';
import { ACCESSED_SPACES, ANY_SPACE, CONTROL, MAX_LANES, PARKED, readControl, writeControl } from '../control.ts';
import {
  access,
  type Code,
  call,
  type FunctionScope,
  i32,
  i32x4,
  i64,
  ModuleBuilder,
  op,
  returnWith,
  select,
  shuffleWords,
  storeBytes,
  type WasmFunctionType,
} from '../wasm.ts';
import { mnemonic } from '../wasm-opcodes.ts';
import { forEachGroup, storeGroup } from './lane-loop.ts';
import { splat32 } from './lowering.ts';

/** (row of addresses, offset, space, bytes, alignment - 1, BOUNDS.readable or .writable) to success. */
const TRANSLATE: WasmFunctionType = { parameters: ['i32', 'i32', 'i32', 'i32', 'i32', 'i32'], result: 'i32' };
/** (row of values, offset past each translated address). */
const TRANSFER: WasmFunctionType = { parameters: ['i32', 'i32'] };

/** What all generated code shares. Each acts on the lanes of CONTROL.mask. */
export const HELPERS = {
  translate32: TRANSLATE,
  translate64: TRANSLATE,
  load1: TRANSFER,
  load2: TRANSFER,
  load4: TRANSFER,
  load8: TRANSFER,
  store1: TRANSFER,
  store2: TRANSFER,
  store4: TRANSFER,
  store8: TRANSFER,
  /** Fills the scratch row with a pattern of 64 bits. */
  splat: { parameters: ['i64'] },
  /** (run, lanes): sets lanes aside until the running ones get there. */
  park: { parameters: ['i32', 'i64'] },
  /** (run): parks the running lanes there, takes up the earliest parked ones and returns their run. */
  meet: { parameters: ['i32'], result: 'i32' },
} as const satisfies Record<string, WasmFunctionType>;

const MASK = readControl(CONTROL.mask, 'i64');
const SHARED = ACCESSED_SPACES.indexOf('shared');
const PRIVATE = ACCESSED_SPACES.indexOf('private');

export function compileHelpers(sharedMemory: boolean): WebAssembly.Module {
  const module = new ModuleBuilder();
  module.define(TRANSLATE, (scope) => translate(scope, false), 'translate32');
  module.define(TRANSLATE, (scope) => translate(scope, true), 'translate64');
  for (const size of [1, 2, 4, 8] as const) {
    module.define(TRANSFER, (scope) => load(scope, size), `load${size}`);
    module.define(TRANSFER, (scope) => store(scope, size), `store${size}`);
  }
  module.define(HELPERS.splat, splat, 'splat');
  const parkIndex = module.define(HELPERS.park, park, 'park');
  module.define(HELPERS.meet, (scope) => meet(scope, parkIndex), 'meet');
  return module.compile(sharedMemory);
}

/**
 * Fills CONTROL.addresses if all lanes address one region, in bounds and aligned. Anything else,
 * valid or not, is left to the simulator. Lanes that are off get the region's first byte.
 */
function translate(scope: FunctionScope, wide: boolean): Code {
  const [row, offset, space, bytes, alignMask, sizeField] = scope.parameters;
  const [low, high, id, entry, start, size] = Array.from({ length: 6 }, () => scope.local('i32'));
  const [offsets, furthest, lowBits, strays, first, second] = Array.from({ length: 6 }, () => scope.local('v128'));
  const fail = (condition: Code): Code => scope.if(condition, () => returnWith(i32(0)));
  const is = (value: Code, constant: number): Code => op('i32.eq', value, i32(constant));
  const wideOffset = op('i64.extend_i32_s', offset.get);
  const leader = op('i32.add', row.get, op('i32.shl', op('i32.wrap_i64', op('i64.ctz', MASK)), i32(wide ? 3 : 2)));
  const wideLeader = op('i64.add', access('i64.load', 0, leader), wideOffset);
  const table = op('i32.shl', space.get, i32(3));

  const readLeader = wide
    ? [
        low.set(op('i32.wrap_i64', wideLeader)),
        high.set(op('i32.wrap_i64', op('i64.shr_u', wideLeader, i64(32n)))),
        scope.if(is(space.get, ANY_SPACE), () =>
          space.set(
            select(
              is(high.get, SHARED_WINDOW),
              i32(SHARED),
              select(is(high.get, PRIVATE_WINDOW), i32(PRIVATE), i32(0)),
            ),
          ),
        ),
      ]
    : low.set(op('i32.add', access('i32.load', 0, leader), offset.get));

  const findRegion = [
    id.set(select(space.get, op('i32.shr_u', low.get, i32(OFFSET_BITS)), high.get)),
    fail(op('i32.ge_u', id.get, access('i32.load', CONTROL.tables + 4, table))),
    entry.set(op('i32.add', access('i32.load', CONTROL.tables, table), op('i32.mul', id.get, i32(BOUNDS.bytes)))),
    size.set(access('i32.load', 0, op('i32.add', entry.get, sizeField.get))),
    fail(op('i32.lt_u', size.get, bytes.get)),
    start.set(select(is(space.get, SHARED), readControl(CONTROL.sharedStart), i32(0))),
    start.set(op('i32.add', start.get, access('i32.load', BOUNDS.start, entry.get))),
    writeControl(CONTROL.accessedSpace, space.get),
  ];

  const [origin, starts, highs, displacement] = Array.from({ length: 4 }, () => scope.local('v128'));
  const stride = scope.local('i32');
  const prepare = [
    origin.set(op('i32x4.splat', select(space.get, op('i32.shl', id.get, i32(OFFSET_BITS)), i32(0)))),
    highs.set(op('i32x4.splat', high.get)),
    displacement.set(wide ? op('i64x2.splat', wideOffset) : op('i32x4.splat', offset.get)),
    stride.set(access('i32.load', BOUNDS.laneStride, entry.get)),
    starts.set(
      op('i32x4.add', op('i32x4.splat', start.get), op('i32x4.mul', op('i32x4.splat', stride.get), i32x4(0, 1, 2, 3))),
    ),
  ];

  const check = forEachGroup(scope, MASK, (group) => {
    const at = op('i32.add', row.get, wide ? group.wideOffset : group.offset);
    const readLows = wide
      ? [
          first.set(op('i64x2.add', access('v128.load', 0, at), displacement.get)),
          second.set(op('i64x2.add', access('v128.load', 16, at), displacement.get)),
          offsets.set(op('v128.xor', shuffleWords(first.get, second.get, 1, 3, 5, 7), highs.get)),
          strays.set(op('v128.or', strays.get, op('v128.and', offsets.get, group.active))),
          shuffleWords(first.get, second.get, 0, 2, 4, 6),
        ]
      : op('i32x4.add', access('v128.load', 0, at), displacement.get);
    const groupStart = op('i32x4.splat', op('i32.mul', op('i32.shr_u', group.offset, i32(2)), stride.get));
    return [
      offsets.set(op('v128.and', op('i32x4.sub', readLows, origin.get), group.active)),
      furthest.set(op('i32x4.max_u', furthest.get, offsets.get)),
      lowBits.set(op('v128.or', lowBits.get, offsets.get)),
      access(
        'v128.store',
        CONTROL.addresses,
        group.offset,
        op('i32x4.add', op('i32x4.add', starts.get, groupStart), offsets.get),
      ),
    ];
  });

  const outside = op('i32x4.gt_u', furthest.get, op('i32x4.splat', op('i32.sub', size.get, bytes.get)));
  const misaligned = op('v128.and', lowBits.get, op('i32x4.splat', alignMask.get));
  const faults = op('v128.or', op('v128.or', outside, misaligned), strays.get);
  return [readLeader, findRegion, prepare, check, op('i32.eqz', op('v128.any_true', faults))];
}

function load(scope: FunctionScope, size: AccessSize): Code {
  const [row, offset] = scope.parameters;
  const destination = scope.local('i32');
  return forEachGroup(scope, MASK, (group) => {
    // Narrow elements land in the low end of a zeroed word.
    const lanesPerElement = Math.max(1, 4 / size);
    const gather = (lanes: number[]): Code =>
      lanes.reduce((vector: Code, lane, i) => {
        const address = op('i32.add', access('i32.load', CONTROL.addresses + 4 * lane, group.offset), offset.get);
        return [access(mnemonic(`v128.load${8 * size}_lane`), 0, address, vector), i * lanesPerElement];
      }, splat32(0));
    const vectors = size === 8 ? [gather([0, 1]), gather([2, 3])] : [gather([0, 1, 2, 3])];
    return [
      destination.set(op('i32.add', row.get, size === 8 ? group.wideOffset : group.offset)),
      storeGroup(destination.get, 0, vectors, group.active),
    ];
  });
}

/** Lanes store in ascending order, so the highest wins a conflict. */
function store(scope: FunctionScope, size: AccessSize): Code {
  const [row, offset] = scope.parameters;
  const rest = scope.local('i64');
  const lane = scope.local('i32');
  const type = size === 8 ? 'i64' : 'i32';
  const value = access(`${type}.load`, 0, op('i32.add', row.get, op('i32.shl', lane.get, i32(size === 8 ? 3 : 2))));
  const address = op('i32.add', access('i32.load', CONTROL.addresses, op('i32.shl', lane.get, i32(2))), offset.get);
  return [
    rest.set(MASK),
    scope.loop((again) => [
      lane.set(op('i32.wrap_i64', op('i64.ctz', rest.get))),
      storeBytes(size, 0, address, value),
      rest.set(op('i64.and', rest.get, op('i64.sub', rest.get, i64(1n)))),
      scope.brIf(again, op('i64.ne', rest.get, i64(0n))),
    ]),
  ];
}

function splat(scope: FunctionScope): Code {
  const vector = op('i64x2.splat', scope.parameters[0].get);
  return Array.from({ length: MAX_LANES / 2 }, (_, i) => writeControl(CONTROL.scratchRow + 16 * i, vector, 'v128'));
}

const parkedEntry = (index: Code): Code => op('i32.mul', index, i32(PARKED.bytes));
const parkedRun = (entry: Code): Code => access('i32.load', CONTROL.parked + PARKED.basicBlock, entry);
const parkedMask = (entry: Code): Code => access('i64.load', CONTROL.parked + PARKED.mask, entry);
const earlier = (a: Code, b: Code): Code => select(op('i32.lt_s', a, b), a, b);

/** An insertion into the sorted list, which merges lanes that wait at the same run. */
function park(scope: FunctionScope): Code {
  const [run, lanes] = scope.parameters;
  const [end, gap, below] = Array.from({ length: 3 }, () => scope.local('i32'));
  const step = i32(PARKED.bytes);
  return [
    writeControl(CONTROL.limit, earlier(run.get, readControl(CONTROL.limit))),
    end.set(parkedEntry(readControl(CONTROL.parkedCount))),
    gap.set(end.get),
    scope.block((found) =>
      scope.loop((again) => [
        scope.brIf(found, op('i32.eqz', gap.get)),
        below.set(op('i32.sub', gap.get, step)),
        scope.brIf(found, op('i32.gt_s', parkedRun(below.get), run.get)),
        scope.if(op('i32.eq', parkedRun(below.get), run.get), () =>
          returnWith(
            access(
              'i64.store',
              CONTROL.parked + PARKED.mask,
              below.get,
              op('i64.or', parkedMask(below.get), lanes.get),
            ),
          ),
        ),
        gap.set(below.get),
        scope.br(again),
      ]),
    ),
    scope.loop((again) =>
      scope.if(op('i32.gt_u', end.get, gap.get), () => [
        below.set(op('i32.sub', end.get, step)),
        access('v128.store', CONTROL.parked, end.get, access('v128.load', CONTROL.parked, below.get)),
        end.set(below.get),
        scope.br(again),
      ]),
    ),
    access('i64.store', CONTROL.parked + PARKED.mask, gap.get, lanes.get),
    access('i32.store', CONTROL.parked + PARKED.basicBlock, gap.get, run.get),
    writeControl(CONTROL.parkedCount, op('i32.add', readControl(CONTROL.parkedCount), i32(1))),
  ];
}

function meet(scope: FunctionScope, parkIndex: number): Code {
  const count = scope.local('i32');
  const top = parkedEntry(count.get);
  const outerLimit = readControl(CONTROL.outerLimit);
  const nextRun = parkedRun(op('i32.sub', top, select(count.get, i32(PARKED.bytes), i32(0))));
  return [
    call(parkIndex, scope.parameters[0].get, MASK),
    count.set(op('i32.sub', readControl(CONTROL.parkedCount), i32(1))),
    writeControl(CONTROL.parkedCount, count.get),
    writeControl(CONTROL.mask, parkedMask(top), 'i64'),
    writeControl(CONTROL.limit, select(count.get, earlier(nextRun, outerLimit), outerLimit)),
    parkedRun(top),
  ];
}
