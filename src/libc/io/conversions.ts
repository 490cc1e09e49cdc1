import { alignUp } from '../../support/align.ts';

/** One `%` directive. Arguments are given by their index in the list. */
export interface Conversion {
  readonly flags: string;
  readonly width?: number | { readonly argument: number };
  readonly precision?: number | { readonly argument: number };
  readonly letter: string;
  /** Of the value that is printed, which may be narrower than its argument. */
  readonly bits: number;
  /** For `%ls`. */
  readonly isWide: boolean;
  /** One, but for OpenCL's vectors. */
  readonly arguments: readonly number[];
}

export interface ArgumentSlot {
  readonly size: number;
  readonly align: number;
}

export interface Format {
  /** Text to copy, and conversions. */
  readonly pieces: readonly (Uint8Array | Conversion)[];
  readonly slots: readonly ArgumentSlot[];
}

const STAR = String.raw`\*(?:[1-9]\d{0,2}\$)?`;
const DIRECTIVE = new RegExp(
  String.raw`%(?<position>[1-9]\d{0,2}\$)?(?<flags>[-+ #0']*)(?<width>[1-9]\d*|${STAR})?(?:\.(?<precision>${STAR}|\d*))?` +
    '(?:v(?<elements>16|[2348]))?(?<length>hh|hl|ll|[hljztqL])?(?<letter>[diouxXbBcspnaAeEfFgGm%])',
  'g',
);
const NARROW_BITS: Readonly<Record<string, number>> = { hh: 8, h: 16, hl: 32 };
const LATIN_1 = new TextDecoder('latin1');
/** A device's long double is a double. The host's has 80 bits, in 16 bytes. */
const LONG_DOUBLE = { bits: 80, slot: { size: 16, align: 16 } };
const INT: ArgumentSlot = { size: 4, align: 4 };

export const isFloating = (letter: string): boolean => 'aAeEfFgG'.includes(letter);

/** The bytes before the first zero. */
export function untilZero(bytes: Uint8Array): Uint8Array {
  const end = bytes.indexOf(0);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

/** As in glibc, a directive that makes no sense is printed as it stands. */
export function parseFormat(text: Uint8Array, side: 'host' | 'device' = 'device'): Format {
  const bytes = untilZero(text);
  const pieces: (Uint8Array | Conversion)[] = [];
  const slots: ArgumentSlot[] = [];
  const take = (slot: ArgumentSlot, position?: string): number => {
    const index = position ? Number.parseInt(position, 10) - 1 : slots.length;
    slots[index] = slot;
    return index;
  };
  const amount = (written?: string): Conversion['width'] => {
    if (written === undefined) return undefined;
    return written.startsWith('*') ? { argument: take(INT, written.slice(1)) } : Number(written);
  };
  let copied = 0;
  // In Latin-1 each byte is one character.
  for (const { 0: directive, index, groups = {} } of LATIN_1.decode(bytes).matchAll(DIRECTIVE)) {
    const { position, flags, elements, length, letter } = groups;
    if (letter === 'm' && side === 'device') continue;
    pieces.push(bytes.subarray(copied, index + Number(letter === '%')));
    copied = index + directive.length;
    if (letter === '%') continue;
    const [width, precision] = [amount(groups.width), amount(groups.precision)];
    const isLong = side === 'host' && isFloating(letter) && ['L', 'll', 'q'].includes(length);
    const bits = isLong ? LONG_DOUBLE.bits : bitsOf(letter, length, elements !== undefined);
    const own = isLong ? [LONG_DOUBLE.slot] : slotsOf(letter === 'n' ? 64 : bits, Number(elements ?? 1));
    const taken = own.map((slot) => take(slot, position));
    pieces.push({
      flags,
      width,
      precision,
      letter,
      bits,
      isWide: letter === 's' && length === 'l',
      arguments: taken.slice(0, Number(elements ?? 1)),
    });
  }
  return { pieces: [...pieces, bytes.subarray(copied)], slots: Array.from(slots, (slot) => slot ?? INT) };
}

function bitsOf(letter: string, length: string | undefined, isVector: boolean): number {
  if (isFloating(letter)) return isVector && length !== 'l' ? 32 : 64;
  if ('sp'.includes(letter)) return 64;
  return letter === 'c' || length === undefined ? 32 : (NARROW_BITS[length] ?? 64);
}

/** A scalar is promoted to an `int` at least. A vector is not, and one of three elements has room for four. */
function slotsOf(bits: number, elements: number): ArgumentSlot[] {
  const size = elements === 1 ? Math.max(bits / 8, 4) : bits / 8;
  const length = elements === 3 ? 4 : elements;
  return Array.from({ length }, (_, i) => ({ size, align: i === 0 ? size * length : size }));
}

/** Where each argument is, and then where they end. NVPTX aligns each to its size, and AMDGPU packs them. */
export function argumentOffsets({ slots }: Format, packed: boolean): number[] {
  const offsets: number[] = [];
  let end = 0;
  for (const { size, align } of slots) {
    const unit = packed ? Math.min(align, 4) : align;
    offsets.push(alignUp(end, unit));
    end = offsets[offsets.length - 1] + size;
  }
  return [...offsets, end];
}

/** The bits of each argument. Any that `bytes` is too short for is zero. */
export function readArguments(format: Format, bytes: Uint8Array, packed: boolean): bigint[] {
  const offsets = argumentOffsets(format, packed);
  return format.slots.map(({ size }, i) =>
    bytes.subarray(offsets[i], offsets[i] + size).reduceRight((high, byte) => (high << 8n) | BigInt(byte), 0n),
  );
}
