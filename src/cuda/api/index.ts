import { encode, type HostCall, type HostFunctions, int } from '../../libc/call.ts';
import { cudaOf, ERROR } from './context.ts';
import { CONFIGURATIONS, LAUNCHES } from './launch.ts';
import { MEMORY } from './memory.ts';
import { STREAMS } from './streams.ts';
import { TRANSFERS } from './transfers.ts';

function peek(call: HostCall): number {
  const cuda = cudaOf(call);
  cuda.noticeFailures();
  return cuda.lastError;
}

const DEVICE: HostFunctions = {
  PeekAtLastError: peek,
  GetLastError(call) {
    const error = peek(call);
    cudaOf(call).lastError = ERROR.none;
    return error;
  },
  SetDevice: (call, device) => (int(device) === 0 ? ERROR.none : cudaOf(call).fail(ERROR.invalidDevice)),
  DeviceSetLimit(call, limit, value) {
    const cuda = cudaOf(call);
    if (limit >= cuda.limits.length) return cuda.fail(ERROR.invalidValue);
    cuda.limits[Number(limit)] = value;
    return ERROR.none;
  },
  DeviceGetLimit(call, result, limit) {
    const cuda = cudaOf(call);
    if (limit >= cuda.limits.length) return cuda.fail(ERROR.invalidValue);
    call.store(result, cuda.limits[Number(limit)]);
    return ERROR.none;
  },
};

const prefixed = (prefixes: readonly string[], functions: HostFunctions): HostFunctions =>
  Object.fromEntries(prefixes.flatMap((prefix) => Object.entries(functions).map(([name, fn]) => [prefix + name, fn])));

/** The rest of the API is in runtime/cuda/runtime.cpp, which asks for a device's properties by name. */
export const CUDA: HostFunctions = {
  ...prefixed(['cuda', 'hip'], { ...DEVICE, ...MEMORY, ...TRANSFERS, ...STREAMS, ...LAUNCHES }),
  ...prefixed(['__cuda', '__hip'], CONFIGURATIONS),
  __lanewise_device_limit: (call, name) => Reflect.get(call.process.device, call.text(name)),
  __lanewise_device_text(call, name, result) {
    call.write(result, encode(`${Reflect.get(call.process.device, call.text(name))}\0`));
    return undefined;
  },
};
