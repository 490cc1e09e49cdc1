import type { HostCall } from '../call.ts';
import { type DeclaredFunction, type DeclaredFunctions, declare } from '../signature.ts';
import { setErrno } from './errno.ts';
import { DOUBLE, FLOAT, type FloatFormat, LONG_DOUBLE, parseReal } from './reals.ts';

export interface ParsedInteger {
  /** Clamped to 64 bits as `strtol` or `strtoul` does. */
  readonly value: bigint;
  readonly isOutOfRange: boolean;
  /** Of the text that was used, with any leading space. */
  readonly length: number;
}

const INTEGER = /^[ \t-\r]*([+-]?)(0x(?=[\da-f]))?/i;
/** A number may begin a very long text, which is not read to its end each time. */
const FIRST_WINDOW = 64;
const LATIN_1 = new TextDecoder('latin1');

/** In Latin-1 each byte is one character. */
export const characters = (bytes: Uint8Array): string => LATIN_1.decode(bytes);

/** With base 0 the prefix decides, as in C. */
export function parseInteger(text: string, base: number, isSigned: boolean): ParsedInteger | undefined {
  const [lead, sign, prefix = ''] = INTEGER.exec(text) as RegExpExecArray;
  const radix = base || (prefix ? 16 : text[lead.length] === '0' ? 8 : 10);
  const start = lead.length - (radix === 16 ? 0 : prefix.length);
  let magnitude = 0n;
  let length = start;
  for (; length < text.length && Number.parseInt(text[length], 36) < radix; length++) {
    magnitude = magnitude * BigInt(radix) + BigInt(Number.parseInt(text[length], 36));
  }
  if (length === start) return undefined;
  const most = isSigned ? 2n ** 63n - BigInt(sign !== '-') : 2n ** 64n - 1n;
  if (magnitude > most) return { value: isSigned && sign === '-' ? -most : most, isOutOfRange: true, length };
  return { value: sign === '-' ? -magnitude : magnitude, isOutOfRange: false, length };
}

function convert<Parsed extends Omit<ParsedInteger, 'value'>>(
  call: HostCall,
  at: bigint,
  end: bigint,
  parse: (text: string) => Parsed | undefined,
): Parsed | undefined {
  for (let window = FIRST_WINDOW; ; window *= 4) {
    const text = characters(call.string(at, window));
    const parsed = parse(text);
    const used = parsed?.length ?? text.length - text.trimStart().length;
    if (text.length === window && used > window / 2) continue;
    if (end !== 0n) call.store(end, at + BigInt(parsed?.length ?? 0));
    if (parsed?.isOutOfRange) setErrno(call, 'ERANGE');
    return parsed;
  }
}

function toInteger(call: HostCall, text: bigint, end: bigint, base: number, isSigned: boolean): bigint {
  if (base >= 0 && base !== 1 && base <= 36) {
    return convert(call, text, end, (digits) => parseInteger(digits, base, isSigned))?.value ?? 0n;
  }
  setErrno(call, 'EINVAL');
  return 0n;
}

const toReal = (call: HostCall, text: bigint, end: bigint, format: FloatFormat): bigint =>
  convert(call, text, end, (digits) => parseReal(digits, format))?.bits ?? 0n;

const strtol = (isSigned: boolean): DeclaredFunction =>
  declare('long', ['pointer', 'pointer', 'int'], (call, text, end, base) => toInteger(call, text, end, base, isSigned));
const atol = declare('long', ['pointer'], (call, text) => toInteger(call, text, 0n, 10, true));

/** A real number is returned as its bits. */
export const NUMBERS: DeclaredFunctions = {
  strtol: strtol(true),
  strtoll: strtol(true),
  strtoimax: strtol(true),
  strtoul: strtol(false),
  strtoull: strtol(false),
  strtoumax: strtol(false),
  atoi: declare('int', ['pointer'], (call, text) => Number(BigInt.asIntN(32, toInteger(call, text, 0n, 10, true)))),
  atol,
  atoll: atol,
  strtof: declare('unsigned', ['pointer', 'pointer'], (call, text, end) => Number(toReal(call, text, end, FLOAT))),
  strtod: declare('size', ['pointer', 'pointer'], (call, text, end) => toReal(call, text, end, DOUBLE)),
  atof: declare('size', ['pointer'], (call, text) => toReal(call, text, 0n, DOUBLE)),
  __lanewise_strtold: declare('void', ['pointer', 'pointer', 'pointer'], (call, text, end, result) =>
    call.store(result, toReal(call, text, end, LONG_DOUBLE), 10),
  ),
};
