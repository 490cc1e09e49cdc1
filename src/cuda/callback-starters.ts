import { FunctionBuilder } from '../isa/builder.ts';
import type { Width } from '../isa/operands.ts';
import { type DeviceFunction, HOST_PREFIX, type Program } from '../isa/program.ts';

const LOCATION = { file: 'the CUDA runtime', line: 0, library: true };
const TAKES_HOST_FUNCTION = /^(cuda|hip)(LaunchHostFunc|StreamAddCallback|Graph\w*HostNode)/;

/** The parameters of `cudaHostFn_t` and of `cudaStreamCallback_t`. */
const SIGNATURES: readonly (readonly Width[])[] = [[64], [64, 32, 64]];

/** The function in which a thread starts, to call a host function with so many arguments. It takes that function first. */
export const starterFor = (count: number): string => `${HOST_PREFIX}lanewise.callback${count}`;

/** Like C code, they pass no exception on, so one that leaves a host function ends the program. */
export function callbackStarters({ functions }: Program): DeviceFunction[] {
  if (!functions.some(({ name }) => TAKES_HOST_FUNCTION.test(name.slice(HOST_PREFIX.length)))) return [];
  return SIGNATURES.map((widths) => {
    const code = new FunctionBuilder(LOCATION);
    const parameters = [code.register(64), ...widths.map((width) => code.register(width))];
    const [callee, ...args] = parameters;
    code.emit({ kind: 'call', callee, dests: [], args });
    code.terminate({ kind: 'return', values: [] });
    const header = { name: starterFor(widths.length), sourceName: 'host function' };
    return code.finish({ ...header, linkage: 'external', parameters, results: [], location: LOCATION });
  });
}
