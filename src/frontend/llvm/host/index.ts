import type { BodyInstruction } from '../../../isa/instructions.ts';
import { renameSymbols } from '../../../isa/link.ts';
import { UNCAUGHT_HANDLER } from '../../../isa/passes/exceptions.ts';
import { type DeviceFunction, displayName, HOST_PREFIX, type Program, type Variable } from '../../../isa/program.ts';
import { InputError } from '../../../support/errors.ts';
import { type LowerReachable, lowerOnDemand, supportFor } from '../index.ts';
import { parseModule } from '../syntax/module.ts';
import { adaptToHost } from './adapt.ts';
import { lowerOrRecall } from './cache.ts';
import { foldFloat80 } from './float80-folding.ts';
import { takeRegistrations } from './registrations.ts';
import { widenRelativeTables } from './relative-tables.ts';

/** glibc's headers send some calls to other names for the same function. */
const VARIANT =
  /^__isoc\d\d_|(?<=^(?:f?open|fseeko|ftello|lseek|[fl]?stat|readdir|scandir|alphasort|mmap|pread|pwrite))64$/;

const CONSTRUCTORS = 'llvm.global_ctors';
const NOTHING: Program = { functions: [], variables: [] };

export interface HostOptions {
  readonly device?: Program;
  /** For a library: the symbols that are wanted of it, without the prefix. */
  readonly needed?: readonly string[];
}

/** Lowers a file's host code, and joins it to the file's device code. Its symbols get a prefix, so that none clashes. */
export function parseHostLlvm(text: string, file: string, { device = NOTHING, needed }: HostOptions): Program {
  const defined = [...device.functions, ...device.variables].map(({ name }) => name);
  const deviceOnly = device.variables.flatMap(({ name, managed }) => (managed ? [] : name));
  const host = lowerOrRecall(text, [file, defined, deviceOnly, needed?.toSorted()], () => {
    if (!needed) return hostSide(text, file, defined, deviceOnly)();
    const library = libraries.get(text) ?? hostSide(text, file, defined, deviceOnly);
    libraries.set(text, library);
    return library([...needed, CONSTRUCTORS, UNCAUGHT_HANDLER.slice(HOST_PREFIX.length)]);
  });
  // Clang exports a shadow only under -fgpu-rdc, and our device code links across files without that.
  const linkages = new Map(device.variables.map(({ name, linkage }) => [name, linkage]));
  const variables = host.variables.map((variable) => {
    const linkage = variable.shadow && linkages.get(variable.relocations?.[0].symbol ?? '');
    return linkage ? { ...variable, linkage } : variable;
  });
  return { functions: [...device.functions, ...host.functions], variables: [...device.variables, ...variables] };
}

/** Linking asks each of our libraries for more and more. By their text. */
const libraries = new Map<string, LowerReachable>();

/** `defined` has the device's symbols, and `deviceOnly` those of its variables that are not managed. */
function hostSide(
  text: string,
  file: string,
  defined: readonly string[],
  deviceOnly: readonly string[],
): LowerReachable {
  const module = parseModule(text, file);
  if (!/^x86_64-.*linux/.test(module.triple)) {
    const hint = 'Write a scenario that launches the kernels, which needs no host code.';
    throw new InputError(`host code must be compiled for x86-64 Linux, not ${module.triple}`, { file, line: 0 }, hint);
  }
  const { standIns, shadows, stubs, tables } = takeRegistrations(module, new Set(defined), new Set(deviceOnly));
  widenRelativeTables(module);
  const lower = lowerOnDemand(module, (fn) => {
    foldFloat80(module, fn);
    adaptToHost(module, fn);
  });
  return (roots) => {
    const lowered = lower(roots);
    const own = {
      functions: [...lowered.functions, ...supportFor(module)],
      variables: lowered.variables
        .filter(({ name }) => !standIns.has(name))
        .map((variable) => (variable.name === CONSTRUCTORS ? exported(variable, file) : variable)),
    };
    const host = renameSymbols(own, (name) => standIns.get(name) ?? HOST_PREFIX + name.replace(VARIANT, ''));
    const functions = host.functions.map((fn) => {
      const kernel = stubs.get(fn.name.slice(HOST_PREFIX.length));
      return kernel === undefined ? fn : naming(fn, kernel);
    });
    const variables = host.variables.map((variable) => {
      const symbol = shadows.get(variable.name.slice(HOST_PREFIX.length));
      return symbol === undefined ? variable : shadowOf(variable, symbol);
    });
    return { functions, variables: [...variables, ...tables] };
  };
}

function shadowOf(variable: Variable, symbol: string): Variable {
  const { name, linkage, space, location } = variable;
  const relocations = [{ offset: 0, size: 8, symbol, addend: 0 } as const];
  const sourceName = `the host's address for ${displayName(variable)}`;
  return { name, sourceName, linkage, space, size: 8, align: 8, shadow: true, relocations, location };
}

/** Under a name that no other file's has. */
const exported = (variable: Variable, file: string): Variable => ({
  ...variable,
  name: `${variable.name} of ${file}`,
  linkage: 'external',
});

/** A stub begins by naming its kernel. That tells a launch which one it is, and keeps only kernels that the host uses. */
function naming(stub: DeviceFunction, kernel: string): DeviceFunction {
  const [entry, ...rest] = stub.blocks;
  const { registerCount: id, location } = stub;
  const mention: BodyInstruction = {
    kind: 'symbol',
    name: kernel,
    dest: { kind: 'register', width: 64, id },
    location,
  };
  const blocks = [{ ...entry, instructions: [mention, ...entry.instructions] }, ...rest];
  return { ...stub, registerCount: id + 1, blocks };
}
