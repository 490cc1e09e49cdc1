/*
 * The inline check of host addresses. An address names its allocation, so the check is one look-up in the table that
 * HostMemory keeps. What fails it is either published or a fault, and goes out of line.
 */
import type { Space } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import { narrowAddress, OFFSET_BITS } from '../../memory/addresses.ts';
import { WATCHED_LINE_BITS } from '../../memory/arena.ts';
import { CONTROL, readControl, writeControl } from '../control.ts';
import {
  access,
  type Code,
  call,
  type FunctionScope,
  i32,
  i64,
  type Label,
  loadBytes,
  op,
  returnWith,
  select,
  type WasmFunctionType,
  type WasmLocal,
} from '../wasm.ts';
import {
  CHUNK_SHIFT,
  CHUNK_SLOT_BITS,
  ENTRY,
  HASH_FACTOR,
  HEADER,
  HOST,
  ID_SHIFT,
  RANGE,
  RANGE_SLOTS,
  RECORD_SHIFT,
} from './control.ts';
import { ANY_LOCAL, type FramePlan } from './plan.ts';
import { WRITES } from './ranges.ts';
import type { Registers } from './registers.ts';
import { bytesThrough, openWindow, showsNoLocalFrom } from './windows.ts';

/** How far before a local a private pointer may stray and still be blamed on it, where the code does not say which it is. */
export const STRAY_BYTES = 4096;

export interface Pointer {
  readonly space: Space;
  readonly address: Operand;
  readonly offset?: number;
}

const add = (a: Code, b: Code): Code => op('i32.add', a, b);
const wide = (value: Code): Code => op('i64.extend_i32_u', value);
const highWord = (address: Code): Code => op('i32.wrap_i64', op('i64.shr_u', address, i64(32n)));
const entryAt = (table: Code, id: Code): Code => add(table, op('i32.shl', id, i32(RECORD_SHIFT)));
const overruns = (address: Code, bytes: Code, entry: Code, field: ENTRY): Code =>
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

/** (address, bytes, key, frame, header) → physical address. */
export const WATCH_TYPE: WasmFunctionType = { parameters: ['i64', 'i32', 'i32', 'i32', 'i64'], result: 'i32' };

/** Takes a plain access that missed its window, which is given in place of its size. If the table allows it, the window opens. */
export function emitMiss(scope: FunctionScope, translate: number): Code {
  const [address, bytes, key] = scope.parameters;
  const [window, entry, start] = [1, 2, 3].map(() => scope.local('i32'));
  const limit = scope.local('i64');
  const [id, low] = [highWord(address.get), op('i32.wrap_i64', address.get)];
  const field = select(op('i32.and', key.get, i32(WRITES)), i32(ENTRY.writable), i32(ENTRY.readable));
  return [
    window.set(bytes.get),
    bytes.set(bytesThrough(window.get)),
    scope.block((failed) => [
      scope.brIf(failed, op('i32.ge_u', id, readControl(HOST.capacity))),
      entry.set(entryAt(readControl(HOST.table), id)),
      limit.set(op('i64.sub', access('i64.load32_u', 0, add(entry.get, field)), wide(add(bytes.get, i32(-1))))),
      scope.brIf(failed, op('i64.ge_s', wide(low), limit.get)),
      start.set(access('i32.load', ENTRY.start, entry.get)),
      openWindow(scope, window.get, address.get, start.get, limit.get),
      returnWith(add(start.get, low)),
    ]),
    emitWatch(scope, translate),
  ];
}

/**
 * Takes a plain access that failed the inline check. If it touches one of its line's open ranges, that grows. If nothing
 * can race with it and its memory is defined, nobody need hear of it. Else the simulator is asked.
 */
export function emitWatch(scope: FunctionScope, translate: number): Code {
  const [address, bytes, key, frame, header] = scope.parameters;
  const [entry, slot, range, start, end] = [1, 2, 3, 4, 5].map(() => scope.local('i32'));
  const [id, low] = [highWord(address.get), op('i32.wrap_i64', address.get)];
  const field = (offset: RANGE): Code => access('i32.load', offset, range.get);
  const widen = (offset: RANGE, value: Code, comparison: 'i32.lt_u' | 'i32.gt_u'): Code =>
    access('i32.store', offset, range.get, select(op(comparison, value, field(offset)), value, field(offset)));
  const joinRange = (at: Code): Code =>
    scope.block((failed) => [
      range.set(at),
      scope.brIf(failed, op('i32.ne', key.get, field(RANGE.key))),
      scope.brIf(failed, op('i32.gt_u', start.get, field(RANGE.end))),
      scope.brIf(failed, op('i32.lt_u', end.get, field(RANGE.start))),
      scope.brIf(failed, op('i32.ne', id, field(RANGE.id))),
      widen(RANGE.start, start.get, 'i32.lt_u'),
      widen(RANGE.end, end.get, 'i32.gt_u'),
      returnWith(start.get),
    ]);
  const watchpointOf = (byte: Code): Code =>
    loadBytes(1, 0, add(readControl(CONTROL.watchpoints), op('i32.shr_u', byte, i32(WATCHED_LINE_BITS))));
  // The same arithmetic as `OpenRanges.chunkSlot`.
  const chunkHash = op('i32.mul', add(key.get, op('i32.shr_u', start.get, i32(CHUNK_SHIFT))), i32(HASH_FACTOR));
  return [
    key.set(op('i32.and', key.get, readControl(HOST.keyMask))),
    slot.set(entryAt(i32(HOST.ranges), op('i32.and', add(key.get, op('i32.mul', id, i32(6))), i32(RANGE_SLOTS - 1)))),
    scope.block((failed) => [
      scope.brIf(failed, op('i32.ge_u', id, readControl(HOST.capacity))),
      entry.set(entryAt(readControl(HOST.table), id)),
      scope.brIf(failed, overruns(address.get, wide(bytes.get), entry.get, ENTRY.watched)),
      start.set(add(access('i32.load', ENTRY.start, entry.get), low)),
      end.set(add(start.get, bytes.get)),
      joinRange(slot.get),
      joinRange(entryAt(readControl(HOST.chunkRanges), op('i32.shr_u', chunkHash, i32(32 - CHUNK_SLOT_BITS)))),
      scope.brIf(failed, op('i32.eqz', readControl(HOST.quietAccesses))),
      scope.brIf(failed, op('i32.gt_u', bytes.get, i32(1 << WATCHED_LINE_BITS))),
      scope.brIf(failed, op('i32.or', watchpointOf(start.get), watchpointOf(add(end.get, i32(-1))))),
      writeControl(HOST.quietAccesses, add(readControl(HOST.quietAccesses), i32(-1))),
      returnWith(start.get),
    ]),
    access('i64.store', HEADER.pc, frame.get, header.get),
    call(translate, frame.get, id, low, key.get, slot.get),
  ];
}
