/** Bytes in a device's memory or in the host's. */
export interface Span {
  readonly length: number;
  /** A copy. */
  read(offset: number, length: number): Uint8Array;
  write(offset: number, bytes: Uint8Array): void;
}

export function hostSpan(bytes: Uint8Array): Span {
  return {
    length: bytes.length,
    read: (offset, length) => bytes.slice(offset, offset + length),
    write: (offset, data) => bytes.set(data, offset),
  };
}

/** Starts as zeros, and takes memory only as it is written. */
export function growingSpan(length: number): Span {
  let held = new Uint8Array(0);
  const holding = (end: number): Uint8Array => {
    if (end > held.length) {
      const grown = new Uint8Array(Math.min(Math.max(end, 2 * held.length), length));
      grown.set(held);
      held = grown;
    }
    return held;
  };
  return {
    length,
    read: (offset, bytes) => holding(offset + bytes).slice(offset, offset + bytes),
    write: (offset, data) => holding(offset + data.length).set(data, offset),
  };
}

/** The block at `index`, of equal blocks of `length` bytes. */
export function blockOf(span: Span, index: number, length: number): Span {
  return {
    length,
    read: (offset, bytes) => span.read(index * length + offset, bytes),
    write: (offset, data) => span.write(index * length + offset, data),
  };
}

export const contentsOf = (span: Span): Uint8Array => span.read(0, span.length);

export interface Chunk {
  readonly offset: number;
  readonly length: number;
  readonly round: number;
  readonly isLast: boolean;
}

export function* chunksOf(total: number, most: number): Generator<Chunk> {
  for (let offset = 0; offset < total; offset += most) {
    yield { offset, length: Math.min(most, total - offset), round: offset / most, isLast: offset + most >= total };
  }
}
