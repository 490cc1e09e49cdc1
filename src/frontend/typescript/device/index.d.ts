// Declarations for tsc and editors. The compiler implements these names itself; docs/device-typescript.md explains them.

declare const SPACE: unique symbol;

interface Elements<T> {
  [index: number]: T;
}

/** A pointer to a struct also has the struct's fields. */
type Fields<T> = [T] extends [(...args: never[]) => unknown]
  ? unknown
  : [T] extends [object]
    ? number extends keyof T
      ? unknown
      : T
    : unknown;

type Conversion = (value: number | bigint | boolean) => number;

type In<Space, T> = Ptr<T> & { readonly [SPACE]?: Space };

declare global {
  type i8 = number;
  type u8 = number;
  type i16 = number;
  type u16 = number;
  type i32 = number;
  type u32 = number;
  type i64 = number;
  type u64 = number;
  type f32 = number;
  type f64 = number;

  const i8: Conversion;
  const u8: Conversion;
  const i16: Conversion;
  const u16: Conversion;
  const i32: Conversion;
  const u32: Conversion;
  const i64: Conversion;
  const u64: Conversion;
  const f32: Conversion;
  const f64: Conversion;

  /** A generic pointer. `Ptr<void>` takes any other. */
  type Ptr<T> = Elements<T | (T extends void ? unknown : never)> & Fields<NoInfer<T>>;
  type Global<T> = In<'global', T>;
  type Shared<T> = In<'shared', T>;
  type Private<T> = In<'private', T>;
  type Constant<T> = In<'constant', T>;
  /** An array inside a struct or a variable. The length is a number, or `typeof` a constant. */
  type FixedArray<T, Length extends number = number> = Ptr<T> & { readonly length: Length };
  /** `Ptr<u8>`, for a parameter that may be given a string literal. */
  type CString = string | Ptr<u8>;
  type MemoryOrder = 'relaxed' | 'acquire' | 'release' | 'acq_rel' | 'seq_cst';
  type MemoryScope = 'thread' | 'warp' | 'block' | 'cluster' | 'device' | 'system';
}

export interface Dimensions {
  readonly x: u32;
  readonly y: u32;
  readonly z: u32;
}

export const threadIdx: Dimensions;
export const blockDim: Dimensions;
export const blockIdx: Dimensions;
export const gridDim: Dimensions;
/** A constant: code that it rules out is not compiled. */
export const TARGET: 'nvptx64' | 'amdgcn';
export function laneId(): u32;
export function warpId(): u32;
export function warpSize(): u32;
export function multiprocessorId(): u32;
export function multiprocessorCount(): u32;
export function dynamicSharedBytes(): u32;
export function rank(): u32;
export function rankCount(): u32;

/** Marks a function as one that a scenario can launch. Export the result. */
export function kernel<Parameters extends unknown[]>(body: (...args: Parameters) => void): unknown;
export function clock(): u64;
export function sleep(nanoseconds: u32): void;
export function exitThread(): never;
/** Ends the run with the verdict `trap`. */
export function trap(message: string, text?: CString): never;
export function assert(condition: boolean, message?: string): void;
/** Calls a function of the simulator, such as `heap.allocate`. Arguments keep their own widths. */
export function native<Result = void>(name: string, ...args: unknown[]): Result;

/** Makes a callback a function that another thread can run. It sees copies of the variables around it, in `words`. */
export function outline(body: () => void): { entry: (words: Ptr<u64>) => void; words: Private<u64>; count: u32 };
/** Calls the function at an address with `leading`, and then `count` words as further arguments. At most 64. */
export function callWithWords(address: Ptr<void>, words: Ptr<u64>, count: u32, ...leading: unknown[]): void;

export function sharedVariable<T>(): T;
export function globalVariable<T>(initial?: T): T;
export function constantVariable<T>(initial: T): T;
export function privateVariable<T>(initial?: T): T;
export function sharedArray<T>(length: number): FixedArray<T> & Shared<T>;
export function globalArray<T>(contents: number | readonly T[]): FixedArray<T> & Global<T>;
export function constantArray<T>(contents: number | readonly T[]): FixedArray<T> & Constant<T>;
export function privateArray<T>(contents: number | readonly T[]): FixedArray<T> & Private<T>;
/** The launch's dynamic shared memory. */
export function dynamicSharedArray<T>(): Shared<T>;
/** The address of a string literal's bytes, which end with a zero. */
export function cString(text: string): Constant<u8>;

