import { CUDA } from '../../cuda/api/index.ts';
import { libraryFunction } from '../../cuda/libraries/index.ts';
import { type DeviceFunction, HOST_PREFIX, type Program } from '../../isa/program.ts';
import type { HostCall } from '../../libc/call.ts';
import { FORMATTED } from '../../libc/host/formatted.ts';
import { HEAP } from '../../libc/host/heap.ts';
import { NUMBERS } from '../../libc/host/numbers.ts';
import { PROCESS } from '../../libc/host/process.ts';
import { STDIO } from '../../libc/host/stdio.ts';
import { THREADS } from '../../libc/host/threads.ts';
import { LibcState } from '../../libc/process.ts';
import { type DeclaredFunction, declare } from '../../libc/signature.ts';
import { OPENMP } from '../../openmp/host/index.ts';
import type { Machine } from '../../sim/index.ts';
import { inlineChain } from '../../support/source.ts';

const HOST_FUNCTIONS: ReadonlyMap<string, DeclaredFunction> = new Map(
  [CUDA, OPENMP, FORMATTED, HEAP, NUMBERS, PROCESS, STDIO, THREADS].flatMap((functions) => Object.entries(functions)),
);

/** What host code can call that is not compiled from runtime/. */
export const hostFunction = (name: string): DeclaredFunction | undefined =>
  HOST_FUNCTIONS.get(name) ?? libraryFunction(name);

const unprefixed = (symbol: string): string => symbol.slice(HOST_PREFIX.length);

/** Those of some functions that the program's own lines call, each with the first such line. */
function callsTo(missing: ReadonlySet<string>, { functions }: Program): Map<string, string> {
  const lines = new Map<string, string>();
  for (const call of functions.flatMap(({ blocks }) => blocks.flatMap(({ instructions }) => instructions))) {
    const name = call.kind === 'call' && typeof call.callee === 'string' ? unprefixed(call.callee) : '';
    const location = missing.has(name) && inlineChain(call.location).find(({ library }) => !library);
    if (location && !lines.has(name)) lines.set(name, `${location.file}:${location.line}`);
  }
  return lines;
}

/** A program has many paths that never run, so a function is refused only when it is called. */
function refuseMissing(call: HostCall, missing: ReadonlySet<string>, program: Program): never {
  const { demangle } = call.libc.invocation;
  const others = [...callsTo(missing, program)].filter(([name]) => name !== call.name);
  const also = others.map(([name, line]) => `${demangle(name)} (${line})`).join(', ');
  return call.refuse(
    `the host calls ${demangle(call.name)}, which the program does not define and Lanewise does not have`,
    `If another file defines it, name that file too. docs/whole-programs.md, docs/cuda.md and docs/libraries.md list the functions that there are.${also && ` Also missing: ${also}.`}`,
  );
}

/** Serves the natives of these thunks, for whichever rank's host calls them. */
export function serveHostFunctions(machine: Machine, thunks: readonly DeviceFunction[], program: Program): void {
  const names = thunks.map(({ name }) => unprefixed(name));
  const missing = new Set(names.filter((name) => !hostFunction(name)));
  const refusal = declare('never', [], (call) => refuseMissing(call, missing, program));
  for (const name of names) {
    const fn = hostFunction(name) ?? refusal;
    machine.natives.set(HOST_PREFIX + name, (call) => [
      call.agent.process.stateOf(LibcState).serve(name, fn, call) ?? 0n,
    ]);
  }
}
