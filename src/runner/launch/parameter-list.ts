import type { InitialRegion } from '../../scenario/data/contents.ts';
import { ELEMENTS, viewOf } from '../../scenario/data/elements.ts';
import type { Argument } from './arguments.ts';

const SIZE_BYTES = 4;

/**
 * What Polly's generated host code hands to a launch: for N arguments, 2N pointers. Slot i points to
 * argument i, and slot N + i to its size, a 32-bit integer. There is no count and no terminator.
 */
export interface ParameterList {
  /** The host memory that the slots point into: the values side by side, then the sizes. */
  readonly memory: Uint8Array;
  /** Offsets into `memory`. A local-memory argument has no value, so its slot is null. */
  readonly slots: readonly (number | null)[];
}

export function parameterList(
  args: readonly Argument[],
  sizes: readonly number[],
  addressOf: (buffer: InitialRegion) => bigint,
): ParameterList {
  const memory = new Uint8Array(args.reduce((total, { bytes }) => total + bytes.length + SIZE_BYTES, 0));
  const view = viewOf(memory);
  const slots: (number | null)[] = [];
  let end = 0;
  for (const { type, bytes, pointers } of args) {
    slots.push(type === 'local' ? null : end);
    memory.set(bytes, end);
    for (const { at, buffer, byteOffset } of pointers)
      view.setBigUint64(end + at, addressOf(buffer) + BigInt(byteOffset), true);
    end += bytes.length;
  }
  for (const size of sizes) {
    slots.push(end);
    view.setInt32(end, size, true);
    end += SIZE_BYTES;
  }
  return { memory, slots };
}

/** Reads behind a value's slot, however long the value is. Past the end of the list, nothing is read. */
export function valueAt({ memory, slots }: ParameterList, index: number, size: number): Uint8Array | null {
  const slot = slots[index];
  return slot === null ? null : memory.subarray(slot, slot + size);
}

export function sizeAt({ memory, slots }: ParameterList, index: number): number {
  return viewOf(memory).getInt32(slots[slots.length / 2 + index] ?? 0, true);
}

/** The size that Polly declares: its element's for an array, and 0 for other pointers and for aggregates. */
export function pollySize({ type, pointers, size }: Argument): number {
  if (type === 'pointer') return pointers.length > 0 ? ELEMENTS[pointers[0].buffer.type].size : 0;
  return type === 'aggregate' ? 0 : size;
}
