import type { Call } from '../call.ts';

/** The bits of a map type, as clang emits them. */
export const MAP = {
  to: 0x1n,
  from: 0x2n,
  always: 0x4n,
  delete: 0x8n,
  /** `base` is the address of a pointer, which is attached to the object. */
  pointerAndObject: 0x10n,
  parameter: 0x20n,
  /** For `use_device_ptr`: the device's address is written back over the base. */
  returned: 0x40n,
  private: 0x80n,
  literal: 0x100n,
  implicit: 0x200n,
  present: 0x1000n,
  /** From clang 22: the item only attaches the pointer at `base` to `begin`. */
  attach: 0x4000n,
  nonContiguous: 1n << 44n,
  member: 0xffffn << 48n,
} as const;

/** One entry of a construct's maps. */
export interface Item {
  readonly base: bigint;
  readonly begin: bigint;
  readonly size: bigint;
  readonly name: string;
  /** Where the base is kept. */
  readonly slot: bigint;
  /** Whether its type has any of these bits. */
  is(bits: bigint): boolean;
}

/** @param arrays the addresses of the bases, begins, sizes, types, names and mappers. */
export function readItems(call: Call, count: number, arrays: readonly bigint[]): Item[] {
  return Array.from({ length: count }, (_, i): Item => {
    const at = BigInt(8 * i);
    const [base, begin, size, type, name, mapper] = arrays.map((array) => array && call.load(array + at));
    if (mapper !== 0n) call.refuse('a user-defined mapper is not supported');
    if (type & MAP.nonContiguous) call.refuse('an array section with a stride is not supported');
    const written = name === 0n ? 'unknown' : call.text(name).split(';')[1];
    return {
      base,
      begin,
      size,
      name: written === 'unknown' ? 'a mapped object' : written,
      slot: arrays[0] + at,
      is: (bits) => (type & bits) !== 0n,
    };
  });
}
