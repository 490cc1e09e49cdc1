/*
 * Windows: an inline cache for the table of allocations. An access that keeps to one allocation has a window at a fixed
 * address, which holds that allocation's entry in the form that is quickest to check. It then takes a subtraction, a
 * comparison and an addition, where the table takes a dozen instructions.
 *
 * An open window always agrees with the table, so it does not matter which accesses share one. The open ones are on a
 * list, and all are closed when the simulator writes an entry, or when a call returns whose locals one of them may show.
 */
import { CONTROL, readControl, writeControl } from '../control.ts';
import {
  access,
  type Code,
  type FunctionScope,
  i32,
  i64,
  type Label,
  op,
  type WasmFunctionType,
  type WasmLocal,
} from '../wasm.ts';
import { HOST } from './control.ts';

enum WINDOW {
  /** The allocation's generic address, and how many offsets from it an access may start at: none while it is closed. */
  base = 0,
  limit = 8,
  /** Its physical address. */
  start = 16,
  /** The next on the list. */
  next = 20,
  bytes = 24,
}

/** A limit holds for one size and direction, so each of those has its own pool. */
const SIZES = [1, 2, 4, 8, 16];
const POOL_WINDOWS = 32;
const POOL_BYTES = POOL_WINDOWS * WINDOW.bytes;
const taken = new Uint8Array(2 * SIZES.length);

export const fitsWindow = (bytes: number): boolean => SIZES.includes(bytes);

/** The windows of a pool are given out in turn, so code that gets hot at about the same time shares none. */
export function takeWindow(bytes: number, writes: boolean): number {
  const pool = 2 * SIZES.indexOf(bytes) + Number(writes);
  return CONTROL.hostWindows + pool * POOL_BYTES + (taken[pool]++ % POOL_WINDOWS) * WINDOW.bytes;
}

const poolOf = (window: Code): Code =>
  op('i32.div_u', op('i32.sub', window, i32(CONTROL.hostWindows)), i32(POOL_BYTES));

/** The size of the accesses that use a window. */
export const bytesThrough = (window: Code): Code => op('i32.shl', i32(1), op('i32.shr_u', poolOf(window), i32(1)));

/** Gives the physical address, or branches to `missed`. Either way it sets `offset`. */
export function lookThrough(
  scope: FunctionScope,
  window: number,
  address: Code,
  offset: WasmLocal,
  missed: Label,
): Code {
  return [
    offset.set(op('i64.sub', address, readControl(window + WINDOW.base, 'i64'))),
    scope.brIfRarely(missed, op('i64.ge_u', offset.get, readControl(window + WINDOW.limit, 'i64'))),
    op('i32.add', op('i32.wrap_i64', offset.get), readControl(window + WINDOW.start)),
  ];
}

/** The address that missed. To work it out again saves the usual path from keeping a copy. */
export const missedAddress = (window: number, offset: WasmLocal): Code =>
  op('i64.add', offset.get, readControl(window + WINDOW.base, 'i64'));

/** Shows the allocation that `address` is in. `limit` is above zero. */
export function openWindow(scope: FunctionScope, window: Code, address: Code, start: Code, limit: Code): Code {
  const isOnStack = op('i32.lt_u', op('i32.sub', start, readControl(HOST.stackLimit)), readControl(HOST.dataOffset));
  return [
    scope.if(op('i64.eqz', access('i64.load', WINDOW.limit, window)), () => [
      access('i32.store', WINDOW.next, window, readControl(HOST.openWindows)),
      writeControl(HOST.openWindows, window),
    ]),
    access('i64.store', WINDOW.base, window, op('i64.and', address, i64(-1n << 32n))),
    access('i64.store', WINDOW.limit, window, limit),
    access('i32.store', WINDOW.start, window, start),
    scope.if(op('i32.and', isOnStack, showsNoLocalFrom(start)), () => writeControl(HOST.deepestShown, start)),
  ];
}

/** Whether no window shows a local at or past a physical address in the running stack segment. */
export const showsNoLocalFrom = (start: Code): Code => op('i32.lt_u', readControl(HOST.deepestShown), start);

export const CLOSE_TYPE: WasmFunctionType = { parameters: [] };

/** The same as `closeWindows`. At least one must be open. */
export function emitClose(scope: FunctionScope): Code {
  const window = readControl(HOST.openWindows);
  return [
    scope.loop((again) => [
      access('i64.store', WINDOW.limit, window, i64(0n)),
      writeControl(HOST.openWindows, access('i32.load', WINDOW.next, window)),
      scope.brIf(again, window),
    ]),
    writeControl(HOST.deepestShown, i32(0)),
  ];
}

export function closeWindows(u32: Uint32Array): void {
  // No allocation has 2 ** 32 bytes, so a limit's high word is always zero.
  for (let window = u32[HOST.openWindows / 4]; window !== 0; window = u32[(window + WINDOW.next) / 4])
    u32[(window + WINDOW.limit) / 4] = 0;
  u32[HOST.openWindows / 4] = 0;
  u32[HOST.deepestShown / 4] = 0;
}
