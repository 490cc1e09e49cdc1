import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Place } from '../format/place.ts';
import type { ExpectedBuffer } from '../format/schema.ts';
import type { Scenario } from '../scenario.ts';
import { checkFit, givenBytes, type NamedArray } from './contents.ts';
import { ELEMENTS, formatElement, type Numeric, viewOf } from './elements.ts';
import type { TypedBytes } from './npy.ts';

export interface ExpectedRegion {
  readonly region: NamedArray;
  readonly place: Place;
  /** The leading values, unless a digest stands for them. */
  readonly values?: TypedBytes;
  readonly tolerance?: number;
  /** How the region's bytes differ from the right ones, if they do. */
  readonly difference: (bytes: Uint8Array) => string | undefined;
}

const MOST_SHOWN = 4;

export function expectedRegion(
  scenario: Scenario,
  region: NamedArray,
  spec: ExpectedBuffer,
  place: Place,
): ExpectedRegion {
  const { name } = region;
  const { sha256: digest, data, file, tolerance } = spec;
  if ([digest, data, file].filter(Boolean).length !== 1) throw place.error('give one of `data`, `file` and `sha256`');
  if (digest) {
    if (tolerance !== undefined) throw place.at('tolerance').error('a digest is exact, so it takes no `tolerance`');
    return { region, place, difference: (bytes) => digestDifference(name, bytes, digest) };
  }
  const wanted = givenBytes(scenario, spec, spec.type ?? region.type, place);
  checkFit(region, wanted, file, place);
  const difference = (bytes: Uint8Array): string | undefined => valueDifference(name, bytes, wanted, tolerance ?? 0);
  return { region, place, values: wanted, tolerance, difference };
}

function digestDifference(name: string, bytes: Uint8Array, wanted: string): string | undefined {
  const got = bytesToHex(sha256(bytes));
  return got === wanted ? undefined : `The SHA-256 of ${name} is ${got}, not ${wanted}.`;
}

export function valueDifference(
  name: string,
  bytes: Uint8Array,
  wanted: TypedBytes,
  tolerance: number,
): string | undefined {
  const { size, get } = ELEMENTS[wanted.type];
  const [gotView, wantedView] = [viewOf(bytes), viewOf(wanted.bytes)];
  const length = wanted.bytes.length / size;
  const shown: string[] = [];
  let wrong = 0;
  for (let index = 0; index < length; index++) {
    const got = get(gotView, index * size);
    const want = get(wantedView, index * size);
    if (agrees(got, want, tolerance) || ++wrong > MOST_SHOWN) continue;
    shown.push(`${name}[${index}] is ${formatElement(wanted.type, got)}, not ${formatElement(wanted.type, want)}`);
  }
  if (wrong === 0) return undefined;
  const beyond = tolerance > 0 ? ` by more than the tolerance of ${tolerance}` : '';
  const total = `${wrong} of ${length} ${wrong === 1 ? 'values differs' : 'values differ'}${beyond}.`;
  return `${shown.join('; ')}.${length > 1 || beyond ? ` ${total}` : ''}`;
}

/** Any NaN agrees with any other, and zero with minus zero. */
export function agrees(got: Numeric, want: Numeric, tolerance: number): boolean {
  if (got === want || Object.is(got, want)) return true;
  const error = typeof got === 'bigint' ? Number(got - BigInt(want)) : got - Number(want);
  return Number.isFinite(error) && Math.abs(error) <= tolerance * Math.max(1, Math.abs(Number(want)));
}
