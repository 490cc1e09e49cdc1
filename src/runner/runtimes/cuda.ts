import { callbackStarters } from '../../cuda/callback-starters.ts';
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

/** What CUDA's runtime needs linked in: the calls that kernels make to launch kernels, and where host functions start. */
export const CUDA_DEVICE: RuntimeProvider = {
  async provide({ missing, program }) {
    const starters = callbackStarters(program);
    const forHost = { libraries: [{ functions: starters, variables: [] }], roots: starters.map(({ name }) => name) };
    if (![...missing].some((symbol) => symbol.startsWith('__cudaDevice')))
      return starters.length > 0 ? forHost : undefined;
    const { DEVICE_NATIVES } = await import('../../cuda/device-runtime.ts');
    const { CudaContext } = await import('../../cuda/api/context.ts');
    const natives = Object.entries(DEVICE_NATIVES);
    const functions = natives.map(([name, { parameters, result }]) => callingNative(name, parameters, result));
    // The host's runtime reports failed launches, if there is host code.
    const reports = !program.functions.some(isHostSymbol);
    return {
      libraries: [...forHost.libraries, { functions, variables: [] }],
      roots: forHost.roots,
      attach({ machine, process }) {
        for (const [name, { run }] of natives) machine.natives.set(name, run);
        return { finish: () => ({ findings: reports ? process.stateOf(CudaContext).failedLaunches : [] }) };
      },
    };
  },
};
