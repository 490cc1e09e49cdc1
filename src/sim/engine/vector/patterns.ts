/*
 * Finds the pattern in a row of addresses. Most are a base and a stride, or several such rows of lanes a fixed pitch
 * apart, as in a block of 16 by 16 threads. The first few lanes give a guess, and one pass over the row checks it.
 * After that, bounds, alignment and events cost a few scalar operations for the whole warp.
 */
import type { Width } from '../../../isa/operands.ts';
import { CONTROL, LINEAR, SCATTERED, VECTOR_LANES } from '../control.ts';
import {
  access,
  type Code,
  type FunctionScope,
  i32,
  i32x4,
  i64,
  op,
  returnWith,
  shuffleWords,
  type WasmLocal,
} from '../wasm.ts';
import type { Helper } from './helpers.ts';
import { int } from './integers.ts';
import { forActiveVectors, forAllVectors, ifWholeWarp, type LaneVector, lowestLane, RUNNING } from './lane-loop.ts';
import { highWords, lowWords } from './lowering.ts';

/** What is known of one row, for the running lanes. It is in the program's addresses, before any offset. */
export enum PATTERN {
  /** The lowest address, 64 bits, and how far above it the highest is. That is 2^32 - 1 if they are in different regions. */
  lowest = 0,
  span = 8,
  /** The bits that are set in any lane's distance from the lowest. */
  distanceBits = 12,
  /** The low word of lane 0's address, and the rest as in a batch. */
  base = 16,
  stride = 20,
  pitch = 24,
  rowLanes = 28,
  /** Each lane's low word, where there is no pattern. */
  words = 32,
  bytes = 320,
}

export const PATTERN_COUNT = 8;
export const patternAt = (slot: number): number => CONTROL.patterns + slot * PATTERN.bytes;

/** These keep a pattern's extent well inside 32 bits. */
const MAX_STRIDE = 2 ** 23;
const MAX_PITCH = 2 ** 26;
const ROW_LANES = [32, 16, 8];

/** The address of a lane is `base + stride * (lane % rowLanes) + pitch * floor(lane / rowLanes)`. */
export interface Shape {
  readonly stride: WasmLocal;
  readonly pitch: WasmLocal;
  readonly rowLanes: WasmLocal;
}

export const newShape = (scope: FunctionScope): Shape => ({
  stride: scope.local('i32'),
  pitch: scope.local('i32'),
  rowLanes: scope.local('i32'),
});

export const splat = (value: Code): Code => op('i32x4.splat', value);
export const multiples = (stride: Code): Code => op('i32x4.mul', splat(stride), i32x4(0, 1, 2, 3));

/** In a whole warp, the distance to a vector's first lane from that of the vector before. */
export function stepTo({ known }: LaneVector, { stride, pitch, rowLanes }: Shape): Code {
  const boundary = known & -known;
  const inRow = int.shl(stride.get, 2);
  if (boundary === VECTOR_LANES) return inRow;
  const toNextRow = int.sub(pitch.get, int.mul(stride.get, int.sub(rowLanes.get, VECTOR_LANES)));
  return int.choose(int.below(boundary, rowLanes.get), inRow, toNextRow);
}

/** (row, pattern): fills the pattern. */
export const classify = (width: Width): Helper => ({
  name: `classify ${width}`,
  type: { parameters: ['i32', 'i32'] },
  emit: (scope, { lanes }) => new Classifier(scope, width, lanes).emit(),
});

class Classifier {
  private readonly row: Code;
  private readonly pattern: Code;
  private readonly shape: Shape;
  private readonly mask: WasmLocal;

  constructor(
    private readonly scope: FunctionScope,
    private readonly width: Width,
    private readonly lanes: number,
  ) {
    [this.row, this.pattern] = scope.parameters.map(({ get }) => get);
    this.shape = newShape(scope);
    this.mask = scope.local('i64');
  }

  emit(): Code {
    const { scope, mask } = this;
    return [
      mask.set(RUNNING),
      ifWholeWarp(
        scope,
        this.lanes,
        mask.get,
        () => this.wholeWarp(),
        () => this.someLanes(),
      ),
      this.scattered(),
    ];
  }

