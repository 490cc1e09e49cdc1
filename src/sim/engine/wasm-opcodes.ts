/* The WebAssembly instructions that we generate, numbered as in the specification's binary format. */

// biome-ignore format: a table
const PLAIN = {
  i32: {
    load: 0x28, load8_s: 0x2c, load8_u: 0x2d, load16_s: 0x2e, load16_u: 0x2f, store: 0x36, store8: 0x3a,
    store16: 0x3b, eqz: 0x45, eq: 0x46, ne: 0x47, lt_s: 0x48, lt_u: 0x49, gt_s: 0x4a, gt_u: 0x4b, le_s: 0x4c,
    le_u: 0x4d, ge_s: 0x4e, ge_u: 0x4f, clz: 0x67, ctz: 0x68, popcnt: 0x69, add: 0x6a, sub: 0x6b, mul: 0x6c,
    div_s: 0x6d, div_u: 0x6e, rem_s: 0x6f, rem_u: 0x70, and: 0x71, or: 0x72, xor: 0x73, shl: 0x74, shr_s: 0x75,
    shr_u: 0x76, rotl: 0x77, rotr: 0x78, wrap_i64: 0xa7, reinterpret: 0xbc, extend8_s: 0xc0, extend16_s: 0xc1,
  },
  i64: {
    load: 0x29, load32_u: 0x35, store: 0x37, eqz: 0x50, eq: 0x51, ne: 0x52, lt_s: 0x53, lt_u: 0x54, gt_s: 0x55,
    gt_u: 0x56, le_s: 0x57, le_u: 0x58, ge_s: 0x59, ge_u: 0x5a, clz: 0x79, ctz: 0x7a, popcnt: 0x7b, add: 0x7c,
    sub: 0x7d, mul: 0x7e, div_s: 0x7f, div_u: 0x80, rem_s: 0x81, rem_u: 0x82, and: 0x83, or: 0x84, xor: 0x85,
    shl: 0x86, shr_s: 0x87, shr_u: 0x88, rotl: 0x89, rotr: 0x8a, extend_i32_s: 0xac, extend_i32_u: 0xad,
    reinterpret: 0xbd,
  },
  f32: {
    load: 0x2a, store: 0x38, eq: 0x5b, ne: 0x5c, lt: 0x5d, gt: 0x5e, le: 0x5f, ge: 0x60, abs: 0x8b, neg: 0x8c,
    ceil: 0x8d, floor: 0x8e, trunc: 0x8f, nearest: 0x90, sqrt: 0x91, add: 0x92, sub: 0x93, mul: 0x94, div: 0x95,
    min: 0x96, max: 0x97, copysign: 0x98, convert_i32_s: 0xb2, convert_i32_u: 0xb3, convert_i64_s: 0xb4,
    convert_i64_u: 0xb5, demote_f64: 0xb6, reinterpret: 0xbe,
  },
  f64: {
    load: 0x2b, store: 0x39, eq: 0x61, ne: 0x62, lt: 0x63, gt: 0x64, le: 0x65, ge: 0x66, abs: 0x99, neg: 0x9a,
    ceil: 0x9b, floor: 0x9c, trunc: 0x9d, nearest: 0x9e, sqrt: 0x9f, add: 0xa0, sub: 0xa1, mul: 0xa2, div: 0xa3,
    min: 0xa4, max: 0xa5, copysign: 0xa6, convert_i32_s: 0xb7, convert_i32_u: 0xb8, convert_i64_s: 0xb9,
    convert_i64_u: 0xba, promote_f32: 0xbb, reinterpret: 0xbf,
  },
};

/** After the prefix 0xfc. */
// biome-ignore format: a table
const SATURATING = {
  i64: {
    trunc_sat_f32_s: 0x04, trunc_sat_f32_u: 0x05, trunc_sat_f64_s: 0x06, trunc_sat_f64_u: 0x07,
  },
  i32: {
    trunc_sat_f32_s: 0x00, trunc_sat_f32_u: 0x01, trunc_sat_f64_s: 0x02, trunc_sat_f64_u: 0x03,
  },
};

