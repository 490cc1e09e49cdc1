import { MAX_PAGES } from '../memory/arena.ts';

/** Bytes of WebAssembly, nested freely so that expressions compose without copying. */
export type Code = number | Uint8Array | readonly Code[];
export type WasmType = 'i32' | 'i64' | 'f32' | 'f64' | 'v128';

export interface WasmFunctionType {
  readonly parameters: readonly WasmType[];
  readonly result?: WasmType;
}

const TYPE_CODES: Record<WasmType, number> = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b };

function unsigned(value: number): Code {
  return value < 0x80 ? value : [(value & 0x7f) | 0x80, unsigned(value >>> 7)];
}

function signed32(value: number): Code {
  return value >= -64 && value < 64 ? value & 0x7f : [(value & 0x7f) | 0x80, signed32(value >> 7)];
}

function signed64(value: bigint): Code {
  const low = Number(value & 0x7fn);
  return value >= -64n && value < 64n ? low : [low | 0x80, signed64(value >> 7n)];
}

const INTEGER_COMPARISONS = 'eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u';
const INTEGER_ARITHMETIC = 'clz ctz popcnt add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u rotl rotr';
const FLOAT_COMPARISONS = 'eq ne lt gt le ge';
const FLOAT_ARITHMETIC = 'abs neg - sqrt add sub mul div min max pmin pmax';
const SATURATING = 'trunc_sat_f32_s trunc_sat_f32_u trunc_sat_f64_s trunc_sat_f64_u';
const MISC = 0xfc;
const SIMD = 0xfd;
const ATOMIC = 0xfe;

/** Runs of consecutive opcodes in the specification: the type, the first number, the names, and any prefix byte. */
const OPCODE_RUNS: readonly (readonly [string, number, string, number?])[] = [
  ['i32', 0x28, 'load'],
  ['i64', 0x29, 'load'],
  ['i32', 0x2d, 'load8_u - load16_u'],
  ['i32', 0x36, 'store'],
  ['i64', 0x37, 'store'],
  ['i32', 0x3a, 'store8 store16'],
  ['i32', 0x45, `eqz ${INTEGER_COMPARISONS}`],
  ['i64', 0x50, `eqz ${INTEGER_COMPARISONS}`],
  ['f32', 0x5b, 'eq'],
  ['f64', 0x61, 'eq'],
  ['i32', 0x67, INTEGER_ARITHMETIC],
  ['i64', 0x79, INTEGER_ARITHMETIC],
  ['f32', 0x92, 'add sub - - min max'],
  ['f64', 0xa0, 'add sub - - min max'],
  ['i32', 0xa7, 'wrap_i64'],
  ['i64', 0xac, 'extend_i32_s extend_i32_u'],
  ['f32', 0xb4, 'convert_i64_s convert_i64_u'],
  ['f32', 0xb6, 'demote_f64'],
  ['f64', 0xbb, 'promote_f32'],
  ['f64', 0xb9, 'convert_i64_s convert_i64_u'],
  ['i32', 0xbc, 'reinterpret'],
  ['i64', 0xbd, 'reinterpret'],
  ['f32', 0xbe, 'reinterpret'],
  ['f64', 0xbf, 'reinterpret'],
  ['i64', 4, SATURATING, MISC],
  ['v128', 0, 'load - - - - - - - - load32_splat load64_splat store const', SIMD],
  ['i8x16', 13, 'shuffle', SIMD],
  ['i32x4', 17, 'splat - - - - - - - - - extract_lane replace_lane', SIMD],
  ['i64x2', 18, 'splat - - - - - - - - - - extract_lane replace_lane', SIMD],
  ['f32x4', 19, 'splat - - - - - - - - - - - extract_lane replace_lane', SIMD],
  ['f64x2', 20, 'splat - - - - - - - - - - - - extract_lane replace_lane', SIMD],
  ['i32x4', 55, INTEGER_COMPARISONS, SIMD],
  ['f32x4', 65, FLOAT_COMPARISONS, SIMD],
  ['f64x2', 71, FLOAT_COMPARISONS, SIMD],
  ['v128', 77, 'not and andnot or xor bitselect any_true load8_lane load16_lane load32_lane load64_lane', SIMD],
  ['f32x4', 94, 'demote_f64x2_zero', SIMD],
  ['f64x2', 95, 'promote_low_f32x4', SIMD],
  ['f32x4', 103, 'ceil floor trunc nearest', SIMD],
  ['f64x2', 116, 'ceil floor - - - - trunc', SIMD],
  ['f64x2', 148, 'nearest', SIMD],
  ['i32x4', 160, 'abs neg - all_true bitmask', SIMD],
  ['i32x4', 171, 'shl shr_s shr_u add - - sub - - - mul min_s min_u max_s max_u', SIMD],
  ['i64x2', 192, 'abs', SIMD],
  ['i64x2', 199, 'extend_low_s extend_high_s extend_low_u extend_high_u shl shr_s shr_u add - - sub', SIMD],
  ['i64x2', 213, 'mul eq ne lt_s gt_s le_s ge_s extmul_low_s extmul_high_s extmul_low_u extmul_high_u', SIMD],
  ['f32x4', 224, FLOAT_ARITHMETIC, SIMD],
  ['f64x2', 236, FLOAT_ARITHMETIC, SIMD],
  ['i32x4', 248, 'trunc_sat_f32_s trunc_sat_f32_u - - trunc_sat_f64_s trunc_sat_f64_u', SIMD],
  ['f32x4', 250, 'convert_s convert_u', SIMD],
  ['f64x2', 254, 'convert_s convert_u', SIMD],
  ['f32x4', 261, 'relaxed_madd', SIMD],
  ['f64x2', 263, 'relaxed_madd', SIMD],
];

