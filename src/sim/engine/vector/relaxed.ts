import { enableFeature } from '../v8-features.ts';
import { ModuleBuilder, op } from '../wasm.ts';
import { double } from './doubles.ts';

let fuses: boolean | undefined;

/** Whether relaxed SIMD's multiply-add rounds once here. It does wherever the processor has such an instruction. */
export function hardwareFuses(): boolean {
  fuses ??= probe();
  return fuses;
}

function probe(): boolean {
  enableFeature('relaxed-simd');
  const module = new ModuleBuilder();
  const [tiny, lane] = [2 ** -30, 0];
  const sum = op('f64x2.relaxed_madd', double(1 + tiny), double(1 - tiny), double(-1));
  module.define({ parameters: [], result: 'f64' }, () => [op('f64x2.extract_lane', sum), lane], 'run');
  try {
    const env = { memory: new WebAssembly.Memory({ initial: 1, maximum: 1 }) };
    const run = new WebAssembly.Instance(module.compile(false), { env }).exports.run as () => number;
    return run() === -tiny * tiny;
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) return false;
    throw error;
  }
}
