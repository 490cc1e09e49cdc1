// Turns the entries of a library into functions that host code can call, by x86-64's System V calling convention.

import type { HostCall } from '../../libc/call.ts';
import type { DeclaredFunction, CType as RegisterType } from '../../libc/signature.ts';
import type { Blocking } from '../../sim/index.ts';
import { ApiCall, type Dialect } from '../api/call.ts';
import { type CType, decodeValue, type Fields } from './c-types.ts';
import { ApiError, type Entry, type Library } from './entry.ts';
import { dependsOnDefaultStream, PER_THREAD_SUFFIX, toHip } from './names.ts';

const INTEGER_REGISTERS = 6;
const MAX_STRUCT_IN_REGISTERS = 16;

interface Passing {
  readonly name: string;
  readonly type: CType;
  readonly registers: readonly RegisterType[];
  /** Its one register has the address of a copy. */
  readonly isInMemory: boolean;
}

/** A small struct goes in integer registers if there are enough left for all of it. None that the API passes has a float. */
function classify(parameters: Fields): Passing[] {
  let left = INTEGER_REGISTERS;
  return Object.entries(parameters).map(([name, type]): Passing => {
    const { passedAs, size } = type;
    if (passedAs) {
      if (passedAs !== 'float' && passedAs !== 'double') left--;
      return { name, type, registers: [passedAs], isInMemory: false };
    }
    const words = Math.ceil(size / 8);
    if (size > MAX_STRUCT_IN_REGISTERS || words > left) return { name, type, registers: ['pointer'], isInMemory: true };
    left -= words;
    const registers = Array.from({ length: words }, (_, i) => (size - 8 * i > 4 ? 'size' : 'unsigned'));
    return { name, type, registers, isInMemory: false };
  });
}

const scratch = new DataView(new ArrayBuffer(MAX_STRUCT_IN_REGISTERS));

function decodeArguments(
  call: HostCall,
  passings: readonly Passing[],
  bits: readonly bigint[],
): Record<string, unknown> {
  const args: Record<string, unknown> = {};
  let next = 0;
  for (const { name, type, registers, isInMemory } of passings) {
    for (let i = 0; i < registers.length; i++) scratch.setBigUint64(8 * i, bits[next++], true);
    args[name] = isInMemory ? decodeValue(type, call.view(bits[next - 1], type.size, false)) : type.read(scratch, 0);
  }
  return args;
}

function bitsOf(type: CType, value: unknown): bigint {
  scratch.setBigUint64(0, 0n);
  type.write(scratch, 0, value);
  return scratch.getBigUint64(0, true);
}

const isBlocking = (outcome: unknown): outcome is Blocking<unknown> =>
  typeof outcome === 'object' && outcome !== null && 'next' in outcome;

export type ApiFunction = DeclaredFunction & Pick<Entry, 'role'>;

function bind({ status, statusFor }: Library, entry: Entry, dialect: Dialect): ApiFunction {
  const passings = classify(entry.parameters);
  const success = (value: unknown): bigint => (entry.result ? bitsOf(entry.result, value) : 0n);
  const failure = (api: ApiCall, error: unknown): bigint => {
    if (!(error instanceof ApiError)) throw error;
    if (!statusFor) api.setLastError(error.status);
    const name = error.status in status.numbers ? error.status : statusFor?.(error.status);
    if (!entry.result) api.noteFailure(name ?? error.status, !statusFor);
    return bitsOf(status, name);
  };
  function* finish(api: ApiCall, rest: Blocking<unknown>): Blocking<bigint> {
    try {
      return success(yield* rest);
    } catch (error) {
      return failure(api, error);
    }
  }
  return {
    role: entry.role,
    result: (entry.result ?? status).passedAs as RegisterType,
    parameters: passings.flatMap(({ registers }) => registers),
    invoke(call, bits) {
      const api = new ApiCall(call, dialect);
      try {
        if (!entry.result) api.checkCaller();
        const outcome = entry.body?.(api, decodeArguments(call, passings, bits));
        return isBlocking(outcome) ? finish(api, outcome) : success(outcome);
      } catch (error) {
        return failure(api, error);
      }
    },
  };
}

/** Each entry under CUDA's name and HIP's, and again for files that have a default stream for each thread. */
export function functionsOf(library: Library): Record<string, ApiFunction> {
  const functions: Record<string, ApiFunction> = {};
  for (const [cudaName, entry] of Object.entries(library.entries)) {
    if (!entry.body) continue;
    for (const symbol of [cudaName, ...(entry.aliases ?? [])]) {
      for (const isHip of [false, true]) {
        const name = isHip ? toHip(symbol) : symbol;
        functions[name] = bind(library, entry, { name, isHip, hasPerThreadDefault: false });
        if (!dependsOnDefaultStream(entry)) continue;
        functions[name + PER_THREAD_SUFFIX] = bind(library, entry, { name, isHip, hasPerThreadDefault: true });
      }
    }
  }
  return functions;
}
