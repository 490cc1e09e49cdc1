import { compileTypeScript } from '../../src/frontend/typescript/index.ts';
import { formatScenario } from '../../src/fuzz/index.ts';
import { deviceOf } from '../../src/runner/device.ts';
import { prepare } from '../../src/runner/prepare.ts';
import { simulate } from '../../src/runner/runner.ts';
import { defineScenario, parseScenario } from '../../src/scenario/scenario.ts';

const IMPORTS =
  `import { activeMask, atomicAdd, atomicCompareExchange, atomicExchange, atomicLoad, atomicStore, barrierSync, blockIdx, kernel,
  fence, popCount, syncThreads, threadIdx, trap } from 'lanewise/device';`.replace(/\s+/g, ' ');

/** A kernel with a buffer `w`, and `t` and `b` for its thread and block. The body starts on line 1. */
export const sourceOf = (body) =>
  `${IMPORTS} export const k = kernel((w: Global<u32>) => { const t = threadIdx.x; const b = blockIdx.x; ${body} });`;

export function scenarioOf({ grid = 2, block = 1, device = 'h100', w, ...rest } = {}) {
  return {
    program: 'k.ts',
    device,
    buffers: { w: { type: 'u32', length: 8 } },
    launch: { kernel: 'k', grid, block, args: ['w'] },
    ...(w && { expect: { buffers: { w } } }),
    ...rest,
  };
}

function prepareWith(scenario, body) {
  const read = () => sourceOf(body);
  const compile = async () => [compileTypeScript(['k.ts'], { read, modules: {}, target: 'nvptx64' })];
  return prepare(scenario, deviceOf(scenario), { compile, source: read });
}

export const prepareKernel = (body, options) => prepareWith(defineScenario(scenarioOf(options), 'k.yaml'), body);

/** Writes a reproducer as text, and runs that on a kernel. */
export async function replayOn(body, { scenario }) {
  return simulate(await prepareWith(parseScenario(formatScenario(scenario), 'reproducer.yaml'), body));
}

export const LOST_UPDATE = 'const seen = atomicLoad(w[0]);\n atomicStore(w[0], seen + 1);';

const take = (lock) => `atomicCompareExchange(w[${lock}], 0, 1) === 0`;
const give = (lock) => `atomicStore(w[${lock}], 0);`;

/** Each block spins for one lock, and then for the other. */
export const lockInOrder = (first, second) =>
  `while (!(${take(first)})) {} while (!(${take(second)})) {} ${give(second)} ${give(first)}`;

/** Each block gives its first lock back when it cannot have the second. */
export const POLITE_LOCKS = `for (;;) { if (${take('b')}) { if (${take('1 - b')}) break; ${give('b')} } } ${give(0)} ${give(1)}`;

export const waitFor = (waiter, writer) =>
  `if (${writer}) atomicStore(w[0], 1); else if (${waiter}) while (atomicLoad(w[0]) === 0) {}`;
