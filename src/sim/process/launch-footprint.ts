import { type LaunchRequest, parameterLayout } from '../device/launch.ts';
import { type PointerSource, type Selection, type Sources, targetsOf } from '../engine/footprint.ts';
import type { Allocation } from '../memory/global.ts';
import type { Process } from './process.ts';

const POINTER_BYTES = 8;

/** The allocations that some of a launch's accesses may reach, or nothing if that may be any. */
export const footprintOf = (
  process: Process,
  request: LaunchRequest,
  selection: Selection,
): Set<Allocation> | undefined =>
  allocationsOf(process, request, targetsOf(process.image.routine(request.kernel), selection));

/** The allocations that some of a launch's pointers lead to, or nothing if that may be any. */
export function allocationsOf(
  { image, memory }: Process,
  request: LaunchRequest,
  sources: Sources,
): Set<Allocation> | undefined {
  if (!sources) return undefined;
  const { kernel = { parameters: [] } } = image.routine(request.kernel).fn;
  const { offsets, size } = parameterLayout(kernel);
  const packed = request.parameters ?? new Uint8Array();
  if (packed.length < size) return undefined;
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);

  const allocationAt = (address: bigint): Allocation[] | undefined => {
    const allocation = memory.find(address);
    return allocation && !allocation.freedAt && address - allocation.address < allocation.size
      ? [allocation]
      : undefined;
  };
  const resolve = (source: PointerSource): Allocation[] | undefined => {
    if (source.kind === 'address') return allocationAt(source.address);
    const parameter = kernel.parameters[source.index];
    if (!parameter) return undefined;
    const wordAt = (offset: number): bigint => view.getBigUint64(offsets[source.index] + offset, true);
    if (source.kind === 'parameter') {
      if (parameter.type === 'aggregate' || parameter.space === 'shared') return [];
      if (parameter.size !== POINTER_BYTES) return undefined;
      return parameter.type === 'pointer' && wordAt(0) === 0n ? [] : allocationAt(wordAt(0));
    }
    if (source.offset !== undefined)
      return source.offset >= 0 && source.offset + POINTER_BYTES <= parameter.size
        ? allocationAt(wordAt(source.offset))
        : undefined;
    // The words that point nowhere are not pointers. One that is just outside its allocation still counts.
    const words = Array.from({ length: Math.floor(parameter.size / POINTER_BYTES) }, (_, i) =>
      wordAt(POINTER_BYTES * i),
    );
    const near = words.flatMap((word) => [memory.find(word), memory.find(word + 2n ** 31n)]);
    return parameter.align < POINTER_BYTES
      ? undefined
      : near.flatMap((found) => (found && !found.freedAt ? found : []));
  };
  const lists = sources.map(resolve);
  return lists.every((list) => list !== undefined) ? new Set(lists.flat()) : undefined;
}
