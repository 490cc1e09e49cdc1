import type { Mask } from './masks.ts';

/** A 64-bit hash of a sequence of words, from two differently seeded MurmurHash3 streams. It is not cryptographic. */
export class Digest {
  private first = 0x243f6a88;
  private second = 0x13198a2e;

  word(value: number): void {
    const one = Math.imul(value, 0xcc9e2d51);
    const two = Math.imul(value, 0x239b961b);
    const first = this.first ^ Math.imul((one << 15) | (one >>> 17), 0x1b873593);
    const second = this.second ^ Math.imul((two << 16) | (two >>> 16), 0xab0e9789);
    this.first = (Math.imul((first << 13) | (first >>> 19), 5) + 0xe6546b64) | 0;
    this.second = (Math.imul((second << 17) | (second >>> 15), 5) + first) | 0;
  }

  mask(mask: Mask): void {
    this.word(Number(mask & 0xffffffffn));
    this.word(Number((mask >> 32n) & 0xffffffffn));
  }

  text(text: string): void {
    this.word(text.length);
    for (let i = 0; i < text.length; i++) this.word(text.charCodeAt(i));
  }

  /** `bytes` at `start`, which is a multiple of 4, rounded up to whole words. Most are zero, and cost little. */
  memory(words: Uint32Array, start: number, bytes: number): void {
    const first = start / 4;
    const count = Math.ceil(bytes / 4);
    for (let i = 0; i < count; i++) {
      if (words[first + i] === 0) continue;
      this.word(i);
      this.word(words[first + i]);
    }
    this.word(~count);
  }

  toString(): string {
    const { first, second } = this;
    return String.fromCharCode(first & 0xffff, first >>> 16, second & 0xffff, second >>> 16);
  }
}
