import type { OperatorName, TypeName } from '../../../collectives/algorithms/operators.ts';
import { ELEMENTS, isFloat, type Numeric, viewOf } from '../../../scenario/data/elements.ts';

/** A call, as all of a team's members make it. */
export interface CallSpec {
  readonly kind: string;
  readonly root?: number;
  /** In one rank's block. */
  readonly bytes?: number;
  readonly type?: TypeName;
  readonly operator?: OperatorName;
}

/** Their sums and products are exact in any order. */
const FLOATS = [-2, -1, 0.5, 1, 2];

/** @param draw gives a number below its argument. */
export function inputFor({ type }: CallSpec, length: number, draw: (limit: number) => number): Uint8Array {
  if (!type || !isFloat(type)) return Uint8Array.from({ length }, () => draw(256));
  const bytes = new Uint8Array(length);
  const { size, set } = ELEMENTS[type];
  for (let offset = 0; offset < length; offset += size) set(viewOf(bytes), offset, FLOATS[draw(FLOATS.length)]);
  return bytes;
}

/** Exact on bigints, and on those floats. */
const EXACT: Readonly<Record<OperatorName, (a: bigint, b: bigint) => bigint>> = {
  add: (a, b) => a + b,
  multiply: (a, b) => a * b,
  min: (a, b) => [a, b][Number(b < a)],
  max: (a, b) => [a, b][Number(b > a)],
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};

function reduced({ type = 'i32', operator = 'add' }: CallSpec, sources: readonly Uint8Array[]): Uint8Array {
  const { size, get, set } = ELEMENTS[type];
  const result = new Uint8Array(sources[0].length);
  const widen = (value: Numeric): bigint => (isFloat(type) ? (value as bigint) : BigInt(value));
  for (let offset = 0; offset < result.length; offset += size) {
    const total = sources.map((source) => widen(get(viewOf(source), offset))).reduce(EXACT[operator]);
    set(viewOf(result), offset, size === 4 && !isFloat(type) ? Number(BigInt.asUintN(32, total)) : total);
  }
  return result;
}

/** What each member's destination must hold, worked out with no message and no tree. */
export function resultsOf(spec: CallSpec, sources: readonly Uint8Array[]): number[][] {
  const { kind, root = 0, bytes = 0 } = spec;
  const block = (source: Uint8Array, index: number): Uint8Array => source.subarray(index * bytes, (index + 1) * bytes);
  const total = kind.startsWith('reduce') ? [reduced(spec, sources)] : [];
  return sources.map((_, rank) => {
    const blocks: Record<string, readonly Uint8Array[] | undefined> = {
      broadcast: [sources[root]],
      scatter: [block(sources[root], rank)],
      gather: rank === root ? sources : [],
      gatherAll: sources,
      exchange: sources.map((source) => block(source, rank)),
      reduceToOne: rank === root ? total : [],
      reduceToAll: total,
    };
    return blocks[kind]?.flatMap((part) => [...part]) ?? [];
  });
}
