// The values of variables: working them out, and writing them as their types would be written.
import type { Expression, Operator, SourceType } from '../../isa/bindings.ts';
import type { Operand } from '../../isa/operands.ts';
import { ELEMENTS, formatElement } from '../../scenario/data/elements.ts';
import { describeOffset, type LaunchView, OFFSET_BITS, PRIVATE_WINDOW, SHARED_WINDOW } from '../../sim/index.ts';

/** Bits, or words that stand for them. */
export type HeldValue = number | bigint | string;

export type Notation = Pick<SourceType, 'notation' | 'bits'>;

const OPERATIONS: Readonly<Record<Operator, (a: bigint, b: bigint, bits: number) => bigint | undefined>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b, bits) => (b === 0n ? undefined : BigInt.asIntN(bits, a) / BigInt.asIntN(bits, b)),
  '%': (a, b, bits) => (b === 0n ? undefined : BigInt.asIntN(bits, a) % BigInt.asIntN(bits, b)),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b, bits) => (b < bits ? a << b : undefined),
  '>>': (a, b, bits) => BigInt.asIntN(bits, a) >> b,
  '>>>': (a, b) => a >> b,
  '==': (a, b) => BigInt(a === b),
  '!=': (a, b) => BigInt(a !== b),
};

export function calculate(
  { kind, bits }: Exclude<Expression, Operand>,
  args: readonly (number | bigint | undefined)[],
): bigint | undefined {
  if (args.includes(undefined)) return undefined;
  const [a, b] = args.map((arg) => BigInt.asUintN(bits, BigInt(arg as number | bigint)));
  if (kind === 'signed') return BigInt.asIntN(bits, a);
  const result = kind === 'unsigned' ? a : OPERATIONS[kind](a, b, bits);
  return result === undefined ? undefined : BigInt.asUintN(bits, result);
}

export function formatValue(value: HeldValue, { notation, bits }: Notation, launch: LaunchView): string {
  if (typeof value === 'string') return value;
  const whole = BigInt(value);
  switch (notation) {
    case 'signed':
      return String(BigInt.asIntN(bits, whole));
    case 'unsigned':
      return String(BigInt.asUintN(bits, whole));
    case 'boolean':
      return String((whole & 1n) === 1n);
    case 'pointer':
      return formatPointer(BigInt.asUintN(64, whole), launch);
    case 'float': {
      const type = bits === 16 ? 'f16' : bits === 32 ? 'f32' : 'f64';
      return formatElement(type, ELEMENTS[type].get(new DataView(BigUint64Array.of(whole).buffer), 0));
    }
  }
}

/** "&tile[3]", where the address is in something with a name. */
function formatPointer(address: bigint, launch: LaunchView): string {
  const [high, low] = [Number(address >> 32n), Number(BigInt.asUintN(32, address))];
  if (high === PRIVATE_WINDOW) return 'points into local memory';
  const [region, offset] =
    high === SHARED_WINDOW
      ? [launch.sharedTable.entries[low >>> OFFSET_BITS], low % 2 ** OFFSET_BITS]
      : [launch.gpu.process.memory.table.entries[high], low];
  if (!region) return address === 0n ? 'null' : `0x${address.toString(16)}`;
  // `&buffer` would be the address of the pointer.
  if (offset === 0) return region.size > (region.elementSize ?? 0) ? `&${region.name}[0]` : `&${region.name}`;
  const place = describeOffset(region, offset, 0);
  return place.startsWith(region.name) ? `&${place}` : place;
}
