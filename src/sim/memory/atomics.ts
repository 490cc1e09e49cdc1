import type { AtomicOperation, InstructionOf } from '../../isa/instructions.ts';
import type { Frame } from '../frame.ts';
import type { Arena } from './arena.ts';

/** The new value, from the old one and the operands. All are unsigned bits, and the store wraps the result. */
type Update<Bits> = (old: Bits, operand: Bits, replacement: Bits, width: number) => Bits;
type FloatUpdate = (old: number, operand: number) => number;

const scratch = new DataView(new ArrayBuffer(8));

function onFloats(update: FloatUpdate): Updates {
  const single = (bits: number): number => {
    scratch.setUint32(0, bits);
    return scratch.getFloat32(0);
  };
  const double = (bits: bigint): number => {
    scratch.setBigUint64(0, bits);
    return scratch.getFloat64(0);
  };
  return [
    (old, operand) => {
      scratch.setFloat32(0, update(single(old), single(operand)));
      return scratch.getUint32(0);
    },
    (old, operand) => {
      scratch.setFloat64(0, update(double(old), double(operand)));
      return scratch.getBigUint64(0);
    },
  ];
}

const signedLess = (a: number, b: number, width: number): boolean => a << (32 - width) < b << (32 - width);
const wideSignedLess = (a: bigint, b: bigint): boolean => BigInt.asIntN(64, a) < BigInt.asIntN(64, b);
const ignoringNaN =
  (pick: FloatUpdate): FloatUpdate =>
  (a, b) =>
    pick(Number.isNaN(a) ? b : a, Number.isNaN(b) ? a : b);

/** For up to 32 bits, where bigints would be far too slow, and for 64. */
type Updates = readonly [Update<number>, Update<bigint>];

const UPDATES: Record<AtomicOperation, Updates> = {
  exchange: [(_, b) => b, (_, b) => b],
  cas: [(a, b, c) => (a === b ? c : a), (a, b, c) => (a === b ? c : a)],
  add: [(a, b) => a + b, (a, b) => a + b],
  sub: [(a, b) => a - b, (a, b) => a - b],
  and: [(a, b) => a & b, (a, b) => a & b],
  nand: [(a, b) => ~(a & b), (a, b) => ~(a & b)],
  or: [(a, b) => a | b, (a, b) => a | b],
  xor: [(a, b) => a ^ b, (a, b) => a ^ b],
  smin: [(a, b, _, width) => (signedLess(a, b, width) ? a : b), (a, b) => (wideSignedLess(a, b) ? a : b)],
  smax: [(a, b, _, width) => (signedLess(a, b, width) ? b : a), (a, b) => (wideSignedLess(a, b) ? b : a)],
  umin: [(a, b) => Math.min(a, b), (a, b) => (a - b < 0n ? a : b)],
  umax: [(a, b) => Math.max(a, b), (a, b) => (a - b < 0n ? b : a)],
  inc: [(a, b) => (a >= b ? 0 : a + 1), (a, b) => (a >= b ? 0n : a + 1n)],
  dec: [(a, b) => (a === 0 || a > b ? b : a - 1), (a, b) => (a === 0n || a > b ? b : a - 1n)],
  fadd: onFloats((a, b) => a + b),
  fsub: onFloats((a, b) => a - b),
  fmin: onFloats(ignoringNaN(Math.min)),
  fmax: onFloats(ignoringNaN(Math.max)),
};

/** Applies the operation for one lane after another. Where real threads share the arena, it is atomic to them too. */
export function performAtomic(
  arena: Arena,
  frame: Frame,
  { operation, size, dest, args }: InstructionOf<'atomic'>,
  lanes: readonly number[],
  addresses: Uint32Array,
): void {
  const [narrow, wide] = UPDATES[operation];
  const results = frame.row(dest);
  const operands = frame.row(args[0]);
  const replacements = frame.row(args[args.length - 1]);
  if (size === 8) {
    for (const lane of lanes) {
      const index = addresses[lane] / 8;
      let old: bigint;
      do old = arena.u64[index];
      while (
        Atomics.compareExchange(arena.u64, index, old, wide(old, operands.get(lane), replacements.get(lane), 64)) !==
        old
      );
      results.set(lane, old);
    }
    return;
  }
  const cells = size === 4 ? arena.u32 : size === 2 ? arena.u16 : arena.u8;
  const excess = 32 - 8 * size;
  for (const lane of lanes) {
    const index = addresses[lane] >>> (size >> 1);
    const operand = (operands.low(lane) << excess) >>> excess;
    let old = cells[index];
    let value = narrow(old, operand, replacements.low(lane), 8 * size);
    if (!arena.shared) cells[index] = value;
    while (arena.shared && Atomics.compareExchange(cells, index, old, value) !== old) {
      old = cells[index];
      value = narrow(old, operand, replacements.low(lane), 8 * size);
    }
    results.setWords(lane, old);
  }
}
