import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileWithClang } from '../../src/frontend/clang/driver.ts';
import { inTemporaryFolder } from '../../src/frontend/compiler.ts';
import { parseLlvm } from '../../src/frontend/llvm/index.ts';
import { prune } from '../../src/isa/link.ts';
import { DEVICES } from '../../src/sim/index.ts';
import { launch } from './machine.ts';
import { folderWith } from './scenarios.ts';

/** Compiles a source text. `name` gives its language. */
export function compileText(name, source, { device = 'h100', flags = [], files = {} } = {}) {
  return compileWithClang(join(folderWith({ ...files, [name]: source }), name), { ...DEVICES[device], flags });
}

/** Like `compileText`, for use outside a test, as in `beforeAll`. */
export function compileOnce(name, source, { device = 'h100', flags = [] } = {}) {
  return inTemporaryFolder((folder) => {
    writeFileSync(join(folder, name), source);
    return compileWithClang(join(folder, name), { ...DEVICES[device], flags });
  });
}

/** Runs the source's kernel `k`, which takes the buffers out and flags. */
export async function runSource(name, source, options = {}) {
  return launch(prune(await compileText(name, source, options), ['k']), { block: 1, ...options });
}

/** A module whose kernel `k` has this body. The body starts on line 1. */
export const kernelModule = (body, rest = '') =>
  `define ptx_kernel void @k(ptr %out, ptr %flags) { ${body}\n ret void\n}\n${rest}`;

export function runModule(text, options = {}) {
  return launch(prune(parseLlvm(text, 'k.ll'), ['k']), { block: 1, ...options });
}
