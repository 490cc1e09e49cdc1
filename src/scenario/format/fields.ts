import * as z from 'zod';
import { suggest } from '../../support/suggest.ts';
import type { Numeric } from '../data/elements.ts';

/** A mapping with fixed keys. Any other key is an error that suggests the nearest. */
export function mapping<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `unknown key "${issue.keys[0]}"; ${suggest(issue.keys[0], Object.keys(shape))}`
        : undefined,
  }) as z.ZodObject<Shape, z.core.$strict>;
}

/** A mapping that may have any of `keys`, each with the same kind of value. */
export function optionalKeys<Key extends string, Value extends z.ZodType>(
  keys: readonly Key[],
  value: Value,
): Record<Key, z.ZodOptional<Value>> {
  return Object.fromEntries(keys.map((key) => [key, value.optional()])) as Record<Key, z.ZodOptional<Value>>;
}

/** One of several words, in any case. */
export function word<const Word extends string>(noun: string, words: readonly Word[]): z.ZodType<Word, string> {
  const error = ({ input }: { input?: unknown }): string => `unknown ${noun} "${input}"; ${suggest(`${input}`, words)}`;
  return z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(words, { error }))
    .meta({ examples: [...words] });
}

/** A value of several possible forms. `forms` lists them for a value that is of none. */
export function either<const Options extends readonly z.ZodType[]>(
  forms: string,
  options: Options,
): z.ZodUnion<Options> {
  return z.union(options, { error: `expected ${forms}` });
}

export function oneOrMore<Item extends z.ZodType>(forms: string, item: Item): z.ZodType<z.output<Item>[]> {
  return either(forms, [z.array(item).min(1), item]).transform((value) => (Array.isArray(value) ? value : [value]));
}

const INTEGER = /^([+-]?)(0x[\da-f]+|0b[01]+|0o[0-7]+|\d+)$/;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;
const SPECIAL = /^([+-]?)\.?(inf|infinity|nan)$/;

/** Reads the spellings that YAML leaves as text, such as `-0x10` and `1_000`, and numbers that JSON must quote. */
export function parseNumeric(text: string): Numeric | undefined {
  const plain = text
    .trim()
    .toLowerCase()
    .replace(/(?<=[\da-f])_(?=[\da-f])/g, '');
  const integer = INTEGER.exec(plain);
  if (integer) {
    const value = BigInt(integer[2]) * (integer[1] === '-' ? -1n : 1n);
    return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  }
  const special = SPECIAL.exec(plain);
  if (special) return special[2] === 'nan' ? Number.NaN : Number(`${special[1]}Infinity`);
  return DECIMAL.test(plain) ? Number(plain) : undefined;
}

/** Any number, exactly, with NaN and the infinities. */
export const numeric: z.ZodType<Numeric> = z
  .unknown()
  .transform((input, context) => {
    const value = typeof input === 'string' ? parseNumeric(input) : input;
    if (typeof value === 'number' || typeof value === 'bigint') return value;
    context.issues.push({ code: 'invalid_type', expected: 'number', input });
    return z.NEVER;
  })
  .meta({ type: ['number', 'string'] });

export function whole(min: number, max: number = 2 ** 32 - 1): z.ZodType<number> {
  const error = `expected a whole number from ${min} to ${max}`;
  const inRange = (value: Numeric): boolean => Number.isInteger(value) && value >= min && value <= max;
  const bounds = { type: ['integer', 'string'], minimum: min, maximum: max };
  return numeric.refine(inRange, { error }).transform(Number).meta(bounds);
}

export const finite: z.ZodType<number> = numeric.transform(Number).pipe(z.number());
