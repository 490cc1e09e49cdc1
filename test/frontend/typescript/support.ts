import { expect } from 'vitest';
import { compileTypeScript } from '../../../src/frontend/typescript/index.ts';
import { DEVICE_MODULE } from '../../../src/frontend/typescript/intrinsics/index.ts';
import { prune } from '../../../src/isa/link.ts';
import { launch } from '../../support/machine.ts';

const IMPORTS = `import { ${[...DEVICE_MODULE.keys()].join(', ')} } from 'lanewise/device';`;

/** Compiles k.ts, or other entries. Every intrinsic is in scope in each file. */
export function compile(files, { entries = ['k.ts'], ...options } = {}) {
  const read = (file) => {
    if (!(file in files)) throw new Error(`there is no ${file}`);
    return `${files[file]}\n${IMPORTS}`;
  };
  return compileTypeScript(entries, { read, modules: {}, target: 'nvptx64', ...options });
}

export const kernelOf = (body, top = '') => `${top} export const k = kernel((out: Global<i32>) => { ${body} });`;

/** The first words of `out`, once the kernel `k` has run. */
export function outputOf(program, length, options = {}) {
  const { text, out } = launch(prune(program, ['k']), { block: 1, ...options });
  expect(text).toBeUndefined();
  return out.slice(0, length).map((word) => word | 0);
}

export const run = (body, length, top, options) => outputOf(compile({ 'k.ts': kernelOf(body, top) }), length, options);
