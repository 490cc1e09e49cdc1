import type { Contents } from './disk.ts';

/** How many more bytes some files may grow by, together. */
export interface Quota {
  bytes: number;
}

/** It starts with bytes that other runs share, and copies them when it is first written. */
export class MemoryFile implements Contents {
  size: number;
  isChanged = false;

  constructor(
    private buffer: Uint8Array,
    private readonly quota: Quota,
  ) {
    this.size = buffer.length;
  }

  /** A view, which lasts until the next write. */
  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.size);
  }

  read(position: number, length: number): Uint8Array {
    return new Uint8Array(this.bytes.subarray(position, position + length));
  }

  write(position: number, data: Uint8Array): boolean {
    const size = Math.max(position + data.length, this.size);
    if (size - this.size > this.quota.bytes) return false;
    this.quota.bytes -= size - this.size;
    if (size > this.buffer.length || !this.isChanged) {
      const own = new Uint8Array(size > this.size ? Math.max(size, 2 * this.size) : size);
      own.set(this.bytes);
      this.buffer = own;
    }
    this.buffer.set(data, position);
    this.size = size;
    this.isChanged = true;
    return true;
  }

  truncate(): void {
    this.quota.bytes += this.size;
    this.buffer = new Uint8Array();
    this.size = 0;
    this.isChanged = true;
  }
}