  private wholeWarp(): Code {
    const { scope, lanes } = this;
    const { stride, pitch, rowLanes } = this.shape;
    const [extent, height, rows] = [scope.local('i32'), scope.local('i32'), scope.local('i32')];
    const distance = (lane: number): Code => int.sub(this.wordOf(i32(lane)), this.wordOf(i32(0)));
    const guessRows = (length: number): Code =>
      scope.if(int.ne(distance(length), int.mul(stride.get, length)), () => [
        rowLanes.set(i32(length)),
        pitch.set(distance(length)),
        extent.set(int.mul(stride.get, length - 1)),
        rows.set(i32(lanes / length - 1)),
      ]);
    return scope.block((noPattern) => [
      stride.set(distance(1)),
      scope.brIf(noPattern, int.or(int.ne(distance(2), int.shl(stride.get, 1)), exceeds(stride.get, MAX_STRIDE))),
      rowLanes.set(i32(LINEAR)),
      extent.set(int.mul(stride.get, lanes - 1)),
      ROW_LANES.filter((length) => length < lanes && lanes % length === 0).map(guessRows),
      scope.brIf(noPattern, exceeds(pitch.get, MAX_PITCH)),
      scope.brIf(noPattern, this.differs()),
      height.set(int.mul(pitch.get, rows.get)),
      this.found(
        i32(0),
        int.add(int.min(extent.get, 0), int.min(height.get, 0)),
        int.add(int.abs(extent.get), int.abs(height.get)),
      ),
    ]);
  }

  /** Whether any lane of a whole warp is not where the guess puts it. */
  private differs(): Code {
    const { scope, width, shape } = this;
    const differences = scope.local('v128');
    const expected = Array.from({ length: width / 32 }, () => scope.local('v128'));
    const strides = scope.local('v128');
    const add = width === 32 ? 'i32x4.add' : 'i64x2.add';
    const spread = (step: Code): Code => (width === 32 ? splat(step) : op('i64x2.splat', op('i64.extend_i32_s', step)));
    const first = access(`v128.load${width}_splat`, 0, this.row);
    const starts =
      width === 32 ? [strides.get] : [op('i64x2.extend_low_s', strides.get), op('i64x2.extend_high_s', strides.get)];
    return [
      strides.set(multiples(shape.stride.get)),
      expected.map((vector, i) => vector.set(op(add, first, starts[i]))),
      forAllVectors(scope, this.lanes, (vector) =>
        vector
          .load(this.row, 0, width)
          .map((actual, i) => [
            vector.known === 0 ? [] : expected[i].set(op(add, expected[i].get, spread(stepTo(vector, shape)))),
            differences.set(op('v128.or', differences.get, op('v128.xor', actual, expected[i].get))),
          ]),
      ),
      op('v128.any_true', differences.get),
    ];
  }

  /** Only a linear pattern is looked for, from the first two lanes that are on. */
  private someLanes(): Code {
    const { scope, mask, width } = this;
    const { stride, rowLanes } = this.shape;
    const [first, second, extent] = [scope.local('i32'), scope.local('i32'), scope.local('i32')];
    const [differences, strides] = [scope.local('v128'), scope.local('v128')];
    const lastLane = int.sub(63, int.low(op('i64.clz', mask.get)));
    const check = (vector: LaneVector): Code => {
      const distance = int.mul(stride.get, int.sub(vector.firstLane, first.get));
      const expected = op('i32x4.add', splat(int.add(this.wordOf(first.get), distance)), strides.get);
      const { lows, strays } = this.read(vector, first.get);
      const wrong = op('v128.xor', lows, expected);
      return differences.set(
        op('v128.or', differences.get, vector.masked(width === 32 ? wrong : op('v128.or', wrong, strays))),
      );
    };
    return scope.block((noPattern) => [
      first.set(lowestLane(mask.get)),
      second.set(lowestLane(op('i64.and', mask.get, op('i64.sub', mask.get, i64(1n))))),
      rowLanes.set(i32(LINEAR)),
      scope.if(int.eq(second.get, 64), () => this.found(first.get, i32(0), i32(0))),
      stride.set(int.sub(this.wordOf(second.get), this.wordOf(first.get))),
      scope.if(int.ne(second.get, int.add(first.get, 1)), () =>
        stride.set(int.div(stride.get, int.sub(second.get, first.get))),
      ),
      scope.brIf(noPattern, exceeds(stride.get, MAX_STRIDE)),
      strides.set(multiples(stride.get)),
      forActiveVectors(scope, mask.get, check),
      scope.brIf(noPattern, op('v128.any_true', differences.get)),
      extent.set(int.mul(stride.get, int.sub(lastLane, first.get))),
      // The low words may have wrapped round while the high words stayed.
      scope.brIf(noPattern, int.ne(int.less(extent.get, 0), int.below(this.wordOf(lastLane), this.wordOf(first.get)))),
      this.found(first.get, int.min(extent.get, 0), int.abs(extent.get)),
    ]);
  }

