import { counted } from '../../support/text.ts';
import type { Place } from '../format/place.ts';
import type { BufferSpec } from '../format/schema.ts';
import type { Scenario } from '../scenario.ts';
import { ELEMENTS, type ElementType, encode } from './elements.ts';
import { fillWriter, type Writer } from './fill.ts';
import { isNumpyFile, readNpy, type TypedBytes } from './npy.ts';
import { checkRaw } from './raw.ts';

/** A named array in device memory: one of the scenario's buffers, or a variable of the program. */
export interface NamedArray {
  readonly name: string;
  /** For a variable, its name in the linked program. */
  readonly symbol?: string;
  /** Absent for a variable that is not an array of one scalar type. */
  readonly type?: ElementType;
  /** In bytes. */
  readonly size: number;
}

export interface InitialRegion extends NamedArray {
  readonly type: ElementType;
  /** From `fill: none`: the offset from which it counts as never written. */
  readonly unwrittenFrom?: number;
  readonly write: Writer;
}

/** The bytes that `data` or `file` gives. `type` is what is known from elsewhere; a .npy file brings its own. */
export function givenBytes(
  scenario: Scenario,
  spec: Pick<BufferSpec, 'data' | 'file'>,
  type: ElementType | undefined,
  place: Place,
): TypedBytes {
  const { data, file } = spec;
  if (data && file) throw place.error('give `data` or `file`, not both');
  const raw = file === undefined ? undefined : scenario.data.get(file);
  if (file && raw && isNumpyFile(file, raw)) {
    const array = readNpy(file, raw, place.at('file'));
    if (type && !sameBits(type, array.type)) throw place.at('file').error(`${file} holds ${array.type}, not ${type}`);
    return { ...array, type: type ?? array.type };
  }
  if (!type) throw place.error('the type of the elements is not known', 'Name it, as in { type: f32, data: [1, 2] }.');
  if (file && raw) checkRaw(file, raw, type, place.at('file'));
  if (raw && raw.length % ELEMENTS[type].size !== 0) {
    throw place
      .at('file')
      .error(`${file} holds ${counted(raw.length, 'byte')}, which is not a whole number of ${type}`);
  }
  return { type, bytes: raw ?? encode(type, data ?? [], place.at('data')) };
}

/** Listed values may be just the leading ones. A file must be whole, so that a truncated one is noticed. */
export function checkFit({ name, size }: NamedArray, given: TypedBytes, file: string | undefined, place: Place): void {
  const { type, bytes } = given;
  if (file ? bytes.length === size : bytes.length <= size) return;
  const [held, room] = [bytes.length, size].map((length) => Math.floor(length / ELEMENTS[type].size));
  throw place
    .at(file ? 'file' : 'data')
    .error(`${name} has ${counted(room, 'element')}, but ${file ?? 'the list'} has ${held}`);
}

export function initialBuffer(scenario: Scenario, name: string, spec: BufferSpec, place: Place): InitialRegion {
  if (spec.length === undefined && !spec.data && !spec.file) throw place.error(`${name} needs a \`length\``);
  const given = givenBytes(scenario, spec, spec.type, place);
  const size = spec.length === undefined ? given.bytes.length : spec.length * ELEMENTS[given.type].size;
  return initialRegion({ name, size }, given, spec, place);
}

/** Without `fill`, what follows the listed values keeps the program's own initial value. */
export function initialVariable(
  scenario: Scenario,
  variable: NamedArray,
  spec: BufferSpec,
  place: Place,
): InitialRegion {
  const region = initialRegion(variable, givenBytes(scenario, spec, spec.type ?? variable.type, place), spec, place);
  if (spec.fill === undefined) return region;
  return { ...region, write: (bytes) => region.write(bytes.fill(0)) };
}

function initialRegion(region: NamedArray, given: TypedBytes, spec: BufferSpec, place: Place): InitialRegion {
  checkFit(region, given, spec.file, place);
  const fill = fillWriter(given.type, spec.fill ?? 0, place.at('fill'));
  const write: Writer = (bytes) => {
    fill(bytes);
    bytes.set(given.bytes);
  };
  return { ...region, type: given.type, unwrittenFrom: spec.fill === 'none' ? given.bytes.length : undefined, write };
}

/** A program's types do not tell signed from unsigned. */
const sameBits = (one: ElementType, other: ElementType): boolean => one.replace('u', 'i') === other.replace('u', 'i');
