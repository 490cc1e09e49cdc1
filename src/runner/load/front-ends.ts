import { extname } from 'node:path';
import { type DeviceFunction, isHostSymbol, type Program, type Variable } from '../../isa/program.ts';
import type { ProgramFile } from '../../scenario/scenario.ts';
import type { Device } from '../../sim/index.ts';
import { InputError } from '../../support/errors.ts';
import { mayHaveHostCode } from '../../support/languages.ts';
import { DEVICE_MODULES } from '../plugins.ts';
import type { CompileRequest } from '../prepare.ts';
import { onDisk, readSource } from './source-files.ts';

/** Gets all of a program's files in its language at once. Each loads its code on first use, to keep start-up short. */
export type FrontEnd = (files: readonly string[], request: CompileRequest) => Promise<Program[]>;

const typescript: FrontEnd = async (files, { device: { target }, overrides, needed }) => {
  const { compileTypeScript } = await import('../../frontend/typescript/index.ts');
  return [compileTypeScript(files, { read: readSource, modules: DEVICE_MODULES, target, overrides, needed })];
};

const simt: FrontEnd = async (files) => {
  const { parseProgram } = await import('../../isa/text/parse.ts');
  return files.map((file) => parseProgram(readSource(file), file));
};

const llvm: FrontEnd = async (files) => {
  const { parseLlvm } = await import('../../frontend/llvm/index.ts');
  return files.map((file) => {
    const text = readSource(file);
    return { ...parseLlvm(text, file), target: /^target triple = "amdgcn/m.test(text) ? 'amdgcn' : 'nvptx64' };
  });
};

const clang: FrontEnd = async (files, { device: { target, architecture, lanes }, flags = [], flagsOrigin }) => {
  const { compileWithClang } = await import('../../frontend/clang/driver.ts');
  const options = { target, architecture, lanes, flags, flagsOrigin };
  const modules: Program[] = [];
  for (const file of files) modules.push(await compileWithClang(onDisk(file), options));
  return modules;
};

const bothSides: FrontEnd = async (files, { device: { target, architecture, lanes }, ...request }) => {
  const { compiler, flags = [], flagsOrigin, needed } = request;
  if (compiler === 'nvcc') throw new InputError("a program's host code needs clang, not nvcc", flagsOrigin);
  const { compileBothSides } = await import('../../frontend/clang/driver.ts');
  const modules: Program[] = [];
  for (const file of files) {
    modules.push(await compileBothSides(onDisk(file), { target, architecture, lanes, flags, flagsOrigin }, needed));
  }
  return withOwnDeviceSymbols(modules);
};

/** nvcc links each file's device code alone, so two files may each define a device symbol of one name. */
function withOwnDeviceSymbols(modules: readonly Program[]): Program[] {
  const defined = new Set<string>();
  const own = <Definition extends DeviceFunction | Variable>(definition: Definition): Definition => {
    if (definition.linkage !== 'external' || isHostSymbol(definition)) return definition;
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

const ptx: FrontEnd = async (files, { device }) => {
  demandPtxDevice(files[0], device);
  const { parsePtx } = await import('../../frontend/ptx/index.ts');
  return files.map((file) => ({ ...parsePtx(readSource(file), file), target: 'nvptx64' }));
};

const cuda: FrontEnd = async (files, request) => {
  const { device, compiler, flags = [], flagsOrigin } = request;
  const { findClang } = await import('../../frontend/clang/driver.ts');
  const { compileWithNvcc, findNvcc } = await import('../../frontend/nvcc/driver.ts');
  const fallsBack = !compiler && !process.env.LANEWISE_CLANG && !findClang() && findNvcc();
  if (compiler !== 'nvcc' && !fallsBack) return clang(files, request);
  demandPtxDevice(files[0], device);
  const separately = files.length > 1 ? ['-rdc=true'] : [];
  const options = { architecture: device.architecture, flags: [...flags, ...separately], flagsOrigin };
  const modules: Program[] = [];
  for (const file of files) modules.push({ ...(await compileWithNvcc(onDisk(file), options)), target: 'nvptx64' });
  return modules;
};

const FRONT_ENDS = new Map<string, FrontEnd>([
  ['.ts', typescript],
  ['.simt', simt],
  ['.ll', llvm],
  ['.ptx', ptx],
  ['.cu', cuda],
  ...['.hip', '.cl', '.c', '.cpp', '.cc'].map((extension): [string, FrontEnd] => [extension, clang]),
]);

export const isProgramFile = (file: string): boolean => FRONT_ENDS.has(extname(file).toLowerCase());

export function frontEndFor({ path, place }: ProgramFile, { withHost }: CompileRequest): FrontEnd {
  const frontEnd = withHost && mayHaveHostCode(path) ? bothSides : FRONT_ENDS.get(extname(path).toLowerCase());
  if (frontEnd) return frontEnd;
  const hint = `A program's name ends in one of ${[...FRONT_ENDS.keys()].join(' ')}.`;
  throw new InputError(`cannot tell what language ${path} is in`, place?.location, hint);
}