  /** Returns with the shape as it stands. `below` is the lowest address less that of `lane`. */
  private found(lane: Code, below: Code, span: Code): Code {
    const { pattern } = this;
    const { stride, pitch, rowLanes } = this.shape;
    return returnWith([
      access('i64.store', PATTERN.lowest, pattern, op('i64.add', this.addressOf(lane), op('i64.extend_i32_s', below))),
      int.store(PATTERN.span, pattern, span),
      int.store(PATTERN.distanceBits, pattern, int.or(stride.get, pitch.get)),
      int.store(PATTERN.base, pattern, int.sub(this.wordOf(lane), int.mul(stride.get, lane))),
      int.store(PATTERN.stride, pattern, stride.get),
      int.store(PATTERN.pitch, pattern, pitch.get),
      int.store(PATTERN.rowLanes, pattern, rowLanes.get),
    ]);
  }

  private scattered(): Code {
    const { scope, pattern, mask } = this;
    const [leader, words, least, most, bits, foreign] = Array.from({ length: 6 }, () => scope.local('v128'));
    const [first, lowest] = [scope.local('i32'), scope.local('i32')];
    const highWord = op('i64.and', this.addressOf(first.get), i64(-1n << 32n));
    const gather = (vector: LaneVector): Code => {
      const { lows, strays } = this.read(vector, first.get);
      return [
        words.set(vector.blended(lows, leader.get)),
        vector.unmasked.store(pattern, PATTERN.words, [words.get]),
        least.set(op('i32x4.min_u', least.get, words.get)),
        most.set(op('i32x4.max_u', most.get, words.get)),
        bits.set(op('v128.or', bits.get, op('v128.xor', words.get, leader.get))),
        this.width === 32 ? [] : foreign.set(op('v128.or', foreign.get, vector.masked(strays))),
      ];
    };
    return [
      first.set(lowestLane(mask.get)),
      [leader, least, most].map((vector) => vector.set(splat(this.wordOf(first.get)))),
      ifWholeWarp(
        scope,
        this.lanes,
        mask.get,
        () => forAllVectors(scope, this.lanes, gather),
        () => forActiveVectors(scope, mask.get, gather),
      ),
      lowest.set(across('i32x4.min_u', least)),
      access('i64.store', PATTERN.lowest, pattern, op('i64.or', highWord, op('i64.extend_i32_u', lowest.get))),
      int.store(
        PATTERN.span,
        pattern,
        int.choose(op('v128.any_true', foreign.get), -1, int.sub(across('i32x4.max_u', most), lowest.get)),
      ),
      int.store(PATTERN.distanceBits, pattern, across('v128.or', bits)),
      int.store(PATTERN.rowLanes, pattern, SCATTERED),
    ];
  }

  /** Four lanes' low words, and a vector that is not zero where their high words differ from that of `leader`. */
  private read(vector: LaneVector, leader: Code): { lows: Code; strays: Code } {
    const vectors = vector.load(this.row, 0, this.width);
    if (this.width === 32) return { lows: vectors[0], strays: [] };
    const high = access('v128.load32_splat', 4, this.slotOf(leader));
    return { lows: lowWords(vectors), strays: op('v128.xor', highWords(vectors), high) };
  }

  private slotOf(lane: Code): Code {
    return int.add(this.row, int.mul(lane, this.width / 8));
  }

  private wordOf(lane: Code): Code {
    return int.load(0, this.slotOf(lane));
  }

  private addressOf(lane: Code): Code {
    return access(this.width === 32 ? 'i64.load32_u' : 'i64.load', 0, this.slotOf(lane));
  }
}

const exceeds = (value: Code, magnitude: number): Code => int.atLeast(int.add(value, magnitude), 2 * magnitude);

/** Combines the four words of a vector, which is overwritten. */
function across(name: 'i32x4.min_u' | 'i32x4.max_u' | 'v128.or', vector: WasmLocal): Code {
  const fold = (...order: number[]): Code => op(name, vector.get, shuffleWords(vector.get, vector.get, ...order));
  return [vector.set(fold(2, 3, 0, 1)), op('i32x4.extract_lane', fold(1, 0, 3, 2)), 0];
}
