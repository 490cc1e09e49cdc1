import { type TensorType, tensorElementBytes } from '../../isa/tensor-map.ts';
import type { ElementType } from '../../scenario/data/elements.ts';
import type { Place } from '../../scenario/format/place.ts';
import type { TensorMapSpec } from '../../scenario/format/schema.ts';
import { encodeTensorMap, type TensorMap, tensorMapProblem } from '../../sim/index.ts';
import { counted } from '../../support/text.ts';
import type { Pointer } from './arguments.ts';

/** Maps have no narrow signed types, since only a reduction looks at a sign. */
const SIGNED: Partial<Record<string, TensorType>> = { i8: 'u8', i16: 'u16', i32: 's32', i64: 's64' };

/** A scenario's tensor map, as the driver would encode it. Its address is still to be set. */
export function tensorMapBytes(spec: TensorMapSpec, { buffer, byteOffset }: Pointer, place: Place): Uint8Array {
  const { sizes, box, swizzle, interleave } = spec;
  const written: ElementType | TensorType = spec.type ?? buffer.type;
  const type = SIGNED[written] ?? (written as TensorType);
  let pitch = interleave || tensorElementBytes(type);
  const packed = sizes.slice(0, -1).map((size) => {
    pitch *= size;
    return pitch;
  });
  const { strides = packed, elementStrides = sizes.map(() => 1) } = spec;
  for (const [key, list] of Object.entries({ strides, box, elementStrides })) {
    const needed = sizes.length - Number(key === 'strides');
    if (list.length === needed) continue;
    const message = `a tensor of ${counted(sizes.length, 'dimension')} needs ${counted(needed, 'number')} in \`${key}\`, not ${list.length}`;
    throw place.at(key).error(message, key === 'strides' ? 'The innermost dimension has no stride.' : undefined);
  }
  const layout = { sizes, strides, box, elementStrides, interleave, swizzle };
  const map: TensorMap = { address: BigInt(byteOffset), type, ...layout, fillsNan: spec.fill === 'nan' };
  const problem = tensorMapProblem(map);
  if (!problem) return encodeTensorMap(map);
  throw place.error(
    `this is no tensor map: ${problem}`,
    'Lists have the innermost dimension first, and strides are in bytes.',
  );
}
