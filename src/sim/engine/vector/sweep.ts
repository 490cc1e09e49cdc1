/* Takes a block's warps in turn through one stretch of a kernel, without returning to the simulator in between. */
import {
  ACCESSED_SPACES,
  CONTROL,
  NO_LIMIT,
  RECORD,
  RECORD_BYTES,
  readControl,
  STOP,
  writeControl,
} from '../control.ts';
import { access, type Code, call, type FunctionScope, i32, op, returnWith, type WasmFunctionType } from '../wasm.ts';
import { closeRecord } from './accesses.ts';
import { int } from './integers.ts';

/** The table that it works from: the counts of all warps, and then a `SWEPT` for each. */
export enum SWEEP {
  warpInstructions = 0,
  laneInstructions = 8,
  genericAccesses = 16,
  fuel = 20,
  warps = 24,
  firstWarp = 32,
}

export enum SWEPT {
  mask = 0,
  /** The address and capacity of its private bounds table. */
  privateTable = 8,
  frame = 16,
  context = 20,
  instructions = 24,
  bytes = 32,
}

/**
 * (table, the basic block to start at, the one at whose last instruction each warp is expected to stop), from the warp
 * CONTROL.sweptWarp on. It returns at the first that does anything else, with that one's STOP. A batch record that looks
 * like a basic block's, with the warp's index for its pc, comes before each warp's accesses.
 */
export const SWEEP_TYPE: WasmFunctionType = { parameters: ['i32', 'i32', 'i32'], result: 'i32' };

/** @param run is the function that runs one warp. */
export function emitSweep(scope: FunctionScope, run: number): Code {
  const [table, start, expected] = scope.parameters.map(({ get }) => get);
  const [warp, record, stop] = [scope.local('i32'), scope.local('i32'), scope.local('i32')];
  const index = readControl(CONTROL.sweptWarp);
  const wide = (field: number): Code => access('i64.load', field, warp.get);
  const addWide = (field: SWEEP, count: CONTROL): Code =>
    access('i64.store', field, table, op('i64.add', access('i64.load', field, table), readControl(count, 'i64')));
  const add = (field: number, base: Code, count: CONTROL): Code =>
    int.store(field, base, int.add(int.load(field, base), readControl(count)));
  const isUnusual = int.or(
    int.ne(stop.get, STOP.instruction),
    int.ne(readControl(CONTROL.basicBlock), expected),
    ...[CONTROL.parkedCount, CONTROL.depth, CONTROL.traced].map((field) => readControl(field)),
  );
  return [
    scope.loop((again) => [
      warp.set(int.add(table, int.mul(index, SWEPT.bytes), SWEEP.firstWarp)),
      record.set(readControl(CONTROL.batchEnd)),
      int.store(RECORD.pc, record.get, index),
      int.store(RECORD.kind, record.get, 0),
      closeRecord(scope, record, RECORD_BYTES.basicBlock),
      writeControl(CONTROL.mask, wide(SWEPT.mask), 'i64'),
      writeControl(CONTROL.tables + 8 * ACCESSED_SPACES.indexOf('private'), wide(SWEPT.privateTable), 'i64'),
      writeControl(CONTROL.context, int.load(SWEPT.context, warp.get)),
      writeControl(CONTROL.fuel, int.load(SWEEP.fuel, table)),
      writeControl(CONTROL.outerLimit, i32(NO_LIMIT)),
      stop.set(call(run, start, int.load(SWEPT.frame, warp.get))),
      add(SWEPT.instructions, warp.get, CONTROL.warpInstructions),
      add(SWEEP.genericAccesses, table, CONTROL.genericAccesses),
      addWide(SWEEP.warpInstructions, CONTROL.warpInstructions),
      addWide(SWEEP.laneInstructions, CONTROL.laneInstructions),
      scope.if(isUnusual, () => returnWith(stop.get)),
      writeControl(CONTROL.sweptWarp, int.add(index, 1)),
      scope.brIf(again, int.below(index, int.load(SWEEP.warps, table))),
    ]),
    stop.get,
  ];
}
