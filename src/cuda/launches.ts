// A kernel launch as an operation: its arguments, the runtime's limits on it, and the loading of its kernel.

import { type DeviceFunction, displayName, type Kernel } from '../isa/program.ts';
import { bytesOf } from '../libc/call.ts';
import {
  type Dim3,
  fitLaunch,
  type Gpu,
  type LaunchRequest,
  type Process,
  parameterLayout,
  refusedLaunch,
  type Stream,
  volume,
} from '../sim/index.ts';
import { alignUp } from '../support/align.ts';
import type { CallStack, Finding } from '../support/findings.ts';
import type { ApiCall } from './api/call.ts';
import { CudaContext } from './api/context.ts';
import type { Operation } from './graph.ts';
import { kernelAt, passPointer } from './kernels.ts';
import { clusterNotAllowed, LAZY_LOADING, NOT_A_KERNEL, sharedNotAllowed } from './messages.ts';
import { defaultSharedLimit } from './properties.ts';
import type { Pointer, ValueOf } from './table/c-types.ts';
import type { ErrorName } from './types/errors.ts';
import type { LAUNCH_ATTRIBUTE } from './types/launch-attributes.ts';

const ERROR_FOR_LIMIT = {
  shape: 'cudaErrorInvalidConfiguration',
  bounds: 'cudaErrorInvalidValue',
  shared: 'cudaErrorInvalidValue',
  arguments: 'cudaErrorInvalidValue',
  registers: 'cudaErrorLaunchOutOfResources',
  residency: 'cudaErrorCooperativeLaunchTooLarge',
  cluster: 'cudaErrorInvalidClusterSize',
} as const satisfies Record<string, ErrorName>;

const PORTABLE_CLUSTER_BLOCKS = 8;

export interface LaunchArguments {
  /** The address that host code knows the kernel by. */
  readonly kernel: bigint;
  readonly grid: Dim3;
  readonly block: Dim3;
  readonly sharedBytes: number;
  /** Points to a pointer to each argument. */
  readonly args: Pointer<bigint>;
  readonly cooperative?: boolean;
  readonly cluster?: Dim3;
}

export const dimensionsOf = ({ x, y, z }: Record<'x' | 'y' | 'z', number>): Dim3 => [x, y, z];
export const dim3Of = ([x, y, z]: Dim3): Record<'x' | 'y' | 'z', number> => ({ x, y, z });

export function staticSharedBytes({ image }: Process, { name }: DeviceFunction): number {
  const variables = image.sharedVariablesOf(name).filter(({ dynamic }) => !dynamic);
  return variables.reduce((end, { size, align }) => alignUp(end, align) + size, 0);
}

/** The dynamic shared memory that a kernel may be launched with. */
export function allowedDynamicShared(gpu: Gpu, fn: DeviceFunction): number {
  const { process, device } = gpu;
  const asked = process.stateOf(CudaContext).device(gpu).kernel(fn).maxDynamicShared;
  const isHeeded = asked !== undefined && device.target === 'nvptx64';
  return isHeeded ? asked : Math.max(defaultSharedLimit(device) - staticSharedBytes(process, fn), 0);
}

export function allowedClusterBlocks(gpu: Gpu, fn: DeviceFunction): number {
  const { blocksPerCluster = 1 } = gpu.device;
  const { allowsLargeClusters } = gpu.process.stateOf(CudaContext).device(gpu).kernel(fn);
  return allowsLargeClusters ? blocksPerCluster : Math.min(blocksPerCluster, PORTABLE_CLUSTER_BLOCKS);
}

/** Why the runtime refuses a launch, from the host or from a kernel. */
export function refusalOf(gpu: Gpu, fn: DeviceFunction, request: LaunchRequest): [ErrorName, string] | undefined {
  const { dynamicShared = 0 } = request;
  const fit = fitLaunch(gpu.process, request, staticSharedBytes(gpu.process, fn) + dynamicShared);
  if ('reason' in fit) return [ERROR_FOR_LIMIT[fit.limit], fit.reason];
  const blocks = volume(request.cluster ?? fn.kernel?.cluster ?? [1, 1, 1]);
  if (blocks > allowedClusterBlocks(gpu, fn))
    return [ERROR_FOR_LIMIT.cluster, clusterNotAllowed(blocks, PORTABLE_CLUSTER_BLOCKS)];
  const allowed = allowedDynamicShared(gpu, fn);
  return dynamicShared > allowed ? ['cudaErrorInvalidValue', sharedNotAllowed(dynamicShared, allowed)] : undefined;
}

