// Hashes and compares large ranges of the arena at the speed of memory. The hash runs four of xxHash64's accumulators, and keeps all four.

import { CONTROL } from '../engine/control.ts';
import { int } from '../engine/vector/integers.ts';
import { access, type Code, type FunctionScope, i32, i64, ModuleBuilder, op } from '../engine/wasm.ts';
import type { Arena } from './arena.ts';

const PRIMES = [0x9e3779b185ebca87n, 0xc2b2ae3d27d4eb4fn];
const ACCUMULATORS = 4;
const STRIPE_BYTES = 8 * ACCUMULATORS;

/** Each takes whole stripes. */
interface Routines {
  hash(start: number, end: number): void;
  /** Gives the first stripe that differs from its counterpart `distance` bytes on, or `end`. */
  compare(start: number, end: number, distance: number): number;
}

const instances = new WeakMap<Arena, Routines>();

function emitHash(scope: FunctionScope): Code {
  const [at, end] = scope.parameters;
  const sums = Array.from({ length: ACCUMULATORS }, () => scope.local('i64'));
  const round = (sum: Code, word: Code): Code =>
    op('i64.mul', op('i64.rotl', op('i64.add', sum, op('i64.mul', word, i64(PRIMES[1]))), i64(31n)), i64(PRIMES[0]));
  return [
    sums.map((sum) => sum.set(i64(PRIMES[0]))),
    scope.loop((again) =>
      scope.if(int.below(at.get, end.get), () => [
        sums.map((sum, i) => sum.set(round(sum.get, access('i64.load', 8 * i, at.get)))),
        at.set(int.add(at.get, STRIPE_BYTES)),
        scope.br(again),
      ]),
    ),
    sums.map((sum, i) => access('i64.store', CONTROL.scratchRows + 8 * i, i32(0), sum.get)),
  ];
}

function emitCompare(scope: FunctionScope): Code {
  const [at, end, distance] = scope.parameters;
  const difference = (offset: number): Code =>
    op('v128.xor', access('v128.load', offset, at.get), access('v128.load', offset, int.add(at.get, distance.get)));
  return [
    scope.block((done) =>
      scope.loop((again) => [
        scope.brIf(done, int.atLeast(at.get, end.get)),
        scope.brIf(done, op('v128.any_true', op('v128.or', difference(0), difference(16)))),
        at.set(int.add(at.get, STRIPE_BYTES)),
        scope.br(again),
      ]),
    ),
    at.get,
  ];
}

function routinesOf(arena: Arena): Routines {
  if (!instances.has(arena)) {
    const module = new ModuleBuilder();
    module.define({ parameters: ['i32', 'i32'] }, emitHash, 'hash');
    module.define({ parameters: ['i32', 'i32', 'i32'], result: 'i32' }, emitCompare, 'compare');
    const { exports } = new WebAssembly.Instance(module.compile(arena.shared), { env: { memory: arena.memory } });
    instances.set(arena, { hash: exports.hash as Routines['hash'], compare: exports.compare as Routines['compare'] });
  }
  return instances.get(arena) as Routines;
}

export function areSameBytes(arena: Arena, start: number, other: number, bytes: number): boolean {
  const tail = start + bytes - (bytes % STRIPE_BYTES);
  const { u8 } = arena;
  return (
    routinesOf(arena).compare(start, tail, other - start) >>> 0 === tail &&
    u8.subarray(tail, start + bytes).every((byte, i) => byte === u8[other + tail - start + i])
  );
}

/** It uses the scratch rows, so no warp may be running. */
export function hashOfBytes(arena: Arena, start: number, bytes: number): string {
  const tail = start + bytes - (bytes % STRIPE_BYTES);
  routinesOf(arena).hash(start, tail);
  const { u8 } = arena;
  const sums = u8.subarray(CONTROL.scratchRows, CONTROL.scratchRows + STRIPE_BYTES);
  return String.fromCharCode(...sums, ...u8.subarray(tail, start + bytes));
}