/** The address of a place in memory, in that place's own space. `addressOf(p[n])` is C's `p + n`. */
export function addressOf<T>(place: T): Ptr<T>;
export function sizeOf<T>(value?: T): number;
export function isShared(pointer: Ptr<void> | null): boolean;
export function isPrivate(pointer: Ptr<void> | null): boolean;
export function isGlobal(pointer: Ptr<void> | null): boolean;
/** `memmove`. */
export function copyBytes(to: Ptr<void>, from: Ptr<void> | string, length: u64): void;
/** `memset`. */
export function fillBytes(to: Ptr<void>, byte: u32, length: u64): void;

// These take a place in memory, such as `p[i]` or `p.field`. They default to 'relaxed' and 'device'.
type Atomicity = [order?: MemoryOrder, scope?: MemoryScope];
type AtomicUpdate = (place: number, value: number, ...how: Atomicity) => number;
export function volatileLoad<T>(place: T): T;
export function volatileStore<T>(place: T, value: T): void;
export function atomicLoad<T>(place: T, ...how: Atomicity): T;
export function atomicStore<T>(place: T, value: T, ...how: Atomicity): void;
export function atomicExchange<T>(place: T, value: T, ...how: Atomicity): T;
/** Returns the old value, as all the updates do. */
export function atomicCompareExchange<T>(place: T, expected: T, value: T, ...how: Atomicity): T;
export const atomicAdd: AtomicUpdate;
export const atomicSub: AtomicUpdate;
export const atomicMin: AtomicUpdate;
export const atomicMax: AtomicUpdate;
export const atomicAnd: AtomicUpdate;
export const atomicNand: AtomicUpdate;
export const atomicOr: AtomicUpdate;
export const atomicXor: AtomicUpdate;
export const atomicInc: AtomicUpdate;
export const atomicDec: AtomicUpdate;
/** Defaults to 'seq_cst' and 'device'. */
export function fence(...how: Atomicity): void;

// An mbarrier is a place of type u64 in shared memory.
export function mbarrierInit(barrier: u64, arrivals: u32): void;
/** The phase first comes to expect `bytes` more from copies. */
export function mbarrierArrive(barrier: u64, bytes?: u32): void;
/** Whether the phase of that parity has ended. It does not wait. */
export function mbarrierTest(barrier: u64, parity: u32): boolean;
/** Starts a copy from global to shared memory, which completes its bytes on the barrier. */
export function bulkLoad(barrier: u64, to: Ptr<void>, from: Ptr<void>, bytes: u32): void;

type Widened<T> = T extends number ? number : T;
type Shuffle = <T>(mask: u64, value: T, laneOrDistance: u32, width?: u32) => Widened<T>;
type Reduce = (mask: u64, value: i32 | u32) => number;
/** The lanes that happen to be together. */
export function activeMask(): u64;
export function syncWarp(mask: u64): void;
export function ballot(mask: u64, vote: boolean): u64;
export function voteAny(mask: u64, vote: boolean): boolean;
export function voteAll(mask: u64, vote: boolean): boolean;
export function voteUniform(mask: u64, vote: boolean): boolean;
/** The value of the lowest lane that takes part. */
export function broadcast<T>(mask: u64, value: T): Widened<T>;
export const shuffle: Shuffle;
export const shuffleUp: Shuffle;
export const shuffleDown: Shuffle;
export const shuffleXor: Shuffle;
export function matchAny(mask: u64, value: unknown): u64;
export function matchAll(mask: u64, value: unknown): u64;
export const reduceAdd: Reduce;
export const reduceMin: Reduce;
export const reduceMax: Reduce;
export const reduceAnd: Reduce;
export const reduceOr: Reduce;
export const reduceXor: Reduce;

// The id defaults to 0. A thread count of 0, the default, means all of the block's that have not exited.
/** An aligned barrier: every thread must reach this very call. */
export function syncThreads(id?: u32, threads?: u32): void;
export function syncThreadsCount(vote: boolean, id?: u32, threads?: u32): u32;
export function syncThreadsAnd(vote: boolean, id?: u32, threads?: u32): boolean;
export function syncThreadsOr(vote: boolean, id?: u32, threads?: u32): boolean;
/** A barrier that pairs up by id across call sites. */
export function barrierSync(id?: u32, threads?: u32): void;
export function barrierArrive(id?: u32, threads?: u32): void;

/** C's cast, among numbers, pointers, address spaces and function pointers. */
export function cast<To>(value: unknown): To;
/** The same bits as another type of the same size. */
export function bitCast<To>(value: unknown): To;
/** A constant: a number type's name, 'boolean' or 'pointer'. */
export function typeName(value: unknown): string;
export function popCount(value: number): u32;
export function countLeadingZeros(value: number): u32;
export function countTrailingZeros(value: number): u32;
export function reverseBits(value: number): number;
export function fma(a: number, b: number, c: number): number;
/** Any opcode of the instruction set, such as `compute<u32>('mulhi.u32', a, b)`. */
export function compute<Result>(opcode: string, ...args: unknown[]): Result;
