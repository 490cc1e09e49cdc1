import { float32, float64 } from '../../isa/operands.ts';
import { HOST_PREFIX } from '../../isa/program.ts';
import { type HostCall, type HostFunction, type HostFunctions, int } from '../call.ts';

export interface Parsed<Value> {
  readonly value: Value;
  /** Of the text that was used, with any leading space. */
  readonly length: number;
}

export const ERRNO = { noEntry: 2, range: 34 } as const;
const INTEGER = /^[ \t-\r]*([+-]?)(0x(?=[\da-f]))?/i;
const REAL =
  /^[ \t-\r]*([+-]?)(?:0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)(?:p([+-]?\d+))?|((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)|(inf(?:inity)?)|nan)/i;

/** In Latin-1 each byte is one character. */
export const characters = (bytes: Uint8Array): string => new TextDecoder('latin1').decode(bytes);

export function setErrno(call: HostCall, code: number): void {
  const errno = call.process.variable(`${HOST_PREFIX}__lanewise_errno`);
  if (errno) call.store(errno.address, code, 4);
}

/** With base 0 the prefix decides, as in C. */
export function parseInteger(text: string, base: number): Parsed<bigint> | undefined {
  const [lead, sign, prefix = ''] = INTEGER.exec(text) as RegExpExecArray;
  const radix = base || (prefix ? 16 : text[lead.length] === '0' ? 8 : 10);
  const start = lead.length - (radix === 16 ? 0 : prefix.length);
  let value = 0n;
  let length = start;
  for (; length < text.length && Number.parseInt(text[length], 36) < radix; length++) {
    value = value * BigInt(radix) + BigInt(Number.parseInt(text[length], 36));
  }
  return length > start ? { value: sign === '-' ? -value : value, length } : undefined;
}

export function parseReal(text: string): Parsed<number> | undefined {
  const [whole, sign, digits, fraction, power = '0', decimal, infinity] = REAL.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const magnitude =
    digits === undefined
      ? Number(infinity ? Infinity : decimal)
      : Number(`0x${digits}${fraction}`) * 2 ** (Number(power) - 4 * fraction.length);
  return { value: sign === '-' ? -magnitude : magnitude, length: whole.length };
}

function convert<Value>(
  call: HostCall,
  at: bigint,
  end: bigint,
  parse: (text: string) => Parsed<Value> | undefined,
): Value | undefined {
  const parsed = parse(characters(call.string(at, MAX_NUMBER_BYTES)));
  if (end !== 0n) call.store(end, at + BigInt(parsed?.length ?? 0));
  return parsed?.value;
}

/** A number may begin a very long text, which is not read to its end each time. */
const MAX_NUMBER_BYTES = 2048;

const toInteger =
  (least: bigint, most: bigint): HostFunction =>
  (call, text, end, base) => {
    const value = convert(call, text, end, (digits) => parseInteger(digits, int(base))) ?? 0n;
    if (value >= least && value <= most) return value;
    setErrno(call, ERRNO.range);
    return value < 0n && most < 2n ** 63n ? least : most;
  };

const signed = toInteger(-(2n ** 63n), 2n ** 63n - 1n);
const unsigned = toInteger(1n - 2n ** 64n, 2n ** 64n - 1n);
const strtod: HostFunction = (call, text, end) => float64(convert(call, text, end, parseReal) ?? 0).bits;
const atol: HostFunction = (call, text) => signed(call, text, 0n, 10n);

export const NUMBERS: HostFunctions = {
  strtol: signed,
  strtoll: signed,
  strtoul: unsigned,
  strtoull: unsigned,
  strtod,
  strtold: strtod,
  strtof: (call, text, end) => float32(convert(call, text, end, parseReal) ?? 0).bits,
  atoi: atol,
  atol,
  atoll: atol,
  atof: (call, text) => strtod(call, text, 0n),
};
