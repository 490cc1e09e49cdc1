import { type Blocking, refusedLaunch } from '../../sim/index.ts';
import { dim3Of, dimensionsOf, failLaunch, KernelLaunch, type LaunchArguments, launchOptions } from '../launches.ts';
import { NO_CONFIGURATION, streamOfOtherDevice } from '../messages.ts';
import { ADDRESS, constPointerTo, pointerTo, SIZE, withDefault } from '../table/c-types.ts';
import { ApiError, call, type Entries, type Entry, repeatable } from '../table/entry.ts';
import { DIM3, KERNEL, OPTIONAL_STREAM, STREAM } from '../types/common.ts';
import { ERRORS, type ErrorName } from '../types/errors.ts';
import { LAUNCH_CONFIGURATION } from '../types/launch-attributes.ts';
import type { ApiCall } from './call.ts';

const ARGUMENTS = pointerTo(ADDRESS);
const SHAPE = { gridDim: DIM3, blockDim: DIM3 };
const PLACE = { sharedMem: withDefault(SIZE, '0'), stream: OPTIONAL_STREAM };

/** A launch that is refused also spoils the capture that it would have joined. */
function prepare(api: ApiCall, given: LaunchArguments, stream: bigint): KernelLaunch {
  try {
    return new KernelLaunch(api, given);
  } catch (error) {
    const point = error instanceof ApiError && api.stream(stream).capture;
    if (point) point.capture.isInvalidated = true;
    throw error;
  }
}

function* launch(api: ApiCall, given: LaunchArguments, handle: bigint): Blocking {
  const { thread, host, gpu } = api;
  host.site = thread.launchSite;
  thread.launchSite = undefined;
  const operation = prepare(api, given, handle);
  const stream = api.stream(handle);
  const { name, gpu: owner } = stream.queue;
  const fail = (error: ErrorName, reason: string): never => failLaunch(api, error, refusedLaunch(operation.fn, reason));
  if (owner !== gpu) fail('cudaErrorInvalidResourceHandle', streamOfOtherDevice(name, owner.index, gpu.index));
  try {
    yield* api.submit(stream, operation);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const status = error.status as ErrorName;
    fail(status, ERRORS[status][1]);
  }
}

const launchKernel = (cooperative: boolean): Entry =>
  call(
    { func: KERNEL, ...SHAPE, args: ARGUMENTS, ...PLACE },
    (api, { func, gridDim, blockDim, args, sharedMem, stream }) => {
      const [grid, block] = [gridDim, blockDim].map(dimensionsOf);
      return launch(api, { kernel: func, grid, block, sharedBytes: sharedMem, args, cooperative }, stream);
    },
  );

export const LAUNCH_CALLS: Entries = {
  cudaLaunchKernel: { ...launchKernel(false), role: 'launch' },
  cudaLaunchCooperativeKernel: { ...launchKernel(true), role: 'launch' },

  cudaLaunchKernelExC: call(
    { config: constPointerTo(LAUNCH_CONFIGURATION), func: KERNEL, args: ARGUMENTS },
    (api, { config, func, args }) => {
      const { gridDim, blockDim, dynamicSmemBytes, stream, attrs, numAttrs } = api.load(config);
      const options = launchOptions(api, api.loadAll(attrs, numAttrs));
      const [grid, block] = [gridDim, blockDim].map(dimensionsOf);
      return launch(api, { kernel: func, grid, block, sharedBytes: dynamicSmemBytes, args, ...options }, stream);
    },
  ),

  // These two are how clang gets what stands between <<< and >>> to a kernel's stub.
  __cudaPushCallConfiguration: repeatable(
    call({ ...SHAPE, ...PLACE }, (api, { gridDim, blockDim, sharedMem, stream }) => {
      const [grid, block] = [gridDim, blockDim].map(dimensionsOf);
      const { stack } = api.host;
      api.thread.configurations.push({ grid, block, sharedBytes: sharedMem, stream: api.explicit(stream), stack });
    }),
  ),
  __cudaPopCallConfiguration: repeatable(
    call(
      { gridDim: pointerTo(DIM3), blockDim: pointerTo(DIM3), sharedMem: pointerTo(SIZE), stream: pointerTo(STREAM) },
      (api, results) => {
        const { grid, block, sharedBytes, stream, stack } =
          api.thread.configurations.pop() ?? api.fail(NO_CONFIGURATION);
        api.thread.launchSite = stack;
        api.store(results.gridDim, dim3Of(grid));
        api.store(results.blockDim, dim3Of(block));
        api.store(results.sharedMem, sharedBytes);
        api.store(results.stream, stream);
      },
    ),
  ),
};
