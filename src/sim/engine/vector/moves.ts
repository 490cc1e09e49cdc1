/* Moves the bytes of loads and stores: whole vectors where lanes are neighbours in memory, else one lane at a time. */
import type { AccessSize } from '../../../isa/instructions.ts';
import { CONTROL, VECTOR_LANES } from '../control.ts';
import { access, type Code, type FunctionScope, i32, i32x4, loadBytes, op, shuffleWords, storeBytes } from '../wasm.ts';
import { int } from './integers.ts';
import {
  forActiveVectors,
  forAllVectors,
  forEachLane,
  ifWholeWarp,
  type LaneVector,
  storeVectors,
} from './lane-loop.ts';
import { highWords, lowWords, splat32 } from './lowering.ts';
import type { Translation } from './translation.ts';

/** What a store writes: the row at an address, or one value in all lanes. */
export type Source = { readonly row: Code } | { readonly value: Code };

const LANE_LOADS = {
  1: 'v128.load8_lane',
  2: 'v128.load16_lane',
  4: 'v128.load32_lane',
  8: 'v128.load64_lane',
} as const;
const ZERO = 16;

/** Picks bytes of a vector. ZERO picks a zero. */
const pickBytes = (vector: Code, picks: readonly number[]): Code => [
  op('i8x16.shuffle', vector, splat32(0)),
  Array.from({ length: 16 }, (_, i) => picks[i] ?? ZERO),
];

/** Four neighbouring elements, as a register holds them. */
function readNeighbours(size: AccessSize, address: Code): Code[] {
  if (size === 8) return [0, 16].map((offset) => access('v128.load', offset, address));
  if (size === 4) return [access('v128.load', 0, address)];
  if (size === 2) return [access('v128.load16x4_u', 0, address)];
  const picks = [0, 1, 2, 3].flatMap((byte) => [byte, ZERO, ZERO, ZERO]);
  return [pickBytes(access('v128.load32_zero', 0, address), picks)];
}

function writeNeighbours(size: AccessSize, address: Code, vectors: readonly Code[], active?: Code): Code {
  if (size >= 4) return storeVectors(address, 0, vectors, active);
  const whole = active ? op('v128.bitselect', vectors[0], readNeighbours(size, address)[0], active) : vectors[0];
  const packed = pickBytes(whole, size === 1 ? [0, 4, 8, 12] : [0, 1, 4, 5, 8, 9, 12, 13]);
  return [access(size === 1 ? 'v128.store32_lane' : 'v128.store64_lane', 0, address, packed), 0];
}

function readBroadcast(size: AccessSize, address: Code): Code[] {
  if (size === 8) return [0, 1].map(() => access('v128.load64_splat', 0, address));
  return [size === 4 ? access('v128.load32_splat', 0, address) : op('i32x4.splat', loadBytes(size, 0, address))];
}

/** From CONTROL.addresses. Narrow elements land in the low end of a zeroed word. */
function gather(size: AccessSize, vector: LaneVector, offset: number): Code[] {
  const slotsPerLane = Math.max(1, 4 / size);
  const fill = (lanes: number[]): Code =>
    lanes.reduce(
      (filled: Code, lane, i) => [
        access(LANE_LOADS[size], offset, vector.word(CONTROL.addresses, lane), filled),
        i * slotsPerLane,
      ],
      splat32(0),
    );
  return size === 8 ? [fill([0, 1]), fill([2, 3])] : [fill([0, 1, 2, 3])];
}

function vectorsOf(source: Source, size: AccessSize, vector: LaneVector): Code[] {
  if ('row' in source) return vector.load(source.row, 0, size === 8 ? 64 : 32);
  return size === 8 ? [0, 1].map(() => op('i64x2.splat', source.value)) : [op('i32x4.splat', source.value)];
}

function forListedVectors({ scope, lanes, mask }: Translation, body: (vector: LaneVector) => Code): Code {
  return ifWholeWarp(
    scope,
    lanes,
    mask.get,
    () => forAllVectors(scope, lanes, body, lanes % 8 === 0 ? 2 : 1),
    () => forActiveVectors(scope, mask.get, body),
  );
}

/** For a pattern whose stride is zero or, if there is one element, its size. */
export function loadPattern(translation: Translation, size: AccessSize, rows: readonly Code[]): Code {
  const from = (read: typeof readNeighbours): Code =>
    translation.forVectors((vector, address) =>
      rows.map((row, i) => vector.store(row, 0, read(size, int.add(address, i * size)))),
    );
  if (rows.length > 1) return from(readBroadcast);
  return translation.scope.if(
    translation.shape.stride.get,
    () => from(readNeighbours),
    () => from(readBroadcast),
  );
}