const OPCODES = new Map<string, Code>(
  OPCODE_RUNS.flatMap(([type, first, names, prefix]) =>
    names.split(' ').map((name, i) => [`${type}.${name}`, prefix ? [prefix, unsigned(first + i)] : first + i]),
  ),
);

export function op(name: string, ...operands: Code[]): Code {
  const opcode = OPCODES.get(name);
  if (opcode === undefined) throw new Error(`no WebAssembly instruction is called ${name}`);
  return [operands, opcode];
}

/** A load or store at `offset` past its first operand. */
export const access = (name: string, offset: number, ...operands: Code[]): Code => [
  op(name, ...operands),
  0,
  unsigned(offset),
];

export const i32 = (value: number): Code => [0x41, signed32(value | 0)];
export const i64 = (value: bigint): Code => [0x42, signed64(BigInt.asIntN(64, value))];
export const i32x4 = (...words: number[]): Code => [op('v128.const'), ...new Uint8Array(Int32Array.from(words).buffer)];
export const select = (condition: Code, ifTrue: Code, ifFalse: Code): Code => [ifTrue, ifFalse, condition, 0x1b];
export const call = (index: number, ...args: Code[]): Code => [args, 0x10, unsigned(index)];
export const returnWith = (value: Code): Code => [value, 0x0f];
export const FENCE: Code = [ATOMIC, 0x03, 0x00];

const COMPARE_EXCHANGE = { 1: 0x4a, 2: 0x4b, 4: 0x48, 8: 0x49 };

/** Gives the old value. */
export function compareExchange(size: 1 | 2 | 4 | 8, address: Code, expected: Code, replacement: Code): Code {
  return [address, expected, replacement, ATOMIC, COMPARE_EXCHANGE[size], Math.log2(size), 0];
}

/** Picks four 32-bit words from two vectors; those of `b` are numbered 4 to 7. */
export function shuffleWords(a: Code, b: Code, ...words: number[]): Code {
  return [op('i8x16.shuffle', a, b), words.map((word) => [4 * word, 4 * word + 1, 4 * word + 2, 4 * word + 3])];
}

export interface WasmLocal {
  readonly get: Code;
  set(value: Code): Code;
}

/** The place that a branch goes to: the end of a block, or the start of a loop. */
export type Label = number;

const VOID = 0x40;
const END = 0x0b;

/** One function's locals and labels. A branch must be built inside the callbacks of the constructs around it. */
export class FunctionScope {
  readonly parameters: readonly WasmLocal[];
  readonly localTypes: WasmType[] = [];
  private depth = 0;

  constructor(type: WasmFunctionType) {
    this.parameters = type.parameters.map((_, index) => localAt(index));
  }

  local(type: WasmType): WasmLocal {
    return localAt(this.parameters.length + this.localTypes.push(type) - 1);
  }

  block(body: (end: Label) => Code): Code {
    return [0x02, VOID, this.nested(body), END];
  }

