/* Ways to go over the lanes of a warp, four at a time. */
import type { Width } from '../../../isa/operands.ts';
import { firstLanes } from '../../../support/masks.ts';
import { CONTROL, readControl, VECTOR_LANES } from '../control.ts';
import { access, type Code, type FunctionScope, i32, i64, op } from '../wasm.ts';
import { int } from './integers.ts';

export const RUNNING = readControl(CONTROL.mask, 'i64');
export const lowestLane = (mask: Code): Code => int.low(op('i64.ctz', mask));

/** The four lanes that one round of a lane loop handles. */
export class LaneVector {
  /**
   * The first of them is `known` + `varying` / 4.
   * @param active has all ones in those that are on. Without it, all four are.
   */
  constructor(
    readonly known: number,
    private readonly varying?: Code,
    readonly active?: Code,
  ) {}

  get firstLane(): Code {
    return this.varying ? int.add(int.shr(this.varying, 2), this.known) : i32(this.known);
  }

  /** Their slots in the row at `row` + `offset`: one vector if it is 32 bits wide, else two. */
  load(row: Code, offset: number, width: Width): Code[] {
    return this.offsets(offset, width).map((at) => access('v128.load', at, this.address(row, width)));
  }

  /** Leaves the slots of the lanes that are off. */
  store(row: Code, offset: number, vectors: readonly Code[]): Code {
    const width = vectors.length === 1 ? 32 : 64;
    return storeVectors(this.address(row, width), this.offsets(offset, width)[0], vectors, this.active);
  }

  /** One lane's word in a row of 32-bit values. */
  word(offset: number, lane: number): Code {
    return int.load(offset + 4 * (this.known + lane), this.varying ?? i32(0));
  }

  /** Zero in the lanes that are off. */
  masked(vector: Code): Code {
    return this.active ? op('v128.and', vector, this.active) : vector;
  }

  /** `others` in the lanes that are off. */
  blended(vector: Code, others: Code): Code {
    return this.active ? op('v128.bitselect', vector, others, this.active) : vector;
  }

  /** As part of a 64-bit mask, the lanes in which `truth` has all ones. */
  votes(truth: Code): Code {
    return op('i64.shl', op('i64.extend_i32_u', op('i32x4.bitmask', truth)), op('i64.extend_i32_u', this.firstLane));
  }

  get unmasked(): LaneVector {
    return new LaneVector(this.known, this.varying);
  }

  private address(row: Code, width: Width): Code {
    if (!this.varying) return row;
    return int.add(row, width === 32 ? this.varying : int.shl(this.varying, 1));
  }

  private offsets(offset: number, width: Width): number[] {
    const first = offset + (this.known * width) / 8;
    return width === 32 ? [first] : [first, first + 16];
  }
}

type Body = (vector: LaneVector) => Code;

/** Loops from the first vector that has a lane of `mask` to the last. The mask is never empty. */
export function forActiveVectors(scope: FunctionScope, mask: Code, body: Body): Code {
  const rest = scope.local('i64');
  const offset = scope.local('i32');
  const active = scope.local('v128');
  const firstLane = op('i64.and', op('i64.ctz', mask), i64(~3n));
  return [
    rest.set(op('i64.shr_u', mask, firstLane)),
    offset.set(int.shl(int.low(firstLane), 2)),
    scope.loop((again) => [
      active.set(access('v128.load', CONTROL.vectorMasks, int.shl(int.and(int.low(rest.get), 15), 4))),
      body(new LaneVector(0, offset.get, active.get)),
      offset.set(int.add(offset.get, 16)),
      rest.set(op('i64.shr_u', rest.get, i64(4n))),
      scope.brIf(again, op('i64.ne', rest.get, i64(0n))),
    ]),
  ];
}

/** For a warp whose lanes are all on. Each round of the loop handles `unroll` vectors, which must divide their number. */
export function forAllVectors(scope: FunctionScope, lanes: number, body: Body, unroll = lanes / VECTOR_LANES): Code {
  const round = (offset?: Code): Code =>
    Array.from({ length: unroll }, (_, i) => body(new LaneVector(VECTOR_LANES * i, offset)));
  if (unroll * VECTOR_LANES === lanes) return round();
  const offset = scope.local('i32');
  return [
    offset.set(i32(0)),
    scope.loop((again) => [
      round(offset.get),
      offset.set(int.add(offset.get, 16 * unroll)),
      scope.brIf(again, int.ne(offset.get, 4 * lanes)),
    ]),
  ];
}

/** `whole` if the mask has every lane and those fill their vectors, else `partial`. */
export function ifWholeWarp(
  scope: FunctionScope,
  lanes: number,
  mask: Code,
  whole: () => Code,
  partial: () => Code,
): Code {
  return lanes % VECTOR_LANES === 0 ? scope.if(op('i64.eq', mask, i64(firstLanes(lanes))), whole, partial) : partial();
}

/** Whichever of the two loops fits the mask. */
export const forVectors = (scope: FunctionScope, lanes: number, mask: Code, body: Body): Code =>
  ifWholeWarp(
    scope,
    lanes,
    mask,
    () => forAllVectors(scope, lanes, body),
    () => forActiveVectors(scope, mask, body),
  );

/** One lane after another, in ascending order. */
export function forEachLane(scope: FunctionScope, mask: Code, body: (lane: Code) => Code): Code {
  const rest = scope.local('i64');
  const lane = scope.local('i32');
  return [
    rest.set(mask),
    scope.loop((again) => [
      lane.set(lowestLane(rest.get)),
      body(lane.get),
      rest.set(op('i64.and', rest.get, op('i64.sub', rest.get, i64(1n)))),
      scope.brIf(again, op('i64.ne', rest.get, i64(0n))),
    ]),
  ];
}

/** Stretches a vector of four lane masks over the two vectors that hold four 64-bit values. */
export const widenMask = (mask: Code): Code[] => [op('i64x2.extend_low_s', mask), op('i64x2.extend_high_s', mask)];

/** Stores four lanes' values, of one vector or two, in the lanes of `active`; or in all if that is not given. */
export function storeVectors(address: Code, offset: number, vectors: readonly Code[], active?: Code): Code {
  const masks = active !== undefined && (vectors.length === 1 ? [active] : widenMask(active));
  return vectors.map((vector, half) => {
    const at = offset + 16 * half;
    const value = masks ? op('v128.bitselect', vector, access('v128.load', at, address), masks[half]) : vector;
    return access('v128.store', at, address, value);
  });
}