/** Swaps the rows and columns of four vectors of four words. */
function transposed(scope: FunctionScope, vectors: readonly Code[]): { code: Code; results: Code[] } {
  const [inputs, pairs] = [0, 1].map(() => vectors.map(() => scope.local('v128')));
  const zip = (i: number): Code =>
    shuffleWords(inputs[i & 2].get, inputs[(i & 2) + 1].get, ...(i & 1 ? [2, 6, 3, 7] : [0, 4, 1, 5]));
  return {
    code: [inputs.map((input, i) => input.set(vectors[i])), pairs.map((pair, i) => pair.set(zip(i)))],
    results: vectors.map((_, i) =>
      shuffleWords(pairs[i >> 1].get, pairs[(i >> 1) + 2].get, ...(i & 1 ? [2, 3, 6, 7] : [0, 1, 4, 5])),
    ),
  };
}

/** Whether each lane moves a whole vector, as for a `float4`. */
const isQuad = (size: AccessSize, elements: readonly unknown[]): boolean =>
  size === 4 && elements.length === VECTOR_LANES;

export function loadListed(translation: Translation, size: AccessSize, rows: readonly Code[]): Code {
  return forListedVectors(translation, (vector) => {
    if (!isQuad(size, rows)) return rows.map((row, i) => vector.store(row, 0, gather(size, vector, i * size)));
    const byLane = rows.map((_, lane) => access('v128.load', 0, vector.word(CONTROL.addresses, lane)));
    const { code, results } = transposed(translation.scope, byLane);
    return [code, rows.map((row, i) => vector.store(row, 0, [results[i]]))];
  });
}

/** For a pattern whose stride is the element's size. It writes back what it read for the lanes that are off. */
export const storePattern = (translation: Translation, size: AccessSize, source: Source): Code =>
  translation.forVectors((vector, address) =>
    writeNeighbours(size, address, vectorsOf(source, size, vector), vector.active),
  );

/** Lanes store in ascending order, so the highest wins a conflict. */
export function storeListed(translation: Translation, size: AccessSize, sources: readonly Source[]): Code {
  const { scope, mask } = translation;
  if (isQuad(size, sources)) {
    // The lanes that are off store to the sink.
    return forListedVectors(translation, (vector) => {
      const { code, results } = transposed(
        scope,
        sources.map((source) => vectorsOf(source, size, vector)[0]),
      );
      return [
        code,
        results.map((result, lane) => access('v128.store', 0, vector.word(CONTROL.addresses, lane), result)),
      ];
    });
  }
  const slotSize = size === 8 ? 8 : 4;
  return forEachLane(scope, mask.get, (lane) =>
    sources.map((source, i) => {
      const value =
        'row' in source ? loadBytes(slotSize, 0, int.add(source.row, int.mul(lane, slotSize))) : source.value;
      return storeBytes(size, i * size, int.load(CONTROL.addresses, int.shl(lane, 2)), value);
    }),
  );
}

/** The lanes whose store would change memory, as a mask. `isListed` says which of the two ways above it takes. */
export function changedLanes(
  translation: Translation,
  size: AccessSize,
  sources: readonly Source[],
  isListed: Code,
): Code {
  const { scope, mask } = translation;
  const changed = scope.local('i64');
  const note = (vector: LaneVector, source: Source, held: readonly Code[]): Code => {
    const differences = vectorsOf(source, size, vector).map((value, i) => op('v128.xor', value, held[i]));
    const joined = size === 8 ? op('v128.or', lowWords(differences), highWords(differences)) : differences[0];
    const stored = size < 4 ? op('i32x4.shl', joined, i32(32 - 8 * size)) : joined;
    return changed.set(op('i64.or', changed.get, vector.votes(op('i32x4.ne', stored, i32x4(0, 0, 0, 0)))));
  };
  return [
    scope.if(
      isListed,
      () =>
        forListedVectors(translation, (vector) =>
          sources.map((source, i) => note(vector, source, gather(size, vector, i * size))),
        ),
      () => translation.forVectors((vector, address) => note(vector, sources[0], readNeighbours(size, address))),
    ),
    op('i64.and', changed.get, mask.get),
  ];
}
