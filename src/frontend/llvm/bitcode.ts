/*
 * Reads the target triple of LLVM bitcode, which clang must be told before it will print the module as assembly. The container
 * is described in "LLVM Bitcode File Format" (llvm.org/docs/BitCodeFormat.html). The triple comes before any abbreviation of the
 * module's own block, so nested blocks are skipped and only unabbreviated records are read.
 */
const MAGIC = 0xdec04342;
const ENTER_BLOCK = 1;
const UNABBREVIATED_RECORD = 3;
const MODULE_BLOCK = 8;
const TRIPLE_RECORD = 2;

class Bits {
  position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isOver(): boolean {
    return this.position >= 8 * this.bytes.length;
  }

  fixed(width: number): number {
    let value = 0;
    for (let bit = 0; bit < width; bit++, this.position++) {
      value += ((this.bytes[Math.floor(this.position / 8)] >> (this.position % 8)) & 1) * 2 ** bit;
    }
    return value;
  }

  /** In chunks whose top bit says that another follows. */
  variable(width: number): number {
    let value = 0;
    for (let scale = 1, goesOn = true; goesOn; scale *= 2 ** (width - 1)) {
      value += this.fixed(width - 1) * scale;
      goesOn = this.fixed(1) === 1;
    }
    return value;
  }
}

export const isBitcode = (bytes: Uint8Array): boolean => new Bits(bytes).fixed(32) === MAGIC;

/** There is none if the module names no target, or is damaged. */
export function tripleOf(bitcode: Uint8Array): string | undefined {
  const bits = new Bits(bitcode);
  bits.position = 32;
  for (let idWidth = 2; !bits.isOver && idWidth <= 32; ) {
    const id = bits.fixed(idWidth);
    if (id === ENTER_BLOCK) {
      const [block, innerWidth] = [bits.variable(8), bits.variable(4)];
      bits.position = 32 * Math.ceil(bits.position / 32);
      const words = bits.fixed(32);
      if (block === MODULE_BLOCK) idWidth = innerWidth;
      else bits.position += 32 * words;
    } else if (id === UNABBREVIATED_RECORD) {
      const code = bits.variable(6);
      let text = '';
      for (let left = bits.variable(6); left > 0 && !bits.isOver; left--) text += String.fromCharCode(bits.variable(6));
      if (code === TRIPLE_RECORD) return text;
    } else break;
  }
  return undefined;
}
