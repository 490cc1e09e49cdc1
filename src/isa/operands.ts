/** Registers hold bits; the opcode says how to read them. Conditions are 32 bits wide and true unless zero. */
export type Width = 32 | 64;

/** One value for each lane. Registers may be assigned many times. Ids are dense within a function. */
export interface Register {
  readonly kind: 'register';
  readonly width: Width;
  readonly id: number;
}

export interface Immediate {
  readonly kind: 'immediate';
  readonly width: Width;
  /** Never negative. */
  readonly bits: bigint;
}

export type Operand = Register | Immediate;

export function immediate(width: Width, value: number | bigint): Immediate {
  return { kind: 'immediate', width, bits: BigInt.asUintN(width, BigInt(value)) };
}

export const int32 = (value: number | bigint): Immediate => immediate(32, value);
export const int64 = (value: number | bigint): Immediate => immediate(64, value);
export const float32 = (value: number): Immediate => int32(new Uint32Array(Float32Array.of(value).buffer)[0]);
export const float64 = (value: number): Immediate => int64(new BigUint64Array(Float64Array.of(value).buffer)[0]);

export function isRegister(operand: Operand | undefined): operand is Register {
  return operand?.kind === 'register';
}

/** Equal for two lists whose widths agree. */
export const widthsOf = (operands: readonly Operand[]): string => operands.map(({ width }) => width).join();
