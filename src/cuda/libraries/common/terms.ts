// The kinds of parameter that routines have. A term says how one is declared in C, and what a routine gets for it.

import type { ApiCall } from '../../api/call.ts';
import { address, type CType, DOUBLE, enumeration, FLOAT, LONG_LONG } from '../../table/c-types.ts';
import { DATA_TYPE } from '../../types/common.ts';
import { Matrix } from '../math/matrix.ts';
import { BF16, C32, C64, type Element, F16, F32, F64, I8, I32, I64, realOf, U8, U32 } from './elements.ts';
import { reject } from './failures.ts';
import type { Place, Scalar } from './operands.ts';

/** A parameter in one prototype. */
export interface Form {
  readonly name: string;
  readonly isOutput?: boolean;
  readonly isIndirect?: boolean;
  /** The routine's type of number, unless another argument gives this parameter's. */
  readonly element?: Element;
  spell?(element: Element): string;
}

/** One call. */
export interface Site {
  readonly api: ApiCall;
  /** What the routine gets for another parameter, if it has one of that name. */
  argument(name: string): unknown;
  /** Makes the call wait for its task, since a result goes to the host. */
  wait(): void;
}

export interface Term<Value = unknown> {
  declare(form: Form): CType;
  decode(raw: unknown, site: Site, form: Form): Value;
  /** For a value that a program can ask an object for. */
  encode?(value: unknown): unknown;
}

/** By the parameter's name. A C type stands for the term that passes its value on. */
export type Glossary = Readonly<Record<string, Term | CType | undefined>>;
type ValueFor<Given> = Given extends Term<infer Value> | CType<infer Value> ? Value : undefined;
export type ArgumentsOf<Terms extends Glossary> = {
  -readonly [Name in keyof Terms]: ValueFor<Terms[Name]>;
};

const termOf = <Value>(term: Term<Value> | CType<Value>): Term<Value> =>
  'declare' in term ? term : { declare: () => term, decode: (raw) => raw as Value };

export function termNamed(glossary: Glossary, name: string): Term {
  const term = glossary[name];
  if (!term) throw new Error(`a library's glossary lacks ${name}`);
  return termOf(term);
}

/** For a parameter that may be null, and then counts as absent. */
export const nullable = <Value>(term: Term<Value>): Term<Value | undefined> => ({
  declare: (form) => term.declare(form),
  decode: (raw, site, form) => (raw === 0n ? undefined : term.decode(raw, site, form)),
});

/** For a parameter that only some of a routine's prototypes have. */
export const optional = <Value>(term: Term<Value> | CType<Value>): Term<Value | undefined> => termOf(term);

export const INT64: CType<number> = { ...LONG_LONG, spelling: 'int64_t' };

/** A number of the routine's real type, passed by value. */
export const REAL: Term<number> = {
  declare: ({ element }) => (element && realOf(element) === F64 ? DOUBLE : FLOAT),
  decode: (raw) => raw as number,
};

/** An enumeration whose members a routine gets by their meaning, which is the same for every vendor. */
export interface Choice<Meaning> extends Term<Meaning> {
  readonly type: CType;
  meaningOf(api: ApiCall, raw: unknown): Meaning;
}

/** A member that has no meaning here is refused by name. */
export function choiceOf<Meaning>(
  type: CType,
  meanings: Readonly<Record<string, Meaning | undefined>>,
): Choice<Meaning> {
  const meaningOf = (api: ApiCall, name: unknown): Meaning =>
    meanings[(name as string | undefined) ?? reject('value')] ?? api.refuse(`is given ${name}, which is not supported`);
  return {
    type,
    meaningOf,
    declare: () => type,
    decode: (raw, { api }) => meaningOf(api, raw),
    encode: (meaning) => Object.keys(meanings).find((name) => meanings[name] === meaning),
  };
}

