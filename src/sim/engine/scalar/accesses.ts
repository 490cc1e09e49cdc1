import type { InstructionOf } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import { updated } from '../vector/atomics.ts';
import {
  type Code,
  type FunctionScope,
  i32,
  i64,
  type Label,
  loadBytes,
  MEMORY_COPY,
  MEMORY_FILL,
  op,
  storeBytes,
  type WasmLocal,
} from '../wasm.ts';
import type { Addresses } from './addresses.ts';
import { rangeKey } from './ranges.ts';
import type { Registers } from './registers.ts';
import { addThrough, lookThrough, missedAddress } from './windows.ts';

type Transfer = InstructionOf<'load' | 'store'>;

/** A copy or fill of a known length up to this is done by loads and stores, since a bulk instruction calls out of WebAssembly. */
const MAX_INLINE_BYTES = 64;

export const bytesOf = (instruction: Transfer | InstructionOf<'atomic'>): number =>
  instruction.kind === 'atomic'
    ? instruction.size
    : instruction.size * (instruction.kind === 'load' ? instruction.dests : instruction.values).length;

/** The widest accesses that cover some bytes. */
function piecesOf(bytes: number): { offset: number; size: 1 | 2 | 4 | 8 }[] {
  const pieces = [];
  let offset = 0;
  for (const size of [8, 4, 2, 1] as const)
    for (; offset + size <= bytes; offset += size) pieces.push({ offset, size });
  return pieces;
}

/** The new value that an atomic leaves, given the old one and the operands as they are in registers. */
export function atomicUpdate({ operation, size }: InstructionOf<'atomic'>, old: Code, operands: readonly Code[]): Code {
  const narrowed = operands.map((value) => (size < 4 ? op('i32.and', value, i32(2 ** (8 * size) - 1)) : value));
  return updated(operation, size, old, narrowed);
}

/** Emits one region's instructions that access memory. */
export class Accesses {
  private readonly target: WasmLocal;
  private readonly source: WasmLocal;
  private readonly offset: WasmLocal;
  private readonly held: Record<'i32' | 'i64', WasmLocal[]> = { i32: [], i64: [] };

  constructor(
    private readonly scope: FunctionScope,
    private readonly registers: Registers,
    private readonly addresses: Addresses,
  ) {
    this.target = scope.local('i32');
    this.source = scope.local('i32');
    this.offset = scope.local('i64');
  }

  /** @param miss gives the physical address for a generic one that fails the inline check. */
  plain(instruction: Transfer, miss: (address: Code) => Code): Code {
    const translate = (failed: Label): Code => this.locate(instruction, failed);
    return [
      this.attempt(translate, () => this.target.set(miss(this.addresses.generic(instruction)))),
      this.move(instruction),
    ];
  }

  /** @param miss gives the physical address for a generic one that is not in the window. */
  windowed(instruction: Transfer, window: number, miss: (address: Code) => Code): Code {
    const { scope, target, offset } = this;
    return this.attempt(
      (missed) => [
        target.set(lookThrough(scope, window, this.addresses.generic(instruction), offset, missed)),
        this.move(instruction),
      ],
      () => [
        this.attempt(
          (missed) =>
            addThrough(
              scope,
              window,
              { offset: offset.get, bytes: bytesOf(instruction), key: rangeKey(instruction) },
              target,
              missed,
            ),
          () => target.set(miss(missedAddress(window, offset))),
        ),
        this.move(instruction),
      ],
    );
  }

  /** For any other access. @param perform has the simulator do all of it, if it fails the inline check. */
  whole(instruction: InstructionOf<'load' | 'store' | 'atomic' | 'copy' | 'fill'>, perform: () => Code): Code {
    return this.attempt((failed) => {
      if (instruction.kind === 'copy' || instruction.kind === 'fill') return this.bulk(instruction, failed);
      return [
        this.locate(instruction, failed),
        instruction.kind === 'atomic' ? this.update(instruction) : this.move(instruction),
      ];
    }, perform);
  }

  private attempt(usual: (failed: Label) => Code, otherwise: () => Code): Code {
    const { scope } = this;
    return scope.block((done) => [scope.block((failed) => [usual(failed), scope.br(done)]), otherwise()]);
  }

  private locate(instruction: Transfer | InstructionOf<'atomic'>, failed: Label): Code {
    const align = instruction.kind === 'atomic' ? instruction.size : instruction.align;
    const bytes = i64(BigInt(bytesOf(instruction)));
    return this.target.set(this.addresses.check(instruction, bytes, instruction.kind !== 'load', align, failed));
  }

  private move(instruction: Transfer): Code {
    const { registers, target } = this;
    const { size } = instruction;
    if (instruction.kind === 'load') {
      return instruction.dests.map((dest, i) =>
        size < 4
          ? registers.set(dest, loadBytes(size, i * size, target.get))
          : registers.load(dest, i * size, target.get),
      );
    }
    return instruction.values.map((value, i) =>
      size < 4
        ? storeBytes(size, i * size, target.get, registers.get(value))
        : registers.store(value, i * size, target.get),
    );
  }

  private update(instruction: InstructionOf<'atomic'>): Code {
    const { registers, target } = this;
    const { size, dest, args } = instruction;
    const old = this.temporary(size, 0);
    const operands = args.map((arg) => registers.get(arg));
    return [
      old.set(loadBytes(size, 0, target.get)),
      storeBytes(size, 0, target.get, atomicUpdate(instruction, old.get, operands)),
      registers.set(dest, old.get),
    ];
  }

  private bulk(instruction: InstructionOf<'copy' | 'fill'>, failed: Label): Code {
    const { scope, registers, addresses, target, source } = this;
    const { length } = instruction;
    const bytes = registers.get(length);
    const count = op('i32.wrap_i64', bytes);
    const pieces = length.kind === 'immediate' && length.bits <= MAX_INLINE_BYTES && piecesOf(Number(length.bits));
    const checks = [
      scope.brIfRarely(failed, op('i64.gt_u', bytes, i64(0xffffffffn))),
      target.set(addresses.check(instruction, bytes, true, 1, failed)),
    ];
    if (instruction.kind === 'fill') {
      if (!pieces) return [checks, target.get, registers.get(instruction.value), count, MEMORY_FILL];
      return [
        checks,
        pieces.map(({ offset, size }) => storeBytes(size, offset, target.get, this.repeated(instruction.value, size))),
      ];
    }
    const from = { space: instruction.sourceSpace, address: instruction.source };
    checks.push(source.set(addresses.check(from, bytes, false, 1, failed)));
    if (!pieces) return [checks, target.get, source.get, count, MEMORY_COPY];
    // All is read before any is written, since the two may overlap.
    return [
      checks,
      pieces.map(({ offset, size }, i) => this.temporary(size, i).set(loadBytes(size, offset, source.get))),
      pieces.map(({ offset, size }, i) => storeBytes(size, offset, target.get, this.temporary(size, i).get)),
    ];
  }

  private repeated(value: Operand, size: number): Code {
    const byte = op('i64.extend_i32_u', op('i32.and', this.registers.get(value), i32(0xff)));
    const pattern = op('i64.mul', byte, i64(0x0101010101010101n));
    return size === 8 ? pattern : op('i32.wrap_i64', pattern);
  }

  private temporary(size: number, index: number): WasmLocal {
    const type = size === 8 ? 'i64' : 'i32';
    this.held[type][index] ??= this.scope.local(type);
    return this.held[type][index];
  }
}
