/*
 * The inline check of host addresses. An address names its allocation, so the check is one look-up in the table that
 * HostMemory keeps. What fails it is either published or a fault, and goes out of line.
 */
import type { Space } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import { narrowAddress, OFFSET_BITS } from '../../memory/addresses.ts';
import { readControl } from '../control.ts';
import { access, type Code, type FunctionScope, i32, i64, type Label, op, select, type WasmLocal } from '../wasm.ts';
import { ENTRY, HOST, ID_SHIFT, RECORD_SHIFT } from './control.ts';
import { ANY_LOCAL, type FramePlan } from './plan.ts';
import type { Registers } from './registers.ts';
import { showsNoLocalFrom } from './windows.ts';

/** How far before a local a private pointer may stray and still be blamed on it, where the code does not say which it is. */
export const STRAY_BYTES = 4096;

export interface Pointer {
  readonly space: Space;
  readonly address: Operand;
  readonly offset?: number;
}

const add = (a: Code, b: Code): Code => op('i32.add', a, b);
const wide = (value: Code): Code => op('i64.extend_i32_u', value);
export const highWord = (address: Code): Code => op('i32.wrap_i64', op('i64.shr_u', address, i64(32n)));
export const entryAt = (table: Code, id: Code): Code => add(table, op('i32.shl', id, i32(RECORD_SHIFT)));
export const overruns = (address: Code, bytes: Code, entry: Code, field: ENTRY): Code =>
  op('i64.gt_u', op('i64.add', wide(op('i32.wrap_i64', address)), bytes), access('i64.load32_u', field, entry));

/** Emits one region's address arithmetic, and keeps the table's entries for its function's locals. */
export class Addresses {
  private readonly table: WasmLocal;
  private readonly capacity: WasmLocal;
  private readonly data: WasmLocal;
  private readonly firstId: WasmLocal;
  private readonly address: WasmLocal;
  private readonly entry: WasmLocal;

  constructor(
    private readonly scope: FunctionScope,
    private readonly plan: FramePlan,
    private readonly registers: Registers,
    private readonly frame: Code,
  ) {
    this.table = scope.local('i32');
    this.capacity = scope.local('i32');
    this.data = scope.local('i32');
    this.firstId = scope.local('i32');
    this.entry = scope.local('i32');
    this.address = scope.local('i64');
  }

  /** A callee may have moved the table. */
  findTable(): Code {
    return [this.table.set(readControl(HOST.table)), this.capacity.set(readControl(HOST.capacity))];
  }

  findLocals(): Code {
    if (this.plan.localOffsets.length === 0) return [];
    return [
      this.data.set(add(this.frame, readControl(HOST.dataOffset))),
      this.firstId.set(add(op('i32.shr_u', this.frame, i32(ID_SHIFT)), readControl(HOST.idBias))),
    ];
  }

  /** At the start of a call, for the locals that others can point to. */
  mapLocals(): Code {
    const { routine, localOffsets } = this.plan;
    return this.forEachEscaping((index, write) => {
      const size = i32(routine.fn.locals[index].size);
      const exclusive = op('i32.and', size, readControl(HOST.exclusiveMask));
      const start = add(this.data.get, i32(localOffsets[index]));
      return [
        write(ENTRY.start, start),
        write(ENTRY.readable, exclusive),
        write(ENTRY.writable, exclusive),
        write(ENTRY.watched, size),
      ];
    });
  }

  unmapLocals(closeWindows: Code): Code {
    if (this.plan.escaping.size === 0) return [];
    return [
      this.forEachEscaping((_, write) =>
        [ENTRY.readable, ENTRY.writable, ENTRY.watched].map((field) => write(field, i32(0))),
      ),
      this.scope.rarely(op('i32.eqz', showsNoLocalFrom(this.data.get)), () => closeWindows),
    ];
  }

  /** The same arithmetic as `HostFrame.genericAddress`. */
  genericOfPrivate(pointer: Operand): Code {
    const bits = this.registers.get(pointer);
    const local = this.plan.localOf(pointer);
    const number =
      local === ANY_LOCAL ? op('i32.shr_u', add(bits, i32(STRAY_BYTES)), i32(OFFSET_BITS)) : i32(local + 1);
    const offset = op('i64.extend_i32_s', op('i32.sub', bits, op('i32.shl', number, i32(OFFSET_BITS))));
    const id = add(this.firstId.get, op('i32.sub', number, i32(1)));
    return select(bits, op('i64.add', op('i64.shl', wide(id), i64(32n)), offset), i64(0n));
  }

  generic({ space, address, offset = 0 }: Pointer): Code {
    const base = space === 'private' ? this.genericOfPrivate(address) : this.registers.get(address);
    return offset === 0 ? base : op('i64.add', base, i64(BigInt(offset)));
  }

  /** Gives the physical address, or branches to `failed`. `bytes` is 64 bits wide, and less than 2 ** 32. */
  check(pointer: Pointer, bytes: Code, writes: boolean, align: number, failed: Label): Code {
    const { scope, address, entry, plan } = this;
    const isAligned = (offset: Code): Code =>
      align > 1 ? scope.brIfRarely(failed, op('i32.and', offset, i32(align - 1))) : [];
    const local = pointer.space === 'private' ? plan.localOf(pointer.address) : ANY_LOCAL;
    if (local !== ANY_LOCAL && !plan.escaping.has(local)) {
      const offset = add(this.registers.get(pointer.address), i32((pointer.offset ?? 0) - narrowAddress(local + 1)));
      const size = i64(BigInt(plan.routine.fn.locals[local].size));
      return [
        scope.brIfRarely(failed, op('i64.gt_u', op('i64.add', wide(offset), bytes), size)),
        isAligned(offset),
        add(this.data.get, add(offset, i32(plan.localOffsets[local]))),
      ];
    }
    return [
      address.set(this.generic(pointer)),
      scope.brIfRarely(failed, op('i32.ge_u', highWord(address.get), this.capacity.get)),
      entry.set(entryAt(this.table.get, highWord(address.get))),
      scope.brIfRarely(failed, overruns(address.get, bytes, entry.get, writes ? ENTRY.writable : ENTRY.readable)),
      isAligned(op('i32.wrap_i64', address.get)),
      add(access('i32.load', ENTRY.start, entry.get), op('i32.wrap_i64', address.get)),
    ];
  }

  private forEachEscaping(body: (index: number, write: (field: ENTRY, value: Code) => Code) => Code): Code {
    const { entry, plan } = this;
    if (plan.escaping.size === 0) return [];
    return [
      entry.set(entryAt(readControl(HOST.table), this.firstId.get)),
      Array.from(plan.escaping, (index) =>
        body(index, (field, value) => access('i32.store', (index << RECORD_SHIFT) + field, entry.get, value)),
      ),
    ];
  }
}
