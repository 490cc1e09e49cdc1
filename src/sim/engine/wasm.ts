/*
 * A small assembler for WebAssembly's binary format. Code is built as expressions, `op('i32.add', a, b)`, and flattened
 * to bytes once for each function.
 */
import { MAX_PAGES } from '../memory/arena.ts';
import { enableFeature } from './v8-features.ts';
import { ENCODINGS, type Mnemonic } from './wasm-opcodes.ts';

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

const MISC = 0xfc;
const ATOMIC = 0xfe;

const OPCODES = new Map<Mnemonic, Code>(
  [...ENCODINGS].map(([name, { prefix, opcode }]) => [name, prefix ? [prefix, unsigned(opcode)] : opcode]),
);

export const op = (name: Mnemonic, ...operands: Code[]): Code => [operands, OPCODES.get(name) as Code];

/** A load or store at `offset` past its first operand. */
export const access = (name: Mnemonic, offset: number, ...operands: Code[]): Code => [
  op(name, ...operands),
  0,
  unsigned(offset),
];

const LOADS = { 1: 'i32.load8_u', 2: 'i32.load16_u', 4: 'i32.load', 8: 'i64.load' } as const;
const STORES = { 1: 'i32.store8', 2: 'i32.store16', 4: 'i32.store', 8: 'i64.store' } as const;

/** An integer of `size` bytes, which is zero-extended to 32 bits if it is narrower. */
export const loadBytes = (size: 1 | 2 | 4 | 8, offset: number, address: Code): Code =>
  access(LOADS[size], offset, address);
export const storeBytes = (size: 1 | 2 | 4 | 8, offset: number, address: Code, value: Code): Code =>
  access(STORES[size], offset, address, value);

export const i32 = (value: number): Code => [0x41, signed32(value | 0)];
export const i64 = (value: bigint): Code => [0x42, signed64(BigInt.asIntN(64, value))];
export const f64 = (value: number): Code => [0x44, new Uint8Array(Float64Array.of(value).buffer)];
export const i32x4 = (...words: number[]): Code => [op('v128.const'), ...new Uint8Array(Int32Array.from(words).buffer)];
export const select = (condition: Code, ifTrue: Code, ifFalse: Code): Code => [ifTrue, ifFalse, condition, 0x1b];
export const call = (index: number, ...args: Code[]): Code => [args, 0x10, unsigned(index)];
export const returnWith = (value: Code): Code => [value, 0x0f];
export const FENCE: Code = [ATOMIC, 0x03, 0x00];
export const MEMORY_COPY: Code = [MISC, 10, 0, 0];
export const MEMORY_FILL: Code = [MISC, 11, 0];
export const UNREACHABLE: Code = 0x00;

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
/** No byte: it marks the branch that follows as seldom taken. */
const RARE = -1;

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

  /** As `if`, with a hint. V8 then keeps the other path's values in registers, even if this one makes calls. */
  rarely(condition: Code, then: () => Code): Code {
    return this.if([condition, RARE], then);
  }

  brIfRarely(label: Label, condition: Code): Code {
    return this.brIf(label, [condition, RARE]);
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

/** @param rareBranches gets their offsets. */
function flatten(code: Code, rareBranches: number[] = []): Uint8Array<ArrayBuffer> {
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
      if (part === RARE) {
        rareBranches.push(length);
      } else if (typeof part === 'number') {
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

export interface Assembled {
  /** Its entry in the code section. */
  readonly body: Code;
  readonly rareBranches: readonly number[];
}

export function assemble(type: WasmFunctionType, body: (scope: FunctionScope) => Code): Assembled {
  const scope = new FunctionScope(type);
  const code = body(scope);
  const rareBranches: number[] = [];
  const locals = list(scope.localTypes.map((local) => [1, TYPE_CODES[local]]));
  return { body: list(flatten([locals, code, END], rareBranches)), rareBranches };
}

/** A module that imports its memory and functions from `env`. Imports come before all definitions. */
export class ModuleBuilder {
  private readonly types = new Map<string, Code>();
  private readonly imports: Code[] = [];
  private readonly declarations: Code[] = [];
  private readonly bodies: Code[] = [];
  private readonly exports: Code[] = [];
  private readonly hints: Code[] = [];
  private usesTable = false;

  import(name: string, type: WasmFunctionType): number {
    return this.imports.push([text('env'), text(name), 0x00, this.typeIndex(type)]) - 1;
  }

  define(type: WasmFunctionType, body: (scope: FunctionScope) => Code, exportAs?: string): number {
    return this.add(type, assemble(type, body), exportAs);
  }

  /** For a function that has been assembled. */
  add(type: WasmFunctionType, { body, rareBranches }: Assembled, exportAs?: string): number {
    this.bodies.push(body);
    const index = this.imports.length + this.declarations.push(this.typeIndex(type)) - 1;
    const notTaken = (offset: number): Code => [unsigned(offset), 1, 0];
    if (rareBranches.length > 0) this.hints.push([unsigned(index), list(rareBranches.map(notTaken))]);
    if (exportAs) this.exports.push([text(exportAs), 0x00, unsigned(index)]);
    return index;
  }

  /** Calls a function in the table, which the module then imports too. */
  callIndirect(type: WasmFunctionType, index: Code, ...args: Code[]): Code {
    this.usesTable = true;
    return [args, index, 0x11, this.typeIndex(type), 0];
  }

  compile(sharedMemory: boolean): WebAssembly.Module {
    const memory = [text('env'), text('memory'), 0x02, sharedMemory ? 0x03 : 0x01, 1, unsigned(MAX_PAGES)];
    const tables = this.usesTable ? [[text('env'), text('table'), 0x01, 0x70, 0x00, 0]] : [];
    const section = (id: number, items: readonly Code[]): Code => [id, sized(list(items))];
    if (this.hints.length > 0) enableFeature('branch-hinting');
    const module = [
      [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(1, [...this.types.values()]),
      section(2, [memory, ...tables, ...this.imports]),
      section(3, this.declarations),
      section(7, this.exports),
      this.hints.length > 0 ? [0, sized([text('metadata.code.branch_hint'), list(this.hints)])] : [],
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
