import { demangledName } from '../../frontend/mangling.ts';
import { FunctionBuilder } from '../../isa/builder.ts';
import { int32, type Operand, type Width } from '../../isa/operands.ts';
import { type DeviceFunction, HOST_PREFIX, type Program, type Variable } from '../../isa/program.ts';
import { type DeclaredFunction, registerWidthOf } from '../../libc/signature.ts';
import type { SourceLocation } from '../../support/source.ts';
import { hostFunction } from './host-functions.ts';

export const HOST_MAIN = `${HOST_PREFIX}main`;
const CONSTRUCTORS = `${HOST_PREFIX}llvm.global_ctors`;
/** Of one entry: a priority, a function and a key. */
const CONSTRUCTOR = { bytes: 24, function: 8 };
const LIBRARY_SCOPES = ['std::', '__cxxabiv1::', '__gnu_cxx::'];
const ARGUMENTS = ['argc', 'argv', 'envp'];
const LOCATION: SourceLocation = { file: 'the host runtime', line: 0, library: true };

/** The tables' entries, in the order in which they run. The functions themselves are their modules' own. */
function constructorsOf(variables: readonly Variable[]): { name: string; offset: number }[] {
  const entries = variables.flatMap(({ name, size, data }) => {
    if (!name.startsWith(CONSTRUCTORS) || !data) return [];
    return Array.from({ length: size / CONSTRUCTOR.bytes }, (_, i) => ({
      name,
      offset: i * CONSTRUCTOR.bytes + CONSTRUCTOR.function,
      priority: new DataView(data.buffer).getInt32(i * CONSTRUCTOR.bytes, true),
    }));
  });
  return entries.sort((a, b) => a.priority - b.priority);
}

/** What the main thread runs: the constructors, then `main`, then `exit`. */
export function startFunction({ variables }: Program, main: DeviceFunction): DeviceFunction {
  const code = new FunctionBuilder(LOCATION);
  const call = (callee: string, results: readonly Width[], args: readonly Operand[] = []): Operand[] => {
    const dests = results.map((width) => code.register(width));
    code.emit({ kind: 'call', callee, dests, args });
    return dests;
  };
  for (const { name, offset } of constructorsOf(variables)) {
    const [table, callee] = [code.register(64), code.register(64)];
    code.emit({ kind: 'symbol', name, dest: table });
    code.emit({ kind: 'load', space: 'global', address: table, offset, size: 8, align: 8, dests: [callee] });
    code.emit({ kind: 'call', callee, dests: [], args: [] });
  }
  const args = main.parameters.flatMap(({ width }, i) => call(`${HOST_PREFIX}__lanewise_${ARGUMENTS[i]}`, [width]));
  const [status = int32(0)] = call(main.name, main.results, args);
  call(`${HOST_PREFIX}exit`, [], [status]);
  const header = { name: `${HOST_PREFIX}lanewise.start`, sourceName: 'main' };
  return code.finish({ ...header, linkage: 'external', parameters: [], results: [], location: LOCATION });
}

interface Signature {
  readonly parameters: readonly Width[];
  readonly results: readonly Width[];
}

function signatureOf({ parameters, result }: DeclaredFunction): Signature {
  const results = result === 'void' || result === 'never' ? [] : [registerWidthOf(result)];
  return { parameters: parameters.map(registerWidthOf), results };
}

/** Gives each undefined function a body that calls a native. The native of one that we lack names it, if it is ever called. */
export function thunks({ functions }: Program, undefinedSymbols: readonly string[]): DeviceFunction[] {
  const called = new Set<string>();
  const named = new Set<string>();
  for (const instruction of functions.flatMap(({ blocks }) => blocks.flatMap(({ instructions }) => instructions))) {
    if (instruction.kind === 'symbol' && !instruction.location.library) named.add(instruction.name);
    if (instruction.kind === 'call' && typeof instruction.callee === 'string') called.add(instruction.callee);
  }
  return undefinedSymbols.flatMap((symbol) => {
    const name = symbol.slice(HOST_PREFIX.length);
    const fn = hostFunction(name);
    if (fn) return thunk(symbol, signatureOf(fn), fn.result === 'never');
    // It may be a variable, which the linker had better report. The C++ library's own are only ever pointed to.
    const mayBeVariable =
      named.has(symbol) && !called.has(symbol) && !LIBRARY_SCOPES.some((scope) => demangledName(name)?.includes(scope));
    return mayBeVariable ? [] : thunk(symbol, { parameters: [], results: [] }, true);
  });
}

function thunk(name: string, signature: Signature, endsThread: boolean): DeviceFunction {
  const code = new FunctionBuilder(LOCATION);
  const [parameters, values] = [signature.parameters, signature.results].map((widths) =>
    widths.map((width) => code.register(width)),
  );
  code.emit({ kind: 'native', name, dests: values.slice(0, 1), args: parameters });
  code.terminate(endsThread ? { kind: 'exit' } : { kind: 'return', values });
  return code.finish({ name, linkage: 'weak', parameters, results: signature.results, location: LOCATION });
}
