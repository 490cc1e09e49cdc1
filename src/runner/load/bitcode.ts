import { resolve } from 'node:path';
import { identityOf, recall, remember } from '../../frontend/cache.ts';
import { asOperand } from '../../frontend/clang/command.ts';
import { demandClang } from '../../frontend/clang/locate.ts';
import { CompileError } from '../../frontend/compile-error.ts';
import { runCompiler } from '../../frontend/compiler.ts';
import { isBitcode, tripleOf } from '../../frontend/llvm/bitcode.ts';
import { InputError } from '../../support/errors.ts';
import { readBytes } from './files.ts';
import { MAX_SOURCE_BYTES } from './source-files.ts';

/** The user's clang prints it, and changes nothing in it. */
export async function disassemble(file: string): Promise<string> {
  const place = { file, line: 0 };
  const bytes = readBytes(file, MAX_SOURCE_BYTES);
  if (!isBitcode(bytes)) {
    throw new InputError(
      'this is not LLVM bitcode',
      place,
      'Assembly goes in a .ll file. Take bitcode out of an archive first.',
    );
  }
  const triple = tripleOf(bytes);
  if (triple === undefined) throw new InputError('this bitcode is damaged, or names no target', place);
  if (!/^(nvptx64|amdgcn)[\w.-]*$/.test(triple)) {
    throw new InputError(`this bitcode is for ${JSON.stringify(triple)}, and not for nvptx64 or amdgcn`, place);
  }
  const clang = demandClang(file);
  const args = ['-cc1', '-triple', triple, '-emit-llvm', '-disable-llvm-passes', '-o', '-', '-x', 'ir'];
  const key = [identityOf(clang), args, resolve(file)];
  const known = recall(key);
  if (known !== undefined) return known;
  const started = Date.now();
  const { output } = await runCompiler(clang, [...args, asOperand(file)], file).catch((error: unknown) => {
    const hint = 'Clang reads the bitcode of its own release and of earlier ones. LANEWISE_CLANG names another clang.';
    throw error instanceof CompileError ? new InputError(`clang cannot read it: ${error.message}`, place, hint) : error;
  });
  remember(key, { files: [file], folders: [] }, output, started);
  return output;
}
