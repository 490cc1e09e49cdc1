import { type DeviceFunction, displayName, type Kernel } from '../../isa/program.ts';
import { bytesOf, type HostCall, type HostFunction, type HostFunctions, int } from '../../libc/call.ts';
import { type Device, type Dim3, Launch, parameterLayout } from '../../sim/index.ts';
import { counted } from '../../support/text.ts';
import { kernelAt, passPointer, rehearse } from '../kernels.ts';
import { cudaOf, ERROR, streamOf } from './context.ts';

/** On NVIDIA devices a kernel must ask for more shared memory than this. */
const DEFAULT_SHARED_LIMIT = 48 * 1024;
const MAX_DYNAMIC_SHARED_ATTRIBUTE = 8n;

/** An x86-64 passes a `dim3` in two registers. */
const dimensions = (xy: bigint, z: bigint): Dim3 => [Number(BigInt.asUintN(32, xy)), Number(xy >> 32n), Number(z)];

function pack(call: HostCall, kernel: Kernel, args: bigint): Uint8Array {
  const { offsets, size } = parameterLayout(kernel);
  const packed = new Uint8Array(size);
  kernel.parameters.forEach((parameter, i) => {
    const address = call.load(args + BigInt(8 * i));
    const isPointer = parameter.type === 'pointer';
    const value = isPointer
      ? bytesOf(passPointer(call, call.load(address), parameter))
      : call.read(address, parameter.size);
    packed.set(value, offsets[i]);
  });
  call.libc.remember(packed);
  return packed;
}

function blocksPerMultiprocessor(device: Device, threads: number, sharedBytes: number): number {
  const byWarps = device.residentWarps / Math.ceil(threads / device.lanes);
  return Math.floor(Math.min(device.residentBlocks, byWarps, device.residentSharedBytes / sharedBytes));
}

/** The limits that the runtime adds to the device's own. */
function refusal(call: HostCall, launch: Launch): [error: number, reason: string] | undefined {
  const { device } = call.process;
  const { sharedBytes, request, threadsPerBlock, blockCount } = launch;
  const allowed = cudaOf(call).sharedLimits.get(request.kernel) ?? 0;
  if (device.target === 'nvptx64' && sharedBytes > DEFAULT_SHARED_LIMIT && (request.dynamicShared ?? 0) > allowed) {
    return [
      ERROR.invalidValue,
      `${sharedBytes} bytes of shared memory must first be asked for with cudaFuncSetAttribute`,
    ];
  }
  const resident = device.multiprocessors * blocksPerMultiprocessor(device, threadsPerBlock, sharedBytes);
  if (!request.cooperative || blockCount <= resident) return undefined;
  const reason = `a cooperative launch must fit the device, which holds ${counted(resident, 'block')} and not ${blockCount}`;
  return [ERROR.cooperativeLaunchTooLarge, reason];
}

const launchKernel =
  (cooperative: boolean): HostFunction =>
  (call, handle, gridXy, gridZ, blockXy, blockZ, args, shared, stream) => {
    const cuda = cudaOf(call);
    call.site = cuda.launchSite;
    cuda.launchSite = undefined;
    const fn = kernelAt(call, handle);
    if (!fn?.kernel) {
      return cuda.fail(ERROR.invalidDeviceFunction, call.finding('launch', 'What is launched is not a kernel.'));
    }
    const shape = { grid: dimensions(gridXy, gridZ), block: dimensions(blockXy, blockZ) };
    const request = {
      kernel: fn.name,
      ...shape,
      dynamicShared: Number(shared),
      cooperative,
      parameters: pack(call, fn.kernel, args),
    };
    const launch = rehearse(call, request);
    if (!(launch instanceof Launch)) return cuda.fail(ERROR.invalidConfiguration, launch);
    const [error, reason] = refusal(call, launch) ?? [];
    if (error) return cuda.fail(error, call.finding('launch', `${launch.kernelName} cannot be launched: ${reason}.`));
    call.enqueue(streamOf(call, stream), { name: displayName(fn), launch: request });
    return ERROR.none;
  };

function staticSharedBytes({ process }: HostCall, { name }: DeviceFunction): number {
  return process.image.sharedVariablesOf(name).reduce((sum, { size }) => sum + size, 0);
}

const withKernel = (call: HostCall, handle: bigint, action: (fn: DeviceFunction) => void): number => {
  const fn = kernelAt(call, handle);
  if (fn) action(fn);
  return fn ? ERROR.none : cudaOf(call).fail(ERROR.invalidDeviceFunction);
};

export const LAUNCHES: HostFunctions = {
  LaunchKernel: launchKernel(false),
  LaunchCooperativeKernel: launchKernel(true),
  FuncSetAttribute: (call, handle, attribute, value) =>
    withKernel(call, handle, ({ name }) => {
      if (attribute === MAX_DYNAMIC_SHARED_ATTRIBUTE) cudaOf(call).sharedLimits.set(name, int(value));
    }),
  FuncGetAttributes: (call, result, handle) =>
    withKernel(call, handle, (fn) => {
      const { threadsPerBlock } = call.process.device;
      call.write(result, new Uint8Array(40));
      call.store(result, staticSharedBytes(call, fn));
      call.store(result + 24n, Math.min(fn.kernel?.maxThreads ?? Infinity, threadsPerBlock), 4);
    }),
  OccupancyMaxActiveBlocksPerMultiprocessor: (call, result, handle, threads, shared) =>
    withKernel(call, handle, (fn) => {
      const sharedBytes = staticSharedBytes(call, fn) + Number(shared);
      call.store(result, blocksPerMultiprocessor(call.process.device, int(threads), sharedBytes), 4);
    }),
};

/** How clang gets what stands between `<<<` and `>>>` to the kernel's stub. */
export const CONFIGURATIONS: HostFunctions = {
  PushCallConfiguration(call, ...values) {
    cudaOf(call).configurations.push({ values, stack: call.stack });
    return ERROR.none;
  },
  PopCallConfiguration(call, grid, block, shared, stream) {
    const { values, stack } =
      cudaOf(call).configurations.pop() ?? call.fail('launch', 'A kernel is called without <<<…>>>.');
    cudaOf(call).launchSite = stack;
    for (const [i, address] of [grid, grid + 8n, block, block + 8n, shared, stream].entries()) {
      call.store(address, values[i], i === 1 || i === 3 ? 4 : 8);
    }
    return ERROR.none;
  },
};
