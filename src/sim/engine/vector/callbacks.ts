import type { Mask } from '../../../support/masks.ts';
import type { PERFORMED } from '../control.ts';
import { type Code, call, type WasmFunctionType } from '../wasm.ts';

/** What generated code asks of the simulator. Each acts on the running lanes, after delivering the batch. */
export interface Callbacks {
  flush(): void;
  reportBasicBlock(pc: number): void;
  /** Fills CONTROL.addresses where the quick check gave up, and reports the access; or throws its fault. */
  resolve(pc: number): void;
  /** It returns 1 if it may have changed CONTROL.addresses. */
  reportAccess(pc: number): number;
  reportAtomic(pc: number): void;
  /** Generated code has begun a call by itself. */
  reportCall(): void;
  perform(pc: number): PERFORMED;
  /** Whether a traced warp's instructions from `start` up to `end` must be reported. */
  needsTrace(start: number, end: number): number;
  /** Reports the instructions from `start` up to `end` and does the pure ones. It returns the lanes that take a last branch. */
  trace(start: number, end: number): Mask;
}

/** Callbacks that hand each call to whichever `target` gives at the time. */
export const forwardingTo = (target: () => Callbacks): Callbacks => ({
  flush: () => target().flush(),
  reportBasicBlock: (pc) => target().reportBasicBlock(pc),
  resolve: (pc) => target().resolve(pc),
  reportAccess: (pc) => target().reportAccess(pc),
  reportAtomic: (pc) => target().reportAtomic(pc),
  reportCall: () => target().reportCall(),
  perform: (pc) => target().perform(pc),
  needsTrace: (start, end) => target().needsTrace(start, end),
  trace: (start, end) => target().trace(start, end),
});

/** Every routine's module imports these first, and in this order. */
export const CALLBACK_TYPES: Record<keyof Callbacks, WasmFunctionType> = {
  flush: { parameters: [] },
  reportBasicBlock: { parameters: ['i32'] },
  resolve: { parameters: ['i32'] },
  reportAccess: { parameters: ['i32'], result: 'i32' },
  reportAtomic: { parameters: ['i32'] },
  reportCall: { parameters: [] },
  perform: { parameters: ['i32'], result: 'i32' },
  needsTrace: { parameters: ['i32', 'i32'], result: 'i32' },
  trace: { parameters: ['i32', 'i32'], result: 'i64' },
};

const NAMES = Object.keys(CALLBACK_TYPES);

export const callBack = (name: keyof Callbacks, ...args: Code[]): Code => call(NAMES.indexOf(name), ...args);