/** The members have a common prefix. Their numbers count up from `first`, unless they are all given. */
export function choice<const Meaning>(
  name: string,
  prefix: string,
  meanings: Readonly<Record<string, Meaning | undefined>>,
  first: number | readonly number[] = 0,
): Choice<Meaning> {
  const members = Object.entries(meanings).map(([suffix, meaning]) => [prefix + suffix, meaning] as const);
  const numbers = members.map(([member], i) => [member, typeof first === 'number' ? first + i : first[i]]);
  return choiceOf(enumeration(name, Object.fromEntries(numbers)), Object.fromEntries(members));
}

/** An enumeration that is passed on by name: a status, or a choice among ways to the same result. */
export function named(name: string, prefix: string, suffixes: string, first: number | readonly number[] = 0) {
  const numbers = suffixes
    .trim()
    .split(/\s+/)
    .map((suffix, i) => [prefix + suffix, typeof first === 'number' ? first + i : first[i]] as const);
  return enumeration(name, Object.fromEntries(numbers));
}

export const ELEMENT_TYPE = choiceOf(DATA_TYPE, {
  CUDA_R_16F: F16,
  CUDA_R_16BF: BF16,
  CUDA_R_32F: F32,
  CUDA_R_64F: F64,
  CUDA_C_32F: C32,
  CUDA_C_64F: C64,
  CUDA_R_8I: I8,
  CUDA_R_8U: U8,
  CUDA_R_32I: I32,
  CUDA_R_32U: U32,
});

/** What a pointer points to: numbers of the routine's type, their real parts, or a type of its own. */
type Target = 'number' | 'real' | 'int' | 'int64_t' | 'double';

const FIXED: Partial<Record<Target, Element>> = { int: I32, int64_t: I64, double: F64 };

function pointer<Value>(target: Target, finish: (place: Place, site: Site) => Value): Term<Value> {
  const elementOf = ({ element }: Form): Element | undefined =>
    FIXED[target] ?? (element && target === 'real' ? realOf(element) : element);
  return {
    declare(form) {
      const element = elementOf(form);
      const spelling = FIXED[target] ? target : element ? form.spell?.(element) : 'void';
      return address(`${form.isOutput ? '' : 'const '}${spelling} *${form.isIndirect && element ? 'const *' : ''}`);
    },
    decode(raw, site, form) {
      const { name, isIndirect, isOutput } = form;
      const element = elementOf(form) ?? ((site.argument(`${name}Type`) ?? site.argument('computeType')) as Element);
      const stride = site.argument(`${name}Stride`) as number | undefined;
      return finish({ address: raw as bigint, element, stride, isIndirect, isOutput }, site);
    },
  };
}

const isInDeviceMode = (site: Site): boolean =>
  (site.argument('handle') as { pointerMode?: string }).pointerMode === 'device';

export function loadScalar(api: ApiCall, place: Place): Scalar {
  if (place.address === 0n) return place;
  const value = Matrix.zeros(1, 1, true);
  place.element.decode(api.host.read(place.address, place.element.bytes), value, 0);
  return value.at(0);
}

function onHost(place: Place, site: Site): Place {
  site.wait();
  return { ...place, mayBeOnHost: true };
}

/** In device memory. Parameter `x` takes its type from `xType` and its stride in a batch from `xStride`, if those exist. */
export const array = (target: Target = 'number'): Term<Place> => pointer(target, (place) => place);

/** These two are on the host or the device, as the handle's pointer mode says. */
export const scalar = (target: Target = 'number'): Term<Scalar> =>
  pointer(target, (place, site) => (isInDeviceMode(site) ? { ...place, stride: 0 } : loadScalar(site.api, place)));
export const result = (target: Target = 'number'): Term<Place> =>
  pointer(target, (place, site) => (isInDeviceMode(site) ? place : onHost(place, site)));

/** These two are always on the host. */
export const hostScalar = (target: Target): Term<Scalar> => pointer(target, (place, { api }) => loadScalar(api, place));
export const hostResult = (target: Target): Term<Place> => pointer(target, onHost);
