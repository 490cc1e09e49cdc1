import { type DeviceFunction, displayName } from '../../isa/program.ts';
import type { Finding } from '../../support/findings.ts';
import { counted } from '../../support/text.ts';
import type { Process } from '../process/process.ts';
import { ONE_BLOCK } from './cluster.ts';
import type { Device } from './devices.ts';
import { type Dim3, volume } from './dim3.ts';
import { type LaunchRequest, parameterLayout } from './launch.ts';
import { blocksPerMultiprocessor, describeRegisters, footprintOf, warpsByRegisters } from './occupancy.ts';
import type { RegisterCount } from './occupancy-registers.ts';

/** The limit that a launch passes. `reason` completes "it cannot be launched:". */
export interface LaunchRefusal {
  readonly limit: 'shape' | 'bounds' | 'shared' | 'arguments' | 'registers' | 'residency' | 'cluster';
  readonly reason: string;
}

const AXES = ['x', 'y', 'z'];

/** The largest block in each dimension. */
export function maxBlockOf({ target, threadsPerBlock }: Device): Dim3 {
  return target === 'nvptx64' ? [1024, 1024, 64] : [threadsPerBlock, threadsPerBlock, threadsPerBlock];
}

/** The largest grid in each dimension. AMD counts a grid in threads. */
export function maxGridOf({ target }: Device, [x, y, z]: Dim3): Dim3 {
  const blocksOf = (threads: number): number => Math.floor((2 ** 32 - 1) / threads);
  return target === 'nvptx64' ? [2 ** 31 - 1, 65535, 65535] : [blocksOf(x), blocksOf(y), blocksOf(z)];
}

/** Why the device refuses a launch, or else the count of registers that it was checked with. It allocates nothing. */
export function fitLaunch(
  { device, image, registers: counts }: Process,
  request: LaunchRequest,
  sharedBytes: number,
): LaunchRefusal | { readonly registers?: RegisterCount } {
  const { fn } = image.routine(request.kernel);
  const refusal = passedLimit(device, fn, request, sharedBytes) ?? badCluster(device, fn, request);
  if (refusal) return refusal;
  const { cooperative } = request;
  const [threads, blocks] = [volume(request.block), volume(request.grid)];
  const registers = counts.forLaunch(fn, { threads, sharedBytes, blocks, cooperative });
  const footprint = footprintOf(device, threads, sharedBytes, registers?.count);
  const resident = device.multiprocessors * blocksPerMultiprocessor(device, footprint);
  if (registers && resident === 0) {
    const most = warpsByRegisters(device, registers.count) * device.lanes;
    const reason = `with ${describeRegisters(registers)}, a block may have ${counted(most, 'thread')} and not ${threads}`;
    return { limit: 'registers', reason };
  }
  const together = volume(request.cluster ?? fn.kernel?.cluster ?? ONE_BLOCK);
  if (together > Math.max(resident, 1))
    return { limit: 'cluster', reason: `a cluster has ${together} blocks, and the device holds ${resident}` };
  if (!cooperative || blocks <= resident) return { registers };
  const given = registers ? `, with ${describeRegisters(registers)}` : '';
  const reason = `a cooperative launch must fit the device, which holds ${counted(resident, 'block')} and not ${blocks}`;
  return { limit: 'residency', reason: reason + given };
}

function passedLimit(
  device: Device,
  { kernel = { parameters: [] } }: DeviceFunction,
  { grid, block }: LaunchRequest,
  sharedBytes: number,
): LaunchRefusal | undefined {
  if (Math.min(...grid, ...block) < 1) {
    return { limit: 'shape', reason: 'its grid and block must be at least 1 in every dimension' };
  }
  const check = (
    limit: LaunchRefusal['limit'],
    what: string,
    value: number,
    most: number,
  ): LaunchRefusal | undefined => {
    if (value <= most) return undefined;
    const allows = limit === 'bounds' ? 'its bounds allow' : `${device.name} allows`;
    return { limit, reason: `${what} is ${value}, and ${allows} ${most}` };
  };
  const checkAxes = (whose: string, sizes: Dim3, most: Dim3): LaunchRefusal | undefined => {
    const axis = sizes.findIndex((size, i) => size > most[i]);
    return axis < 0 ? undefined : check('shape', `${whose} ${AXES[axis]}`, sizes[axis], most[axis]);
  };
  const threads = volume(block);
  const maxShared = Math.min(device.sharedBytesPerBlock, device.residentSharedBytes);
  return (
    check('shape', 'the number of threads in a block', threads, device.threadsPerBlock) ??
    check('bounds', 'the number of threads in a block', threads, kernel.maxThreads ?? Infinity) ??
    check('shape', 'the number of warps in a block', Math.ceil(threads / device.lanes), device.residentWarps) ??
    check('shared', "a block's shared memory, in bytes,", sharedBytes, maxShared) ??
    check('arguments', "its arguments' size, in bytes,", parameterLayout(kernel).size, device.parameterBytes) ??
    checkAxes("the grid's", grid, maxGridOf(device, block)) ??
    checkAxes("the block's", block, maxBlockOf(device))
  );
}

function badCluster(
  device: Device,
  { kernel }: DeviceFunction,
  { grid, cluster }: LaunchRequest,
): LaunchRefusal | undefined {
  const shape = cluster ?? kernel?.cluster;
  if (!shape) return undefined;
  const { blocksPerCluster = 1, name } = device;
  const show = (sizes: Dim3): string => sizes.join(' x ');
  const refusal = (reason: string): LaunchRefusal => ({ limit: 'cluster', reason });
  if (kernel?.cluster && show(kernel.cluster) !== show(shape))
    return refusal(`it is compiled for clusters of ${show(kernel.cluster)} blocks, and not ${show(shape)}`);
  if (volume(shape) > blocksPerCluster)
    return refusal(`a cluster has ${volume(shape)} blocks, and ${name} allows ${blocksPerCluster}`);
  const divides = grid.every((size, axis) => size % shape[axis] === 0);
  return divides
    ? undefined
    : refusal(`its grid of ${show(grid)} blocks is not made of whole clusters of ${show(shape)}`);
}

export function refusedLaunch(kernel: DeviceFunction, reason: string): Finding {
  const name = displayName(kernel);
  return {
    kind: 'launch',
    severity: 'error',
    message: `${name} cannot be launched: ${reason}.`,
    notes: [{ text: `${name} is defined here.`, stack: [kernel.location] }],
  };
}
