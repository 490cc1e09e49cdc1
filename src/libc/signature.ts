import { float32, float64, type Width } from '../isa/operands.ts';
import type { Blocking } from '../sim/index.ts';
import type { HostCall } from './call.ts';

/** The C types that a host function can take and return, and the value that stands for each. */
export interface CValues {
  int: number;
  unsigned: number;
  long: bigint;
  /** `size_t`, `unsigned long` and their like. */
  size: bigint;
  /** Also a handle, a struct that is passed in memory, and the address of a variadic function's extra arguments. */
  pointer: bigint;
  float: number;
  double: number;
}

export type CType = keyof CValues;
/** A function that gives `never` ends its thread. */
export type CResultType = CType | 'void' | 'never';

type Arguments<Types extends readonly CType[]> = { -readonly [I in keyof Types]: CValues[Types[I]] };
// biome-ignore lint/suspicious/noConfusingVoidType: a body may end without a `return`.
type Returned<Type extends CResultType> = Type extends CType ? CValues[Type] | number : void;

/** A function of the host's libraries that is written in TypeScript. */
export interface DeclaredFunction {
  readonly result: CResultType;
  readonly parameters: readonly CType[];
  /** Takes and gives unsigned bits. */
  invoke(call: HostCall, args: readonly bigint[]): bigint | Blocking<bigint>;
}

/** By symbol. */
export type DeclaredFunctions = Readonly<Record<string, DeclaredFunction>>;

interface Coding<Value> {
  readonly width: Width;
  decode(bits: bigint): Value;
  encode(value: Value | number): bigint;
}

const integer = <Value extends number | bigint>(width: Width, decode: (bits: bigint) => Value): Coding<Value> => ({
  width,
  decode,
  encode: (value) => BigInt.asUintN(width, BigInt(value)),
});

const CODINGS: { readonly [Type in CType]: Coding<CValues[Type]> } = {
  int: integer(32, (bits) => Number(BigInt.asIntN(32, bits))),
  unsigned: integer(32, (bits) => Number(BigInt.asUintN(32, bits))),
  long: integer(64, (bits) => BigInt.asIntN(64, bits)),
  size: integer(64, (bits) => bits),
  pointer: integer(64, (bits) => bits),
  float: {
    width: 32,
    decode: (bits) => new Float32Array(BigUint64Array.of(bits).buffer)[0],
    encode: (value) => float32(value).bits,
  },
  double: {
    width: 64,
    decode: (bits) => new Float64Array(BigUint64Array.of(bits).buffer)[0],
    encode: (value) => float64(value).bits,
  },
};

export const registerWidthOf = (type: CType): Width => CODINGS[type].width;

/**
 * Gives a body its C prototype, from which the linker makes the function that the program calls. A body that may have
 * to wait is a generator.
 *
 *     const fseek = declare('int', ['pointer', 'long', 'int'], (call, stream, offset, whence) => …);
 */
export function declare<const Result extends CResultType, const Parameters extends readonly CType[]>(
  result: Result,
  parameters: Parameters,
  body: (call: HostCall, ...args: Arguments<Parameters>) => Returned<Result> | Blocking<Returned<Result>>,
): DeclaredFunction {
  const encode = (value: unknown): bigint =>
    result === 'void' || result === 'never' ? 0n : CODINGS[result as CType].encode(value as number);
  function* encodeWhenDone(code: Blocking<unknown>): Blocking<bigint> {
    return encode(yield* code);
  }
  return {
    result,
    parameters,
    invoke(call, args) {
      const values = parameters.map((type, i) => CODINGS[type].decode(args[i]));
      const outcome = body(call, ...(values as Arguments<Parameters>));
      return isBlocking(outcome) ? encodeWhenDone(outcome) : encode(outcome);
    },
  };
}

const isBlocking = (outcome: unknown): outcome is Blocking<unknown> =>
  typeof outcome === 'object' && outcome !== null && 'next' in outcome;
