/* The printf and scanf families. Each variadic argument of host code takes eight bytes, and a long double sixteen. */
import { concatBytes } from '@noble/hashes/utils.js';
import { alignUp } from '../../support/align.ts';
import type { HostCall } from '../call.ts';
import { type Format, parseFormat } from '../io/conversions.ts';
import { render, type StringArgument, stringArguments } from '../io/format.ts';
import { STDIN, STDOUT } from '../io/streams.ts';
import { type DeclaredFunctions, declare } from '../signature.ts';
import { setErrno } from './errno.ts';
import { malloc } from './heap.ts';
import { type Scan, scan } from './scan.ts';
import { EOF, handleOf, put, TERMINATOR, withInput } from './stdio.ts';

const SEEK_CUR = 1;
/** How far a scan reads ahead at first, and how much of that must be left for a field to be known whole. */
const WINDOW = { bytes: 256, margin: 64 };

/** The C locale has only ASCII. */
function narrowed(call: HostCall, { address, limit = Infinity }: StringArgument): Uint8Array | undefined {
  const units: number[] = [];
  for (let at = address; units.length < limit && call.load(at, 4) !== 0n; at += 4n)
    units.push(Number(call.load(at, 4)));
  return units.every((unit) => unit < 128) ? Uint8Array.from(units) : undefined;
}

function argumentsOf(call: HostCall, { slots }: Format, args: bigint): bigint[] {
  let offset = 0;
  return slots.map(({ size, align }) => {
    const start = alignUp(offset, Math.max(align, 8));
    offset = start + size;
    return call.load(args + BigInt(start), size);
  });
}

function formatted(call: HostCall, formatAt: bigint, args: bigint): Uint8Array | undefined {
  const format = parseFormat(call.string(formatAt), 'host');
  if (format.pieces.some((piece) => 'letter' in piece && piece.letter === 'm')) {
    call.refuse("printf's %m is not supported", 'Print strerror(errno) with %s.');
  }
  const values = argumentsOf(call, format, args);
  const strings = stringArguments(format, values).map((text) =>
    text.isWide ? narrowed(call, text) : call.string(text.address, text.limit),
  );
  const storeCount = (address: bigint, count: number, bits: number): void => call.store(address, count, bits / 8);
  const isEncoded = strings.every((text) => text !== undefined);
  const bytes = isEncoded ? render(format, values, strings, storeCount) : undefined;
  if (!bytes) setErrno(call, isEncoded ? 'EOVERFLOW' : 'EILSEQ');
  return bytes;
}

function snprintf(call: HostCall, buffer: bigint, size: bigint, format: bigint, args: bigint): number {
  const bytes = formatted(call, format, args);
  if (bytes && size > 0n) call.write(buffer, concatBytes(bytes.subarray(0, Number(size) - 1), TERMINATOR));
  return bytes?.length ?? EOF;
}

function assign(call: HostCall, { values, count, isOutOfRange, unknown }: Scan, args: bigint): number {
  if (unknown)
    call.refuse(`the directive that starts ${JSON.stringify(unknown)} in ${call.name}'s format is not supported`);
  if (isOutOfRange) setErrno(call, 'ERANGE');
  for (const [i, { bytes, allocates }] of values.entries()) {
    const target = call.load(args + BigInt(8 * i));
    const block = allocates ? malloc(call, BigInt(bytes.length)) : target;
    call.write(block, bytes);
    if (allocates) call.store(target, block);
  }
  return count;
}

const isSettled = ({ consumed }: Scan, input: Uint8Array, asked: number): boolean =>
  input.length < asked || consumed + WINDOW.margin < asked;

function fscanf(call: HostCall, stream: bigint, formatAt: bigint, args: bigint): number {
  const [handle, format] = [handleOf(call, stream), call.string(formatAt)];
  const result = withInput(call, (stdio) => {
    for (let size = WINDOW.bytes; ; size *= 4) {
      const input = stdio.fread(handle, size);
      const found = scan(input, format);
      const isFinal = isSettled(found, input, size);
      if (!isFinal || !found.reachedEnd) stdio.fseek(handle, (isFinal ? found.consumed : 0) - input.length, SEEK_CUR);
      if (isFinal) return found;
    }
  });
  return assign(call, result, args);
}

function sscanf(call: HostCall, text: bigint, formatAt: bigint, args: bigint): number {
  for (let size = WINDOW.bytes; ; size *= 4) {
    const input = call.string(text, size);
    const found = scan(input, call.string(formatAt));
    if (isSettled(found, input, size)) return assign(call, found, args);
  }
}

/** A function and its `v` form. An x86-64 `va_list` holds the address of the next argument in its second word. */
function variadic(
  name: string,
  fixed: readonly ('pointer' | 'size')[],
  body: (call: HostCall, ...args: bigint[]) => number,
): DeclaredFunctions {
  const parameters = [...fixed, 'pointer' as const];
  const listed = (call: HostCall, ...args: bigint[]): number =>
    body(call, ...args.slice(0, -1), call.load(args[fixed.length] + 8n));
  return { [name]: declare('int', parameters, body), [`v${name}`]: declare('int', parameters, listed) };
}

export const FORMATTED: DeclaredFunctions = {
  ...variadic('printf', ['pointer'], (call, format, args) => put(call, BigInt(STDOUT), formatted(call, format, args))),
  ...variadic('fprintf', ['pointer', 'pointer'], (call, stream, format, args) =>
    put(call, stream, formatted(call, format, args)),
  ),
  ...variadic('sprintf', ['pointer', 'pointer'], (call, buffer, format, args) =>
    snprintf(call, buffer, 2n ** 32n, format, args),
  ),
  ...variadic('snprintf', ['pointer', 'size', 'pointer'], snprintf),
  ...variadic('scanf', ['pointer'], (call, format, args) => fscanf(call, BigInt(STDIN), format, args)),
  ...variadic('fscanf', ['pointer', 'pointer'], fscanf),
  ...variadic('sscanf', ['pointer', 'pointer'], sscanf),
};
