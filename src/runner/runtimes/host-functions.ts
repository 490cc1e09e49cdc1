import { CUDA } from '../../cuda/api/index.ts';
import { HOST_PREFIX } from '../../isa/program.ts';
import type { HostCall, HostFunction } from '../../libc/call.ts';
import { HEAP } from '../../libc/host/heap.ts';
import { NUMBERS } from '../../libc/host/numbers.ts';
import { PROCESS } from '../../libc/host/process.ts';
import { STDIO } from '../../libc/host/stdio.ts';
import { LibcState } from '../../libc/process.ts';
import type { DeclaredFunction } from '../../libc/signature.ts';
import { OPENMP } from '../../openmp/host/index.ts';
import type { Machine } from '../../sim/index.ts';

/** What host code can call that is not compiled from runtime/. */
export const HOST_FUNCTIONS: ReadonlyMap<string, HostFunction | DeclaredFunction> = new Map(
  [CUDA, OPENMP, HEAP, NUMBERS, PROCESS, STDIO].flatMap((functions) =>
    Object.entries<HostFunction | DeclaredFunction>(functions),
  ),
);

const THROWS = /^(__cxa_(allocate_exception|throw|rethrow)|_ZSt\d+__throw_.*)$/;

/** The C++ library's objects point to many functions that nothing calls. */
const IS_INTERNAL = /^(__|_Unwind|_Z(T|N?K?S))/;

function refuseMissing(call: HostCall, allMissing: readonly string[]): never {
  if (THROWS.test(call.name)) {
    const kind = /__throw_([a-z_]+?)(?:_fmt)?(?:v|i|PKcz?)$/.exec(call.name)?.[1];
    return call.refuse(`the host throws ${kind ? `std::${kind}` : 'an exception'}, and exceptions are not supported`);
  }
  const { demangle } = call.libc.invocation;
  const others = allMissing.filter((name) => name !== call.name && !IS_INTERNAL.test(name)).map(demangle);
  const also = others.length > 0 ? ` Also missing: ${others.join(', ')}.` : '';
  return call.refuse(
    `the host calls ${demangle(call.name)}, which the program does not define and Lanewise does not have`,
    `If another file defines it, name that file too. docs/whole-programs.md lists the functions that there are.${also}`,
  );
}

/** Serves the natives with these symbols, for whichever rank's host calls them. */
export function serveHostFunctions(machine: Machine, symbols: Iterable<string>): void {
  const names = [...symbols].map((symbol) => symbol.slice(HOST_PREFIX.length));
  const missing = names.filter((name) => !HOST_FUNCTIONS.has(name));
  for (const name of names) {
    const fn = HOST_FUNCTIONS.get(name) ?? ((call: HostCall): never => refuseMissing(call, missing));
    machine.natives.set(HOST_PREFIX + name, (call) => [
      BigInt(call.agent.process.stateOf(LibcState).serve(name, fn, call) ?? 0),
    ]);
  }
}