  loop(body: (start: Label) => Code): Code {
    return [0x03, VOID, this.nested(body), END];
  }

  if(condition: Code, then: () => Code, otherwise?: () => Code): Code {
    return [condition, 0x04, VOID, this.nested(then), otherwise ? [0x05, this.nested(otherwise)] : [], END];
  }

  br(label: Label): Code {
    return [0x0c, unsigned(this.depth - label)];
  }

  brIf(label: Label, condition: Code): Code {
    return [condition, 0x0d, unsigned(this.depth - label)];
  }

  /** Goes to case `index`. Cases fall through, and each can branch to the later ones. */
  switch(index: Code, count: number, body: (i: number, labelOf: (later: number) => Label) => Code): Code {
    const outer = this.depth;
    const cases = Array.from({ length: count }, (_, i) => i);
    const table = [index, 0x0e, unsigned(count - 1), cases.map(unsigned)];
    const bodies = cases.map((i) => {
      this.depth = outer + count - i - 1;
      return [END, body(i, (later) => outer + count - later)];
    });
    return [cases.map(() => [0x02, VOID]), table, bodies];
  }

  private nested(body: (label: Label) => Code): Code {
    const code = body(++this.depth);
    this.depth--;
    return code;
  }
}

function localAt(index: number): WasmLocal {
  return { get: [0x20, unsigned(index)], set: (value) => [value, 0x21, unsigned(index)] };
}

function flatten(code: Code): Uint8Array<ArrayBuffer> {
  let bytes = new Uint8Array(64);
  let length = 0;
  const reserve = (more: number): void => {
    const larger = new Uint8Array(2 * (length + more));
    larger.set(bytes);
    bytes = larger;
  };
  const append = (parts: readonly Code[]): void => {
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      if (typeof part === 'number') {
        if (length === bytes.length) reserve(1);
        bytes[length++] = part;
      } else if (part instanceof Uint8Array) {
        if (length + part.length > bytes.length) reserve(part.length);
        bytes.set(part, length);
        length += part.length;
      } else append(part);
    }
  };
  append([code]);
  return bytes.subarray(0, length);
}

const list = (items: readonly Code[] | Uint8Array): Code => [unsigned(items.length), items];
const sized = (code: Code): Code => list(flatten(code));
const text = (name: string): Code => list(new TextEncoder().encode(name));

/** A module that imports its memory and functions from `env`. Imports come before all definitions. */
export class ModuleBuilder {
  private readonly types = new Map<string, Code>();
  private readonly imports: Code[] = [];
  private readonly declarations: Code[] = [];
  private readonly bodies: Code[] = [];
  private readonly exports: Code[] = [];

  import(name: string, type: WasmFunctionType): number {
    return this.imports.push([text('env'), text(name), 0x00, this.typeIndex(type)]) - 1;
  }

  define(type: WasmFunctionType, body: (scope: FunctionScope) => Code, exportAs?: string): number {
    const scope = new FunctionScope(type);
    const code = body(scope);
    this.bodies.push(sized([list(scope.localTypes.map((local) => [1, TYPE_CODES[local]])), code, END]));
    const index = this.imports.length + this.declarations.push(this.typeIndex(type)) - 1;
    if (exportAs) this.exports.push([text(exportAs), 0x00, unsigned(index)]);
    return index;
  }

  compile(sharedMemory: boolean): WebAssembly.Module {
    const memory = [text('env'), text('memory'), 0x02, sharedMemory ? 0x03 : 0x01, 1, unsigned(MAX_PAGES)];
    const section = (id: number, items: readonly Code[]): Code => [id, sized(list(items))];
    const module = [
      [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(1, [...this.types.values()]),
      section(2, [memory, ...this.imports]),
      section(3, this.declarations),
      section(7, this.exports),
      section(10, this.bodies),
    ];
    return new WebAssembly.Module(flatten(module));
  }

  private typeIndex({ parameters, result }: WasmFunctionType): Code {
    const key = `${parameters}:${result}`;
    const codes = (types: readonly WasmType[]): Code => list(types.map((type) => TYPE_CODES[type]));
    if (!this.types.has(key)) this.types.set(key, [0x60, codes(parameters), codes(result ? [result] : [])]);
    return unsigned([...this.types.keys()].indexOf(key));
  }
}
