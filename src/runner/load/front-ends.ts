import { extname } from 'node:path';
import type { ClangOptions } from '../../frontend/clang/command.ts';
import type { AssemblyOf } from '../../frontend/clang/modules.ts';
import { allInOrder } from '../../frontend/in-order.ts';
import { type DeviceFunction, isHostSymbol, type Program, type Variable } from '../../isa/program.ts';
import type { ProgramFile } from '../../scenario/scenario.ts';
import type { Device } from '../../sim/index.ts';
import { InputError } from '../../support/errors.ts';
import { isBitcodeFile, LANGUAGES, mayHaveHostCode } from '../../support/languages.ts';
import { DEVICE_MODULES } from '../plugins.ts';
import type { CompileRequest } from '../prepare.ts';

/** What the front ends need from where they run: under Node, or in a browser. */
export interface Compilers {
  read(file: string): string;
  /** The path by which a compiler knows a file, which may be one of our runtimes'. */
  locate(file: string): string;
  readonly clang: AssemblyOf;
  /** Gives LLVM bitcode as assembly. */
  readonly disassemble?: (file: string) => Promise<string>;
  nvcc(file: string, options: ClangOptions): Promise<Program>;
}

/** Gets all of a program's files in its language at once. Each loads its code on first use, to keep start-up short. */
type FrontEnd = (files: readonly ProgramFile[], request: CompileRequest, compilers: Compilers) => Promise<Program[]>;

const typescript: FrontEnd = async (files, { device: { target }, overrides, needed }, { read }) => {
  const { compileTypeScript } = await import('../../frontend/typescript/index.ts');
  return [
    compileTypeScript(
      files.map(({ path }) => path),
      { read, modules: DEVICE_MODULES, target, overrides, needed },
    ),
  ];
};

const simt: FrontEnd = async (files, _, { read }) => {
  const { parseProgram } = await import('../../isa/text/parse.ts');
  return files.map(({ path: file }) => parseProgram(read(file), file));
};

const llvm: FrontEnd = async (files, { needed }, { read, disassemble }) => {
  const { parseLlvm } = await import('../../frontend/llvm/index.ts');
  const lower = async ({ path: file }: ProgramFile): Promise<Program> => {
    const text = disassemble && isBitcodeFile(file) ? await disassemble(file) : read(file);
    return { ...parseLlvm(text, file, needed), target: /^target triple = "amdgcn/m.test(text) ? 'amdgcn' : 'nvptx64' };
  };
  return allInOrder(files.map(lower));
};

function optionsFor(file: ProgramFile, { device, flags = [], flagsOrigin }: CompileRequest): ClangOptions {
  const { target, architecture, lanes } = device;
  return { target, architecture, lanes, flags: [...(file.flags ?? []), ...flags], flagsOrigin };
}

const clang: FrontEnd = async (files, request, compilers) => {
  const { compileKernels } = await import('../../frontend/clang/modules.ts');
  return allInOrder(
    files.map((file) => compileKernels(compilers.clang, compilers.locate(file.path), optionsFor(file, request))),
  );
};

const bothSides: FrontEnd = async (files, request, compilers) => {
  const { compiler, flagsOrigin, needed } = request;
  if (compiler === 'nvcc') throw new InputError("a program's host code needs clang, not nvcc", flagsOrigin);
  const { compileBothSides } = await import('../../frontend/clang/modules.ts');
  const compilations = files.map((file) =>
    compileBothSides(compilers.clang, compilers.locate(file.path), optionsFor(file, request), needed),
  );
  return withOwnDeviceSymbols(await allInOrder(compilations));
};

/** nvcc links each file's device code alone, so two files may each define a device symbol of one name. */
function withOwnDeviceSymbols(modules: readonly Program[]): Program[] {
  const defined = new Set<string>();
  const own = <Definition extends DeviceFunction | Variable>(definition: Definition): Definition => {
    if (definition.linkage !== 'external' || (isHostSymbol(definition) && !('shadow' in definition))) return definition;
    if (defined.has(definition.name)) return { ...definition, linkage: 'internal' };
    defined.add(definition.name);
    return definition;
  };
  return modules.map((module) => ({
    ...module,
    functions: module.functions.map(own),
    variables: module.variables.map(own),
  }));
}

const PTX_LANES = 32;

function demandPtxDevice(file: string, { name, lanes }: Device): void {
  if (lanes <= PTX_LANES) return;
  const message = `PTX has ${PTX_LANES}-bit lane masks, and cannot run on ${name}, which has ${lanes} lanes`;
  throw new InputError(message, { file, line: 0 }, 'Compile the source with clang for this device.');
}

const ptx: FrontEnd = async (files, { device }, { read }) => {
  demandPtxDevice(files[0].path, device);
  const { parsePtx } = await import('../../frontend/ptx/index.ts');
  return files.map(({ path: file }) => ({ ...parsePtx(read(file), file), target: 'nvptx64' }));
};

const cuda: FrontEnd = async (files, request, compilers) => {
  if (request.compiler !== 'nvcc') return clang(files, request, compilers);
  demandPtxDevice(files[0].path, request.device);
  const separately = files.length > 1 ? ['-rdc=true'] : [];
  const compile = async (file: ProgramFile): Promise<Program> => {
    const options = optionsFor(file, request);
    const program = await compilers.nvcc(compilers.locate(file.path), {
      ...options,
      flags: [...options.flags, ...separately],
    });
    return { ...program, target: 'nvptx64' };
  };
  return allInOrder(files.map(compile));
};

const FRONT_ENDS = new Map<string, FrontEnd>([
  ['.ts', typescript],
  ['.simt', simt],
  ['.ll', llvm],
  ['.bc', llvm],
  ['.ptx', ptx],
  ...Array.from(LANGUAGES, ([extension, language]) => [extension, language === 'cuda' ? cuda : clang] as const),
]);

function frontEndFor({ path, place }: ProgramFile, { withHost }: CompileRequest): FrontEnd {
  const frontEnd = withHost && mayHaveHostCode(path) ? bothSides : FRONT_ENDS.get(extname(path).toLowerCase());
  if (frontEnd) return frontEnd;
  const hint = `A program's name ends in one of ${[...FRONT_ENDS.keys()].join(' ')}.`;
  throw new InputError(`cannot tell what language ${path} is in`, place?.location, hint);
}

/** Gives the modules to link. `check` sees each file whose language is known, before any is compiled. */
export async function compileAll(
  files: readonly ProgramFile[],
  request: CompileRequest,
  compilers: Compilers,
  check: (file: ProgramFile) => void,
): Promise<Program[]> {
  const groups = new Map<FrontEnd, ProgramFile[]>();
  for (const file of files) {
    const frontEnd = frontEndFor(file, request);
    check(file);
    groups.set(frontEnd, [...(groups.get(frontEnd) ?? []), file]);
  }
  return (await allInOrder(Array.from(groups, ([frontEnd, group]) => frontEnd(group, request, compilers)))).flat();
}
