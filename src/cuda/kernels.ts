import type { DeviceFunction, KernelParameter } from '../isa/program.ts';
import type { HostCall } from '../libc/call.ts';
import { Launch, type LaunchRequest, PRIVATE_WINDOW } from '../sim/index.ts';
import { Fault, type Finding } from '../support/findings.ts';
import { cudaOf } from './api/context.ts';

const ELEMENT_BYTES = new Map([
  ...['int', 'unsigned int', 'float', 'int32_t', 'uint32_t', 'uint'].map((name) => [name, 4] as const),
  ...['long', 'unsigned long', 'long long', 'unsigned long long', 'double'].map((name) => [name, 8] as const),
]);

/** The kernel that host code means by an address: OpenMP's own, CUDA's stub, or HIP's pointer to a stub. */
export function kernelAt(call: HostCall, address: bigint): DeviceFunction | undefined {
  const { image, memory } = call.process;
  const fn = image.routineAt(memory.find(address)?.residence === 'host' ? call.load(address) : address)?.fn;
  const first = fn?.blocks[0].instructions[0];
  if (fn?.kernel || first?.kind !== 'symbol') return fn?.kernel && fn;
  const named = image.routineAt(image.addressOf(first.name))?.fn;
  return named?.kernel && named;
}

/** The pointer as a kernel gets it. Its type also says how reports should count in the allocation. */
export function passPointer(call: HostCall, pointer: bigint, { name, sourceType = '' }: KernelParameter): bigint {
  const { memory } = call.process;
  // On the device, the same number would point into the thread's own stack.
  const target = memory.find(pointer);
  if (Number(pointer >> 32n) === PRIVATE_WINDOW || (target?.isLocal && target.residence === 'host')) {
    const cuda = cudaOf(call);
    cuda.stackStandIn ??= memory.allocate({ name: "the host's stack", size: 2 ** 12, residence: 'host' });
    return Object.assign(cuda.stackStandIn, { describe: () => `what ${name} points to` }).address;
  }
  const allocation = memory.find(pointer);
  const elementSize = ELEMENT_BYTES.get(sourceType.replace(/^const | \*$/g, ''));
  if (allocation && elementSize && allocation.size % elementSize === 0 && !allocation.elementSize) {
    Object.assign(allocation, { elementSize });
  }
  return pointer;
}

/** The launch as it would be made now, or why the device would refuse it. */
export function rehearse(call: HostCall, request: LaunchRequest): Launch | Finding {
  try {
    const launch = new Launch(call.process.gpus[0], request, -1);
    launch.release();
    return launch;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return call.finding('launch', error.finding.message, undefined, error.finding.notes);
  }
}