/** Makes the call return an error, which is a finding if the program never asks for it. */
export function failLaunch(
  api: ApiCall,
  error: ErrorName,
  { message, notes }: Pick<Finding, 'message' | 'notes'>,
): never {
  api.context.addFailedLaunch(api.host.finding('launch', message, undefined, notes), api.thread);
  return api.reject(error);
}

/**
 * Loads a kernel on the current device, unless that has begun already. The host goes on, but loading waits for all work so
 * far, and every later launch waits for it (test/cases/runtime/loading.cu). HIP loads a program's kernels all at once.
 */
export function loadKernel({ process, gpu, device, host }: ApiCall, fn: DeviceFunction): void {
  const kernel = device.kernel(fn);
  if (kernel.isLoaded) return;
  kernel.isLoaded = true;
  const isEager =
    process.options.moduleLoading === 'eager' || host.libc.environment.get('CUDA_MODULE_LOADING') === 'EAGER';
  if (isEager || gpu.device.target === 'amdgcn') return;
  const name = `the loading of ${displayName(fn)}`;
  device.lastLoad = process.streams.everything({ name, stack: host.stack, incidental: LAZY_LOADING }, [gpu]);
}

/** What a launch's attributes change. The others change only speed, and a programmatic launch may always wait for the kernel before it. */
export function launchOptions(
  api: ApiCall,
  attributes: readonly ValueOf<typeof LAUNCH_ATTRIBUTE>[],
): Pick<LaunchArguments, 'cooperative' | 'cluster'> {
  const options: { cooperative?: boolean; cluster?: Dim3 } = {};
  for (const { id, val } of attributes) {
    api.require(id);
    if (id === 'cudaLaunchAttributeCooperative') options.cooperative = val.cooperative !== 0;
    if (id === 'cudaLaunchAttributeClusterDimension' && Math.max(...dimensionsOf(val.clusterDim)) > 0)
      options.cluster = dimensionsOf(val.clusterDim);
  }
  return options;
}

function packArguments(api: ApiCall, kernel: Kernel, args: Pointer<bigint>): Uint8Array {
  const { host } = api;
  const { offsets, size } = parameterLayout(kernel);
  const packed = new Uint8Array(size);
  for (const [i, parameter] of kernel.parameters.entries()) {
    const address = api.load(args.at(i));
    const value =
      parameter.type === 'pointer'
        ? bytesOf(passPointer(host, host.load(address), parameter))
        : host.view(address, parameter.size, false);
    packed.set(value, offsets[i]);
  }
  host.libc.remember(packed);
  return packed;
}

/** It takes its arguments' values when it is made. */
export class KernelLaunch implements Operation {
  readonly type = 'cudaGraphNodeTypeKernel';
  readonly fn: DeviceFunction;
  readonly request: LaunchRequest & { readonly parameters: Uint8Array };
  private readonly stack: CallStack;

  constructor(
    api: ApiCall,
    readonly given: LaunchArguments,
  ) {
    const { grid, block, sharedBytes, cluster, cooperative = false } = given;
    const fn = kernelAt(api.host, given.kernel);
    if (!fn?.kernel) failLaunch(api, 'cudaErrorInvalidResourceHandle', { message: NOT_A_KERNEL[1], notes: [] });
    const parameters = packArguments(api, fn.kernel, given.args);
    this.fn = fn;
    this.stack = api.host.stack;
    this.request = { kernel: fn.name, grid, block, cluster, dynamicShared: sharedBytes, cooperative, parameters };
    loadKernel(api, fn);
    const refusal = refusalOf(api.gpu, fn, this.request);
    if (refusal) failLaunch(api, refusal[0], refusedLaunch(fn, refusal[1]));
  }

  enqueue(api: ApiCall, queue: Stream): void {
    const { fn, stack, request } = this;
    const { lastLoad } = api.context.device(queue.gpu);
    api.enqueue(queue, { name: displayName(fn), stack, launch: request, after: lastLoad?.isDone ? [] : [lastLoad] });
  }
}
