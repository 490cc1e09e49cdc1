/* A scenario's `inputs`: named ranges, which `$name` refers to wherever a launch, a buffer or an argument has a number. */
import * as z from 'zod';
import { suggest } from '../../support/suggest.ts';
import { either, finite, mapping, whole } from './fields.ts';
import type { Place } from './place.ts';
import { check } from './validate.ts';

const SECTIONS = ['launch', 'buffers', 'globals', 'argv', 'expect'];
const REFERENCE = /^\$([A-Za-z_]\w*)$/;
const MAX_LENGTH = 2 ** 16;

const bound = finite.pipe(z.number().min(Number.MIN_SAFE_INTEGER).max(Number.MAX_SAFE_INTEGER));

const range = mapping({
  min: bound,
  max: bound,
  step: finite.pipe(z.number().positive({ error: 'expected a number above 0' })).default(1),
  /** Makes it a list. */
  length: either('a number, or $NAME of another input', [z.string().regex(REFERENCE), whole(1, MAX_LENGTH)]).optional(),
}).refine(({ min, max }) => min <= max, { error: 'min is above max' });

export const inputs = z.record(
  z.string().regex(/^[A-Za-z_]\w*$/, { error: "an input's name holds only letters, digits and _" }),
  either('{ min, max }, a number or a list of numbers', [finite, z.array(finite).min(1), range]),
);

export type InputRange = z.output<typeof range>;
export type InputSpecs = z.output<typeof inputs>;
export type InputValues = Readonly<Record<string, number | readonly number[]>>;

export const isRange = (spec: InputSpecs[string]): spec is InputRange => typeof spec === 'object' && 'min' in spec;

/** How many steps above `min` the last value is. */
export const lastStep = ({ min, max, step }: InputRange): number => Math.floor((max - min) / step + 1e-9);

/** It is rounded to the digits that its terms have, so that six steps of 0.1 from -1 are -0.4. */
export function valueAt({ min, step }: InputRange, steps: number): number {
  const value = min + steps * step;
  if (steps === 0 || (Number.isInteger(min) && Number.isInteger(step))) return value;
  const decimals = 14 - Math.floor(Math.log10(Math.max(Math.abs(min), steps * step)));
  return decimals < 0 || decimals > 100 ? value : Number(value.toFixed(decimals)) + 0;
}

/** The length of a list, given the values of the inputs that are numbers. */
export const lengthOf = ({ length = 1 }: InputRange, values: InputValues): number =>
  typeof length === 'number' ? length : (values[length.slice(1)] as number);

/** What `run` uses: the top of each range. */
export function largestValues(specs: InputSpecs): InputValues {
  const top = (spec: InputSpecs[string]): InputValues[string] => (isRange(spec) ? valueAt(spec, lastStep(spec)) : spec);
  const numbers = Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, top(spec)]));
  const lists = Object.entries(specs).flatMap(([name, spec]) =>
    isRange(spec) && spec.length !== undefined ? [[name, Array(lengthOf(spec, numbers)).fill(numbers[name])]] : [],
  );
  return { ...numbers, ...Object.fromEntries(lists) };
}

/** Of a scenario that has been checked. */
export const inputsIn = (written: Readonly<Record<string, unknown>>): InputSpecs => inputs.parse(written.inputs ?? {});

/** For a report. A scenario without inputs has none. */
export const inputValuesOf = (specs: InputSpecs): InputValues | undefined =>
  Object.keys(specs).length > 0 ? largestValues(specs) : undefined;

/** The value of a scenario file, with a number or a list in place of each `$name`. */
export function substituteInputs(scenario: unknown, place: Place): unknown {
  if (!isMapping(scenario) || scenario.inputs === undefined || scenario.inputs === null) return scenario;
  const specs = check(z.object({ inputs }), { inputs: scenario.inputs }, place, 'a scenario').inputs;
  const used = new Set<string>();
  const nameIn = (text: string, at: Place): string | undefined => {
    const name = REFERENCE.exec(text)?.[1];
    if (name !== undefined && !Object.hasOwn(specs, name))
      throw at.error(`unknown input "${name}"; ${suggest(name, Object.keys(specs))}`);
    if (name !== undefined) used.add(name);
    return name;
  };
  for (const [name, spec] of Object.entries(specs)) {
    if (!isRange(spec) || typeof spec.length !== 'string') continue;
    const at = place.at('inputs', name, 'length');
    if (!isLength(specs[nameIn(spec.length, at) as string]))
      throw at.error(`a length must be a whole number from 1 to ${MAX_LENGTH}`);
  }
  const values = largestValues(specs);
  const substitute = (value: unknown, at: Place): unknown => {
    if (Array.isArray(value)) return value.map((item, index) => substitute(item, at.at(index)));
    if (isMapping(value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, substitute(item, at.at(key))]));
    const name = typeof value === 'string' ? nameIn(value, at) : undefined;
    return name === undefined ? value : values[name];
  };
  const sections = SECTIONS.filter((key) => key in scenario).map((key) => [
    key,
    substitute(scenario[key], place.at(key)),
  ]);
  const unused = Object.keys(specs).find((name) => !used.has(name) && isRange(specs[name]));
  if (unused)
    throw place
      .at('inputs', unused)
      .error(
        `the input ${unused} is never used`,
        `Write $${unused} in place of a number under ${SECTIONS.join(', ')}.`,
      );
  return { ...scenario, ...Object.fromEntries(sections) };
}

const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function isLength(spec: InputSpecs[string]): boolean {
  const numbers = isRange(spec) ? (spec.length === undefined ? [spec.min, spec.max, spec.step] : [0]) : [spec];
  return numbers.every(
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MAX_LENGTH,
  );
}
