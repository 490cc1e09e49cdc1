import { FunctionBuilder } from '../../isa/builder.ts';
import type { Width } from '../../isa/operands.ts';
import { type DeviceFunction, isHostSymbol } from '../../isa/program.ts';
import type { RuntimeProvider } from './runtime.ts';

const LOCATION = { file: 'the device runtime', line: 0, library: true };

function callingNative(name: string, widths: readonly Width[], result: Width): DeviceFunction {
  const code = new FunctionBuilder(LOCATION);
  const [parameters, values] = [widths, [result]].map((list) => list.map((width) => code.register(width)));
  code.emit({ kind: 'native', name, dests: values, args: parameters });
  code.terminate({ kind: 'return', values });
  return code.finish({ name, linkage: 'weak', parameters, results: [result], location: LOCATION });
}

/** The part of CUDA's runtime that kernels call, to launch kernels. */
export const CUDA_DEVICE: RuntimeProvider = {
  async provide({ missing, program }) {
    if (![...missing].some((symbol) => symbol.startsWith('__cudaDevice'))) return undefined;
    const { DEVICE_NATIVES } = await import('../../cuda/device-runtime.ts');
    const { CudaContext } = await import('../../cuda/api/context.ts');
    const natives = Object.entries(DEVICE_NATIVES);
    const functions = natives.map(([name, { parameters, result }]) => callingNative(name, parameters, result));
    // The host's runtime reports failed launches, if there is host code.
    const reports = !program.functions.some(isHostSymbol);
    return {
      libraries: [{ functions, variables: [] }],
      attach({ machine, process }) {
        for (const [name, { run }] of natives) machine.natives.set(name, run);
        return { finish: () => ({ findings: reports ? process.stateOf(CudaContext).failedLaunches : [] }) };
      },
    };
  },
};
