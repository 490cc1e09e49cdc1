import { registerCounter } from '../../frontend/registers/index.ts';
import type { Program } from '../../isa/program.ts';
import type { ProgramFile } from '../../scenario/scenario.ts';
import type { Device } from '../../sim/index.ts';
import type { Toolchain } from '../prepare.ts';
import { checkFile } from './files.ts';
import { type Compilers, compileAll } from './front-ends.ts';
import { MAX_SOURCE_BYTES, onDisk, readSource, sourceIfReadable } from './source-files.ts';

/** Compiles files from the disk. It remembers the sources that it has shown, so make a new one after they change. */
export function diskToolchain(): Toolchain {
  const sources = new Map<string, string | undefined>();
  const source = (file: string): string | undefined => {
    if (!sources.has(file)) sources.set(file, sourceIfReadable(file));
    return sources.get(file);
  };
  // Bitcode with no debug information has its assembly for a source.
  const disassemble = async (file: string): Promise<string> => {
    const assembly = await (await import('./bitcode.ts')).disassemble(file);
    sources.set(file, assembly);
    return assembly;
  };
  const compile: Toolchain['compile'] = (files, request) =>
    compileAll(files, request, { ...INSTALLED, disassemble }, checkSource);
  return { compile, source, measureRegisters };
}

const measureRegisters: Toolchain['measureRegisters'] = (files, { device, flags = [] }) =>
  registerCounter(
    files.map(({ path, flags: own = [] }) => ({ file: onDisk(path), flags: [...own, ...flags] })),
    device,
  );

/** One file, with no runtime linked. */
export async function compileFile(path: string, device: Device, flags?: readonly string[]): Promise<Program> {
  const [program] = await diskToolchain().compile([{ path }], { device, flags });
  return program;
}

const INSTALLED: Compilers = {
  read: readSource,
  locate: onDisk,
  clang: async (job) => (await import('../../frontend/clang/assembly.ts')).assemblyOf(job),
  nvcc: async (file, options) => (await import('../../frontend/nvcc/driver.ts')).compileWithNvcc(file, options),
};

const checkSource = ({ path, place }: ProgramFile): void => checkFile(onDisk(path), MAX_SOURCE_BYTES, place);
