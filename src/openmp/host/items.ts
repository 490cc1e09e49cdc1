import type { HostCall } from '../../libc/call.ts';
import { type DeclaredFunctions, declare } from '../../libc/signature.ts';
import { openMpOf } from './environment.ts';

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
  /** Its mapper's components follow it, and do the mapping. */
  readonly hasMapper?: boolean;
  /** Where the base is kept. */
  readonly slot: bigint;
  /** Whether its type has any of these bits. */
  is(bits: bigint): boolean;
}

/** Its base, begin, size, type and the address of its name. */
export type MapFields = readonly bigint[];

function itemOf(call: HostCall, slot: bigint, [base, begin, size, type, name]: MapFields): Item {
  if (type & MAP.nonContiguous) call.refuse('an array section with a stride is not supported');
  const written = name === 0n ? 'unknown' : call.text(name).split(';')[1];
  return {
    base,
    begin,
    size,
    name: written === 'unknown' ? 'a mapped object' : written,
    slot,
    is: (bits) => (type & bits) !== 0n,
  };
}

/** @param arrays the addresses of the bases, begins, sizes, types and names. */
export function readItems(call: HostCall, count: number, arrays: readonly bigint[]): Item[] {
  const { components } = openMpOf(call);
  return Array.from({ length: count }, (_, i) => BigInt(8 * i)).flatMap((at) => {
    const slot = arrays[0] + at;
    const item = itemOf(
      call,
      slot,
      arrays.map((array) => array && call.load(array + at)),
    );
    const pushed = components.get(slot);
    components.delete(slot);
    return pushed ? [{ ...item, hasMapper: true }, ...pushed.map((fields) => itemOf(call, slot, fields))] : [item];
  });
}

/** What a user-defined mapper calls. Its handle is its item's slot. */
export const MAPPERS: DeclaredFunctions = {
  __tgt_mapper_num_components: declare(
    'long',
    ['pointer'],
    (call, handle) => openMpOf(call).components.get(handle)?.length ?? 0,
  ),
  __tgt_push_mapper_component: declare(
    'void',
    ['pointer', 'pointer', 'pointer', 'size', 'size', 'pointer'],
    (call, handle, base, begin, size, type, name) => {
      const openmp = openMpOf(call);
      const pushed = openmp.components.get(handle) ?? [];
      pushed.push([base, begin, size, type & ~(MAP.parameter | MAP.returned), name]);
      openmp.components.set(handle, pushed);
    },
  ),
};
