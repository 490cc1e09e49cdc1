import { allOnes, type FoldingBuilder } from '../../../isa/folding-builder.ts';
import type { Operand, Register } from '../../../isa/operands.ts';
import type { ParameterBinding } from '../names.ts';
import { refuse } from '../refusal.ts';

// A `.param` variable is addressed like memory, but at constant offsets, so it can live in registers.

/** The registers that an access touches, and the bit at which it starts in the first. */
function locate({ words }: ParameterBinding, offset: number, bytes: number): { held: Register[]; shift: number } {
  const wordBytes = (words[0]?.width ?? 32) / 8;
  if (offset < 0 || offset % bytes !== 0 || offset + bytes > words.length * wordBytes) {
    refuse('is misaligned, or outside its parameter');
  }
  const first = Math.floor(offset / wordBytes);
  return { held: words.slice(first, first + Math.ceil(bytes / wordBytes)), shift: 8 * (offset % wordBytes) };
}

export function readParameter(
  code: FoldingBuilder,
  parameter: ParameterBinding,
  offset: number,
  bytes: number,
): Operand {
  const { held, shift } = locate(parameter, offset, bytes);
  if (held.length > 1) return code.pack(held, 32);
  return code.resize(code.extract(held[0], shift, 8 * bytes), bytes === 8 ? 64 : 32);
}

export function writeParameter(
  code: FoldingBuilder,
  parameter: ParameterBinding,
  offset: number,
  bytes: number,
  value: Operand,
): void {
  const { held, shift } = locate(parameter, offset, bytes);
  const [word] = held;
  if (8 * bytes >= word.width) {
    const parts = held.length > 1 ? code.unpack(value, 2, 32) : [value];
    for (const [index, register] of held.entries()) code.move(register, parts[index]);
    return;
  }
  const others = code.op('and.i', word, ~(allOnes(8 * bytes) << BigInt(shift)));
  const placed = code.op('shl.i', code.resize(code.extract(value, 0, 8 * bytes), word.width), shift);
  code.move(word, code.op('or.i', others, placed));
}