/** After the prefix 0xfd. Conversions to floats leave out their source shape, which is always `i32x4`. */
// biome-ignore format: a table
const SIMD = {
  v128: {
    load: 0x00, load16x4_u: 0x04, load32x2_u: 0x06, load8_splat: 0x07, load16_splat: 0x08, load32_splat: 0x09,
    load64_splat: 0x0a, store: 0x0b, const: 0x0c, not: 0x4d, and: 0x4e, andnot: 0x4f, or: 0x50, xor: 0x51,
    bitselect: 0x52, any_true: 0x53, load8_lane: 0x54, load16_lane: 0x55, load32_lane: 0x56, load64_lane: 0x57,
    store8_lane: 0x58, store16_lane: 0x59, store32_lane: 0x5a, store64_lane: 0x5b, load32_zero: 0x5c,
    load64_zero: 0x5d,
  },
  i8x16: {
    shuffle: 0x0d, swizzle: 0x0e,
  },
  i32x4: {
    splat: 0x11, extract_lane: 0x1b, replace_lane: 0x1c, eq: 0x37, ne: 0x38, lt_s: 0x39, lt_u: 0x3a, gt_s: 0x3b,
    gt_u: 0x3c, le_s: 0x3d, le_u: 0x3e, ge_s: 0x3f, ge_u: 0x40, abs: 0xa0, neg: 0xa1, all_true: 0xa3, bitmask: 0xa4,
    shl: 0xab, shr_s: 0xac, shr_u: 0xad, add: 0xae, sub: 0xb1, mul: 0xb5, min_s: 0xb6, min_u: 0xb7, max_s: 0xb8,
    max_u: 0xb9, trunc_sat_f32_s: 0xf8, trunc_sat_f32_u: 0xf9, trunc_sat_f64_s: 0xfc, trunc_sat_f64_u: 0xfd,
  },
  i64x2: {
    splat: 0x12, extract_lane: 0x1d, replace_lane: 0x1e, abs: 0xc0, bitmask: 0xc4, extend_low_s: 0xc7,
    extend_high_s: 0xc8, extend_low_u: 0xc9, extend_high_u: 0xca, shl: 0xcb, shr_s: 0xcc, shr_u: 0xcd, add: 0xce,
    sub: 0xd1, mul: 0xd5, eq: 0xd6, ne: 0xd7, lt_s: 0xd8, gt_s: 0xd9, le_s: 0xda, ge_s: 0xdb, extmul_low_s: 0xdc,
    extmul_high_s: 0xdd, extmul_low_u: 0xde, extmul_high_u: 0xdf,
  },
  f32x4: {
    splat: 0x13, extract_lane: 0x1f, replace_lane: 0x20, eq: 0x41, ne: 0x42, lt: 0x43, gt: 0x44, le: 0x45, ge: 0x46,
    demote_f64x2_zero: 0x5e, ceil: 0x67, floor: 0x68, trunc: 0x69, nearest: 0x6a, abs: 0xe0, neg: 0xe1, sqrt: 0xe3,
    add: 0xe4, sub: 0xe5, mul: 0xe6, div: 0xe7, min: 0xe8, max: 0xe9, pmin: 0xea, pmax: 0xeb, convert_s: 0xfa,
    convert_u: 0xfb, relaxed_madd: 0x105,
  },
  f64x2: {
    splat: 0x14, extract_lane: 0x21, replace_lane: 0x22, eq: 0x47, ne: 0x48, lt: 0x49, gt: 0x4a, le: 0x4b, ge: 0x4c,
    promote_low_f32x4: 0x5f, ceil: 0x74, floor: 0x75, trunc: 0x7a, nearest: 0x94, abs: 0xec, neg: 0xed, sqrt: 0xef,
    add: 0xf0, sub: 0xf1, mul: 0xf2, div: 0xf3, min: 0xf4, max: 0xf5, pmin: 0xf6, pmax: 0xf7, convert_s: 0xfe,
    convert_u: 0xff, relaxed_madd: 0x107,
  },
};

type NamesIn<Table> = { [Type in keyof Table & string]: `${Type}.${keyof Table[Type] & string}` }[keyof Table & string];

/** An instruction's name in the text format, such as `i32.add`. */
export type Mnemonic = NamesIn<typeof PLAIN> | NamesIn<typeof SATURATING> | NamesIn<typeof SIMD>;

export interface Encoding {
  readonly prefix?: number;
  readonly opcode: number;
}

const encodings = (table: Record<string, Record<string, number>>, prefix?: number): [string, Encoding][] =>
  Object.entries(table).flatMap(([type, opcodes]) =>
    Object.entries(opcodes).map(([name, opcode]): [string, Encoding] => [`${type}.${name}`, { prefix, opcode }]),
  );

export const ENCODINGS = new Map([
  ...encodings(PLAIN),
  ...encodings(SATURATING, 0xfc),
  ...encodings(SIMD, 0xfd),
]) as ReadonlyMap<Mnemonic, Encoding>;

/** For a name that is put together from parts whose types the compiler cannot follow. */
export function mnemonic(name: string): Mnemonic {
  if (!ENCODINGS.has(name as Mnemonic)) throw new Error(`no WebAssembly instruction is called ${name}`);
  return name as Mnemonic;
}
