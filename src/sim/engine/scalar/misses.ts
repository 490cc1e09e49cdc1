/* The function that takes a plain access which has failed its inline check. */
import { WATCHED_LINE_BITS } from '../../memory/arena.ts';
import { CONTROL, readControl, writeControl } from '../control.ts';
import { int } from '../vector/integers.ts';
import {
  access,
  type Code,
  call,
  type FunctionScope,
  i32,
  type Label,
  loadBytes,
  op,
  returnWith,
  select,
  type WasmFunctionType,
} from '../wasm.ts';
import { entryAt, highWord, overruns } from './addresses.ts';
import { CHUNK_SHIFT, CHUNK_SLOT_BITS, ENTRY, HASH_FACTOR, HEADER, HOST, RANGE, RANGE_SLOTS } from './control.ts';
import { WRITES } from './ranges.ts';
import { openWindow, type View } from './windows.ts';

/** (address, shape, key, frame, header) → physical address. */
export const MISS_TYPE: WasmFunctionType = { parameters: ['i64', 'i32', 'i32', 'i32', 'i64'], result: 'i32' };

const SIZE_BITS = 15;

/** A larger access is left to the simulator. */
export const MAX_PLAIN_BYTES = 2 ** SIZE_BITS - 1;

/** An access's size and its window, if it has one. They share an argument, since V8 passes only five in registers. */
export const shapeOf = (bytes: number, window = 0): Code => i32((window << SIZE_BITS) | bytes);

/**
 * If the table allows the access, its window opens. If it touches one of its line's open ranges, that grows. If nothing
 * can race with it and its memory is defined, nobody need hear of it. Else the simulator is asked.
 */
export function emitMiss(scope: FunctionScope, translate: number): Code {
  const [address, shape, ownKey, frame, header] = scope.parameters;
  const [key, entry, slot, range, start, end] = [1, 2, 3, 4, 5, 6].map(() => scope.local('i32'));
  const [id, low] = [highWord(address.get), int.low(address.get)];
  const [bytes, window] = [int.and(shape.get, 2 ** SIZE_BITS - 1), int.shr(shape.get, SIZE_BITS)];
  const unlessWithin = (sizes: Code, field: ENTRY, failed: Label): Code =>
    scope.brIf(failed, overruns(address.get, op('i64.extend_i32_u', bytes), sizes, field));
  const open = (size: Code, watched?: View['watched']): Code => {
    const limit = op('i64.extend_i32_u', int.add(int.sub(size, bytes), 1));
    return scope.if(window, () =>
      openWindow(scope, window, { address: address.get, start: int.sub(start.get, low), limit, watched }),
    );
  };
  // Its field `readable` is the entry's for a load, and `writable` for a store.
  const allowed = int.add(entry.get, int.mul(int.and(ownKey.get, WRITES), ENTRY.writable - ENTRY.readable));
  const field = (offset: RANGE): Code => int.load(offset, range.get);
  const widen = (offset: RANGE, value: Code, comparison: 'i32.lt_u' | 'i32.gt_u'): Code =>
    int.store(offset, range.get, select(op(comparison, value, field(offset)), value, field(offset)));
  const joinRange = (at: Code, then: () => Code): Code =>
    scope.block((failed) => [
      range.set(at),
      scope.brIf(failed, int.ne(key.get, field(RANGE.key))),
      scope.brIf(failed, int.below(field(RANGE.end), start.get)),
      scope.brIf(failed, int.below(end.get, field(RANGE.start))),
      scope.brIf(failed, int.ne(id, field(RANGE.id))),
      widen(RANGE.start, start.get, 'i32.lt_u'),
      widen(RANGE.end, end.get, 'i32.gt_u'),
      then(),
      returnWith(start.get),
    ]);
  const watchpointOf = (byte: Code): Code =>
    loadBytes(1, 0, int.add(readControl(CONTROL.watchpoints), int.shr(byte, WATCHED_LINE_BITS)));
  // The same arithmetic as `OpenRanges.chunkSlot`.
  const chunkHash = int.mul(int.add(key.get, int.shr(start.get, CHUNK_SHIFT)), HASH_FACTOR);
  return [
    key.set(int.and(ownKey.get, readControl(HOST.keyMask))),
    slot.set(entryAt(i32(HOST.ranges), int.and(int.add(key.get, int.mul(id, 6)), RANGE_SLOTS - 1))),
    scope.block((failed) => [
      scope.brIf(failed, int.atLeast(id, readControl(HOST.capacity))),
      entry.set(entryAt(readControl(HOST.table), id)),
      start.set(int.add(int.load(ENTRY.start, entry.get), low)),
      end.set(int.add(start.get, bytes)),
      scope.block((published) => [
        unlessWithin(allowed, ENTRY.readable, published),
        open(int.load(ENTRY.readable, allowed)),
        returnWith(start.get),
      ]),
      unlessWithin(entry.get, ENTRY.watched, failed),
      joinRange(slot.get, () => open(int.load(ENTRY.watched, entry.get), { range: slot.get, key: ownKey.get })),
      joinRange(entryAt(readControl(HOST.chunkRanges), int.shr(chunkHash, 32 - CHUNK_SLOT_BITS)), () => []),
      scope.brIf(failed, int.not(readControl(HOST.quietAccesses))),
      scope.brIf(failed, int.below(1 << WATCHED_LINE_BITS, bytes)),
      scope.brIf(failed, int.or(watchpointOf(start.get), watchpointOf(int.sub(end.get, 1)))),
      writeControl(HOST.quietAccesses, int.sub(readControl(HOST.quietAccesses), 1)),
      returnWith(start.get),
    ]),
    access('i64.store', HEADER.pc, frame.get, header.get),
    call(translate, frame.get, id, low, key.get, slot.get),
  ];
}
