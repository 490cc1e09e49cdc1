import { CONTROL } from '../control.ts';
import { access, type Code, type FunctionScope, i32, i64, op } from '../wasm.ts';

/** The four lanes that one round of a lane loop handles. */
export interface LaneVector {
  /** The group's byte offset in a row of 32-bit values, and in one of 64-bit values. */
  readonly offset: Code;
  readonly wideOffset: Code;
  /** Which of its lanes are on: as four bits, and as a vector. */
  readonly bits: Code;
  readonly active: Code;
}

/** Loops from the first group that has a lane of `mask` to the last. The mask is never empty. */
export function forEachGroup(scope: FunctionScope, mask: Code, body: (group: LaneVector) => Code): Code {
  const rest = scope.local('i64');
  const offset = scope.local('i32');
  const firstLane = op('i64.and', op('i64.ctz', mask), i64(~3n));
  const bits = op('i32.and', op('i32.wrap_i64', rest.get), i32(15));
  const group: LaneVector = {
    offset: offset.get,
    wideOffset: op('i32.shl', offset.get, i32(1)),
    bits,
    active: access('v128.load', CONTROL.groupMasks, op('i32.shl', bits, i32(4))),
  };
  return [
    rest.set(op('i64.shr_u', mask, firstLane)),
    offset.set(op('i32.shl', op('i32.wrap_i64', firstLane), i32(2))),
    scope.loop((again) => [
      body(group),
      offset.set(op('i32.add', offset.get, i32(16))),
      rest.set(op('i64.shr_u', rest.get, i64(4n))),
      scope.brIf(again, op('i64.ne', rest.get, i64(0n))),
    ]),
  ];
}

/** Stretches a vector of four lane masks over the two vectors that hold four 64-bit values. */
export const widenMask = (mask: Code): Code[] => [op('i64x2.extend_low_s', mask), op('i64x2.extend_high_s', mask)];

/** Stores a group's value, of one vector or two, in the lanes of `active`; or in all if that is not given. */
export function storeGroup(address: Code, offset: number, vectors: readonly Code[], active?: Code): Code {
  const masks = active !== undefined && (vectors.length === 1 ? [active] : widenMask(active));
  return vectors.map((vector, half) => {
    const at = offset + 16 * half;
    const value = masks ? op('v128.bitselect', vector, access('v128.load', at, address), masks[half]) : vector;
    return access('v128.store', at, address, value);
  });
}
