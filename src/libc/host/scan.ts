import { bytesOf } from '../call.ts';
import { characters, parseInteger } from './numbers.ts';
import { DOUBLE, FLOAT, LONG_DOUBLE, parseReal } from './reals.ts';

export interface ScanField {
  readonly bytes: Uint8Array;
  /** For `%m`: the bytes go in a new block, and its address is stored. */
  readonly allocates?: boolean;
}

export interface Scan {
  /** What to store through each pointer argument, in order. */
  readonly values: readonly ScanField[];
  /** What `scanf` returns. */
  readonly count: number;
  readonly consumed: number;
  /** Whether more input might have changed the outcome. */
  readonly reachedEnd: boolean;
  readonly isOutOfRange: boolean;
  /** A directive that is not supported, at which it stopped. */
  readonly unknown?: string;
}

const DIRECTIVE = /%(\*?)'?(\d*)(m?)(hh|ll|[hljztqL]?)([diuoxXpaAeEfFgGscn]|\[\^?\]?[^\]]*\])|%%|[ \t-\r]+|./gs;
const SPACE = /[ \t-\r]*/y;
const BASES: Readonly<Record<string, number>> = { d: 10, u: 10, i: 0, o: 8, x: 16, X: 16, p: 16 };
const INTEGER_BYTES: Readonly<Record<string, number>> = { hh: 1, h: 2, '': 4 };
/** glibc reads these characters, and cannot give them back, though no number follows. */
const FALSE_START = /^[+-]?/;
const EMPTY_EXPONENT = /^e[+-]?/i;
const EOF = -1;

interface Converted {
  readonly length: number;
  readonly bytes: Uint8Array;
  readonly isOutOfRange?: boolean;
}

function membershipOf(set: string): (character: string) => boolean {
  const isNegated = set[1] === '^';
  const members = [...set.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gs)];
  return (character) =>
    members.some(([, first, last = first]) => character >= first && character <= last) !== isNegated;
}

const isWord = membershipOf('[^ \t-\r]');

function readText(input: Uint8Array, text: string, isWide: boolean, letter: string): Converted | undefined {
  const isMember = letter === 'c' ? (): boolean => true : letter === 's' ? isWord : membershipOf(letter);
  let length = 0;
  while (length < text.length && isMember(text[length])) length++;
  const units = new (isWide ? Uint32Array : Uint8Array)(length + Number(letter !== 'c'));
  units.set(input.subarray(0, length));
  return length > 0 ? { length, bytes: new Uint8Array(units.buffer) } : undefined;
}

function readField(input: Uint8Array, text: string, size: string, letter: string): Converted | undefined {
  if ('cs['.includes(letter[0])) return readText(input, text, size === 'l', letter);
  if (letter in BASES) {
    const parsed = parseInteger(text, BASES[letter], letter === 'd' || letter === 'i');
    return parsed && { ...parsed, bytes: bytesOf(parsed.value, letter === 'p' ? 8 : (INTEGER_BYTES[size] ?? 8)) };
  }
  const [format, bytes] = size === '' ? [FLOAT, 4] : size === 'l' ? [DOUBLE, 8] : [LONG_DOUBLE, 10];
  const parsed = parseReal(text, format);
  if (!parsed) return undefined;
  const [dangling = ''] = /[a-z]/i.test(text.slice(0, parsed.length))
    ? []
    : (EMPTY_EXPONENT.exec(text.slice(parsed.length)) ?? []);
  return { ...parsed, length: parsed.length + dangling.length, bytes: bytesOf(parsed.bits, bytes) };
}

/** What `sscanf` makes of some input. */
export function scan(input: Uint8Array, format: Uint8Array): Scan {
  const text = characters(input);
  const values: ScanField[] = [];
  let [at, count, isOutOfRange] = [0, 0, false];
  const skipSpace = (): void => {
    SPACE.lastIndex = at;
    at += SPACE.exec(text)?.[0].length ?? 0;
  };
  const outcome = (lacksInput: boolean): Scan => ({
    values,
    count: lacksInput && count === 0 ? EOF : count,
    consumed: at,
    reachedEnd: at === text.length,
    isOutOfRange,
  });
  const directives = characters(format);
  for (const { 0: directive, 1: suppressed, 2: width, 3: allocates, 4: size, 5: letter, index } of directives.matchAll(
    DIRECTIVE,
  )) {
    if (directive === '%') return { ...outcome(false), unknown: directives.slice(index, index + 4) };
    const isSpace = /^[ \t-\r]/.test(directive);
    if (isSpace || directive === '%%' || (letter && !'cn['.includes(letter[0]))) skipSpace();
    if (isSpace) continue;
    if (letter === 'n') {
      if (!suppressed) values.push({ bytes: bytesOf(at, INTEGER_BYTES[size] ?? 8) });
      continue;
    }
    if (at === text.length) return outcome(true);
    if (!letter) {
      if (text[at] !== directive[0]) return outcome(false);
      at++;
      continue;
    }
    const rest = text.slice(at, at + (Number(width) || (letter === 'c' ? 1 : Infinity)));
    const field = readField(input.subarray(at), rest, size, letter);
    if (!field && letter[0] !== '[') at += (FALSE_START.exec(rest) as RegExpExecArray)[0].length;
    if (!field) return outcome(false);
    at += field.length;
    isOutOfRange ||= field.isOutOfRange === true;
    if (suppressed) continue;
    values.push({ bytes: field.bytes, allocates: allocates !== '' });
    count++;
  }
  return outcome(false);
}
