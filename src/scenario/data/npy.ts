import type { Place } from '../format/place.ts';
import { ELEMENT_TYPES, ELEMENTS, type ElementType, viewOf } from './elements.ts';

export interface TypedBytes {
  readonly type: ElementType;
  readonly bytes: Uint8Array;
}

const MAGIC = [0x93, ...new TextEncoder().encode('NUMPY')];
const SHORTEST_PREAMBLE = 12;

const ZIP_MAGIC = [0x50, 0x4b, 3, 4];
const ZIP_NAME = { length: 26, start: 30 };

const startsWith = (file: Uint8Array, magic: readonly number[]): boolean =>
  magic.every((byte, index) => file[index] === byte);

/** An archive, as `numpy.savez` writes it, is a zip file whose members are arrays. */
function isNpz(name: string, file: Uint8Array): boolean {
  if (file.length < ZIP_NAME.start || !startsWith(file, ZIP_MAGIC)) return /\.npz$/i.test(name);
  const end = ZIP_NAME.start + viewOf(file).getUint16(ZIP_NAME.length, true);
  return /\.npz$/i.test(name) || new TextDecoder().decode(file.subarray(ZIP_NAME.start, end)).endsWith('.npy');
}

/** By its name or by its contents. Its header must never be taken for data. */
export const isNumpyFile = (name: string, file: Uint8Array): boolean =>
  /\.npy$/i.test(name) || startsWith(file, MAGIC) || isNpz(name, file);

/** Reads what `numpy.save` writes (format versions 1 to 3), as little-endian elements in row-major order. */
export function readNpy(name: string, file: Uint8Array, place: Place): TypedBytes {
  if (!startsWith(file, MAGIC) && isNpz(name, file)) {
    throw place.error(`${name} is a NumPy archive (.npz), not one array`, 'Save the array alone, with numpy.save.');
  }
  if (file.length < SHORTEST_PREAMBLE || !startsWith(file, MAGIC)) {
    throw place.error(`${name} is not a NumPy array file`);
  }
  const view = viewOf(file);
  const [start, length] = file[6] === 1 ? [10, view.getUint16(8, true)] : [12, view.getUint32(8, true)];
  const header = new TextDecoder().decode(file.subarray(start, start + length));
  const [, order, kind, size] = /'descr':\s*'([<>|=])([a-z])(\d+)'/.exec(header) ?? [];
  const shape = /'shape':\s*\(([\d\s,L]*)\)/.exec(header)?.[1];
  if (shape === undefined) throw place.error(`${name} has a damaged header`);

  const type = ELEMENT_TYPES.find((candidate) => candidate === `${kind === 'b' ? 'u' : kind}${Number(size) * 8}`);
  if (!type) throw place.error(`${name} does not hold plain integers or floats`);
  const extents = (shape.match(/\d+/g) ?? []).map(Number);
  if (/'fortran_order':\s*True/.test(header) && extents.filter((extent) => extent > 1).length > 1) {
    throw place.error(`${name} is in column-major order`, 'Save a.ravel("C") or a.ravel("F"), as the kernel expects.');
  }
  const bytes = file.subarray(start + length);
  const expected = extents.reduce((product, extent) => product * extent, ELEMENTS[type].size);
  if (bytes.length !== expected) {
    throw place.error(`${name} holds ${bytes.length} bytes of data, and its header promises ${expected}`);
  }
  return { type, bytes: order === '>' ? swapBytes(bytes, ELEMENTS[type].size) : bytes };
}

function swapBytes(bytes: Uint8Array, size: number): Uint8Array {
  return bytes.map((_, index) => bytes[index ^ (size - 1)]);
}
