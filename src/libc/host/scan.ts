import { bytesOf } from '../call.ts';
import { characters, parseInteger, parseReal } from './numbers.ts';

export interface Scan {
  /** The bytes to store through each pointer argument, in order. */
  readonly values: readonly Uint8Array[];
  /** What `scanf` returns. */
  readonly count: number;
  readonly consumed: number;
  /** Whether more input might have changed the outcome. */
  readonly reachedEnd: boolean;
}

const DIRECTIVE = /%(\*?)(\d*)(hh|ll|[hljztL]?)([diuoxXpaAeEfFgGscn]|\[\^?\]?[^\]]*\])|%%|[ \t-\r]+|./gs;
const SPACE = /[ \t-\r]*/y;
const BASES: Readonly<Record<string, number>> = { d: 10, u: 10, i: 0, o: 8, x: 16, X: 16, p: 16 };
const INTEGER_BYTES: Readonly<Record<string, number>> = { hh: 1, h: 2, '': 4 };
const EOF = -1;

interface ScanField {
  readonly length: number;
  readonly bytes: Uint8Array;
}

function inSet(set: string, character: string): boolean {
  const isNegated = set[1] === '^';
  const members = [...set.slice(isNegated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gs)];
  return members.some(([, first, last = first]) => character >= first && character <= last) !== isNegated;
}

function readField(input: Uint8Array, text: string, size: string, letter: string): ScanField | undefined {
  if (letter === 'c') return { length: text.length, bytes: input.slice(0, text.length) };
  if (letter === 's' || letter[0] === '[') {
    let length = 0;
    while (length < text.length && inSet(letter === 's' ? '[^ \t-\r]' : letter, text[length])) length++;
    return length > 0 ? { length, bytes: Uint8Array.from([...input.subarray(0, length), 0]) } : undefined;
  }
  if (letter in BASES) {
    const parsed = parseInteger(text, BASES[letter]);
    return parsed && { ...parsed, bytes: bytesOf(parsed.value, letter === 'p' ? 8 : (INTEGER_BYTES[size] ?? 8)) };
  }
  const parsed = parseReal(text);
  return parsed && { ...parsed, bytes: new Uint8Array((size ? Float64Array : Float32Array).of(parsed.value).buffer) };
}

/** What `sscanf` makes of some input. */
export function scan(input: Uint8Array, format: Uint8Array): Scan {
  const text = characters(input);
  const values: Uint8Array[] = [];
  let [at, count, fields] = [0, 0, 0];
  const skipSpace = (): void => {
    SPACE.lastIndex = at;
    at += SPACE.exec(text)?.[0].length ?? 0;
  };
  const outcome = (failed: boolean): Scan => {
    const reachedEnd = at === text.length;
    return { values, count: failed && reachedEnd && fields === 0 ? EOF : count, consumed: at, reachedEnd };
  };
  for (const [directive, suppressed, width, size, letter] of characters(format).matchAll(DIRECTIVE)) {
    const isSpace = /^[ \t-\r]/.test(directive);
    if (isSpace || directive === '%%' || (letter && !/^[cn[]/.test(letter))) skipSpace();
    if (isSpace) continue;
    if (letter === 'n') {
      if (!suppressed) values.push(bytesOf(at, INTEGER_BYTES[size] ?? 8));
    } else if (letter) {
      const end = at + (Number(width) || (letter === 'c' ? 1 : Infinity));
      const field = at < text.length ? readField(input.subarray(at), text.slice(at, end), size, letter) : undefined;
      if (!field) return outcome(true);
      at += field.length;
      fields++;
      if (suppressed) continue;
      values.push(field.bytes);
      count++;
    } else if (text[at] === directive[0]) {
      at++;
    } else {
      return outcome(true);
    }
  }
  return outcome(false);
}
