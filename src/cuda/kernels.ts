import type { DeviceFunction, KernelParameter } from '../isa/program.ts';
import type { HostCall } from '../libc/call.ts';
import { type Allocation, Launch, type LaunchRequest, type Process } from '../sim/index.ts';
import { Fault, type Finding } from '../support/findings.ts';
import { nameAfterParameter } from './names.ts';

/** The kernel that host code means by an address: OpenMP's own, CUDA's stub, or HIP's pointer to a stub. */
export function kernelAt(call: HostCall, address: bigint): DeviceFunction | undefined {
  const { image, memory } = call.process;
  const variable = memory.find(address);
  // The id of a target region that the device's side lacks is a variable too, of one byte.
  const isPointer = variable?.residence === 'host' && variable.size >= 8;
  const fn = image.routineAt(isPointer ? call.load(address) : address)?.fn;
  const first = fn?.blocks[0].instructions[0];
  if (fn?.kernel || first?.kind !== 'symbol') return fn?.kernel && fn;
  const named = image.routineAt(image.addressOf(first.name))?.fn;
  return named?.kernel && named;
}

/** What a pointer to the host's stack points to on the device. */
class StackStandIn {
  readonly allocation: Allocation;

  constructor({ memory }: Process) {
    this.allocation = memory.allocate({ name: "the host's stack", size: 2 ** 12, residence: 'host' });
  }
}

/** The pointer as a kernel gets it. */
export function passPointer({ process }: HostCall, pointer: bigint, parameter: KernelParameter): bigint {
  const allocation = process.memory.find(pointer);
  // A local may be gone, or its memory reused, by the time that the kernel runs.
  if (allocation?.isLocal && allocation.residence === 'host') {
    const describe = (): string => `what ${parameter.name} points to`;
    return Object.assign(process.stateOf(StackStandIn).allocation, { describe }).address;
  }
  if (allocation) nameAfterParameter(allocation, allocation.address === pointer, parameter);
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
