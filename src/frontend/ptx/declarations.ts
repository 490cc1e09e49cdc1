import { type Relocation, SCALAR_TYPES, type Variable } from '../../isa/program.ts';
import { InputError } from '../../support/errors.ts';
import type { PtxDeclaration } from './syntax/tree.ts';
import { literalBits, type PtxType, TYPES } from './types.ts';

const MAX_VARIABLE_BYTES = 2 ** 32;
const MAX_INITIALISED_BYTES = 2 ** 28;

export const MEMORY_SPACES = { global: 'global', shared: 'shared', const: 'constant', local: 'private' } as const;

export function typeOf({ type, name, location }: PtxDeclaration): PtxType {
  const known = TYPES.get(type);
  if (!known) throw new InputError(`${name} has the unsupported type .${type}`, location);
  return known;
}

export function layoutOf(declaration: PtxDeclaration): { size: number; align: number } {
  const { name, vectorLength, length = 1, align, location } = declaration;
  const element = Math.ceil(typeOf(declaration).bits / 8) * vectorLength;
  if (element * length >= MAX_VARIABLE_BYTES) throw new InputError(`${name} is too large`, location);
  return { size: element * length, align: align ?? element };
}

/** nvcc declares most arrays as plain bytes, which says nothing of their elements. */
export function scalarTypeOf(declaration: PtxDeclaration): Variable['element'] {
  const { name, kind, bits } = typeOf(declaration);
  if (name === 'b8' && declaration.length !== undefined) return undefined;
  return SCALAR_TYPES.find((scalar) => scalar === (kind === 'f' ? name : `i${bits}`));
}

/** `symbolOf` gives the linker's name for a name in an initial value. */
export function initialValue(
  declaration: PtxDeclaration,
  symbolOf: (name: string) => string,
): Pick<Variable, 'data' | 'relocations'> {
  const { name, initializers, location } = declaration;
  if (!initializers) return {};
  const type = typeOf(declaration);
  const bytes = Math.ceil(type.bits / 8);
  const end = ([...initializers.keys()].at(-1) ?? -1) + 1;
  if (end * bytes > MAX_INITIALISED_BYTES) throw new InputError(`the initial value of ${name} is too large`, location);
  const data = new Uint8Array(end * bytes);
  const relocations: Relocation[] = [];
  for (const [index, initializer] of initializers) {
    const offset = index * bytes;
    if (initializer.kind !== 'name') {
      const bits = literalBits(initializer, type);
      for (let byte = 0; byte < bytes; byte++) data[offset + byte] = Number((bits >> BigInt(8 * byte)) & 0xffn);
      continue;
    }
    const { mask } = initializer;
    if (mask === undefined && bytes !== 8) throw new InputError(`an address in ${name} needs 64 bits`, location);
    // A packed struct spells an address as eight masked bytes, of which the first says it all.
    if (mask !== undefined && mask !== 0xffn) continue;
    relocations.push({ offset, size: 8, symbol: symbolOf(initializer.name), addend: Number(initializer.offset) });
  }
  return { data, ...(relocations.length > 0 && { relocations }) };
}
