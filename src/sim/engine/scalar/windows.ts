/*
 * Windows: an inline cache for the table of allocations. An access that keeps to one allocation has a window at a fixed
 * address, which holds that allocation's entry in the form that is quickest to check. It then takes a subtraction, a
 * comparison and an addition, where the table takes a dozen instructions.
 *
 * Where accesses must be published, a window instead holds the open range (ranges.ts) that they add to.
 *
 * An open window always agrees with the table, so it does not matter which accesses share one. The open ones are on a
 * list, and all are closed when the simulator writes an entry or closes a range, or when a call returns whose locals
 * one of them may show.
 */
import { CONTROL, readControl, writeControl } from '../control.ts';
import { int } from '../vector/integers.ts';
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
import { HOST, RANGE } from './control.ts';

enum WINDOW {
  /** The allocation's generic address, and how many offsets from it an access may start at: none while it is closed. */
  base = 0,
  limit = 8,
  /** The same for accesses that add to its range. Only one of the two is above zero. */
  watchedLimit = 16,
  /** Its physical address. */
  start = 24,
  /** The next on the list. */
  next = 28,
  /** The range's address, and the key of the accesses that may add to it. */
  range = 32,
  key = 36,
  bytes = 40,
}

/** A limit holds for one size and direction, so each of those has its own pool. */
const SIZES = [1, 2, 4, 8, 16];
const POOL_WINDOWS = 64;
const POOL_BYTES = POOL_WINDOWS * WINDOW.bytes;
const taken = new Uint8Array(2 * SIZES.length);

export const fitsWindow = (bytes: number): boolean => SIZES.includes(bytes);

/** The windows of a pool are given out in turn, so code that gets hot at about the same time shares none. */
export function takeWindow(bytes: number, writes: boolean): number {
  const pool = 2 * SIZES.indexOf(bytes) + Number(writes);
  return CONTROL.hostWindows + pool * POOL_BYTES + (taken[pool]++ % POOL_WINDOWS) * WINDOW.bytes;
}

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

/** For an access that has missed. It sets `target` to the physical address and adds to the window's range, or branches to `missed`. */
export function addThrough(
  scope: FunctionScope,
  window: number,
  { offset, bytes, key }: { offset: Code; bytes: number; key: number },
  target: WasmLocal,
  missed: Label,
): Code {
  const range = readControl(window + WINDOW.range);
  const end = int.add(target.get, bytes);
  return [
    scope.brIfRarely(missed, op('i64.ge_u', offset, readControl(window + WINDOW.watchedLimit, 'i64'))),
    scope.brIfRarely(missed, int.ne(readControl(window + WINDOW.key), key)),
    target.set(int.add(int.low(offset), readControl(window + WINDOW.start))),
    scope.brIfRarely(missed, int.below(target.get, int.load(RANGE.start, range))),
    scope.brIfRarely(missed, int.below(int.load(RANGE.end, range), target.get)),
    scope.if(int.below(int.load(RANGE.end, range), end), () => int.store(RANGE.end, range, end)),
  ];
}

/** The address that missed. To work it out again saves the usual path from keeping a copy. */
export const missedAddress = (window: number, offset: WasmLocal): Code =>
  op('i64.add', offset.get, readControl(window + WINDOW.base, 'i64'));

/** What a window is to show of the allocation that `address` is in. */
export interface View {
  readonly address: Code;
  readonly start: Code;
  /** Above zero. */
  readonly limit: Code;
  /** For accesses that are published. */
  readonly watched?: { readonly range: Code; readonly key: Code };
}

export function openWindow(scope: FunctionScope, window: Code, { address, start, limit, watched }: View): Code {
  const isOnStack = int.below(int.sub(start, readControl(HOST.stackLimit)), readControl(HOST.dataOffset));
  const limits = [WINDOW.limit, WINDOW.watchedLimit].map((field) => access('i64.load', field, window));
  return [
    scope.if(op('i64.eqz', op('i64.or', ...limits)), () => [
      int.store(WINDOW.next, window, readControl(HOST.openWindows)),
      writeControl(HOST.openWindows, window),
    ]),
    access('i64.store', WINDOW.base, window, op('i64.and', address, i64(-1n << 32n))),
    access('i64.store', WINDOW.limit, window, watched ? i64(0n) : limit),
    access('i64.store', WINDOW.watchedLimit, window, watched ? limit : i64(0n)),
    int.store(WINDOW.start, window, start),
    watched ? [int.store(WINDOW.range, window, watched.range), int.store(WINDOW.key, window, watched.key)] : [],
    scope.if(int.and(isOnStack, showsNoLocalFrom(start)), () => writeControl(HOST.deepestShown, start)),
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
      [WINDOW.limit, WINDOW.watchedLimit].map((field) => access('i64.store', field, window, i64(0n))),
      writeControl(HOST.openWindows, access('i32.load', WINDOW.next, window)),
      scope.brIf(again, window),
    ]),
    writeControl(HOST.deepestShown, i32(0)),
  ];
}

export function closeWindows(u32: Uint32Array): void {
  // No allocation has 2 ** 32 bytes, so a limit's high word is always zero.
  for (let window = u32[HOST.openWindows / 4]; window !== 0; window = u32[(window + WINDOW.next) / 4])
    u32[(window + WINDOW.limit) / 4] = u32[(window + WINDOW.watchedLimit) / 4] = 0;
  u32[HOST.openWindows / 4] = 0;
  u32[HOST.deepestShown / 4] = 0;
}
