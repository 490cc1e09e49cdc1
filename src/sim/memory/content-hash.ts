// Hashes large ranges of the arena at the speed of memory. It runs four of xxHash64's accumulators, and keeps all four.

import { CONTROL } from '../engine/control.ts';
import { int } from '../engine/vector/integers.ts';
import { access, type Code, type FunctionScope, i32, i64, ModuleBuilder, op } from '../engine/wasm.ts';
import type { Arena } from './arena.ts';

const PRIMES = [0x9e3779b185ebca87n, 0xc2b2ae3d27d4eb4fn];
const ACCUMULATORS = 4;
const STRIPE_BYTES = 8 * ACCUMULATORS;

type HashStripes = (start: number, end: number) => void;

const instances = new WeakMap<Arena, HashStripes>();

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

/** Only between turns. */
export function hashOfBytes(arena: Arena, start: number, bytes: number): string {
  let hash = instances.get(arena);
  if (!hash) {
    const module = new ModuleBuilder();
    module.define({ parameters: ['i32', 'i32'] }, emitHash, 'hash');
    const { exports } = new WebAssembly.Instance(module.compile(arena.shared), { env: { memory: arena.memory } });
    hash = exports.hash as HashStripes;
    instances.set(arena, hash);
  }
  const tail = start + bytes - (bytes % STRIPE_BYTES);
  hash(start, tail);
  const { u8 } = arena;
  const sums = u8.subarray(CONTROL.scratchRows, CONTROL.scratchRows + STRIPE_BYTES);
  return String.fromCharCode(...sums, ...u8.subarray(tail, start + bytes));
}
