/*
 * Dynamic parallelism, as in CUDA 12 ("CUDA Dynamic Parallelism" in the programming guide). A child launch is work on a
 * stream that belongs to its parent's launch, and that launch's work is not done until its children are. The functions
 * here are declared in include/lanewise/api/device-runtime.h, and take only scalars.
 */

import type { Width } from '../isa/operands.ts';
import { displayName } from '../isa/program.ts';
import {
  type BlockView,
  type Gpu,
  type NativeCall,
  PRIVATE_WINDOW,
  type Process,
  parameterLayout,
  refusedLaunch,
  SHARED_WINDOW,
  type Stream,
  type Submission,
  stackOf,
  type WarpView,
  type Work,
} from '../sim/index.ts';
import { type CallStack, Fault, type Finding } from '../support/findings.ts';
import { CudaContext } from './api/context.ts';
import { Strings, UNKNOWN_ERROR } from './api/errors.ts';
import { packedAt, rowOf, transfer } from './copies.ts';
import { refusalOf } from './launches.ts';
import { badHandle, NOT_A_KERNEL, type Problem, privatePointer, tooManyTailLaunches } from './messages.ts';
import { attributeOf } from './properties.ts';
import { type CType, decodeValue, encodeValue, INT } from './table/c-types.ts';
import { ERROR, ERRORS, type ErrorName } from './types/errors.ts';
import { ATTRIBUTE } from './types/properties.ts';

/** `cudaStreamTailLaunch` and `cudaStreamFireAndForget`. The handles below them stand for the block's own stream. */
const TAIL_STREAM = 3n;
const FIRE_AND_FORGET_STREAM = 4n;

/** A handle that a kernel made is a stream or an event, as it is first used. */
interface DeviceHandle {
  stream?: Stream;
  recorded?: Work;
}

class DeviceRuntime {
  readonly blockStreams = new WeakMap<BlockView, Stream>();
  readonly handles = new WeakMap<Work, Map<bigint, DeviceHandle>>();
  /** By lane. */
  readonly lastErrors = new WeakMap<WarpView, { error: ErrorName }[]>();
  nextHandle = FIRE_AND_FORGET_STREAM + 1n;
}

/** One lane's call. */
class DeviceCall {
  readonly process: Process;
  readonly warp: WarpView;
  readonly gpu: Gpu;
  readonly parent: Work;
  private readonly runtime: DeviceRuntime;

  constructor(private readonly native: NativeCall) {
    this.process = native.agent.process;
    this.warp = native.agent as unknown as WarpView;
    this.gpu = this.process.gpus[this.warp.launch.gpu.index];
    this.parent = this.process.streams.workOf(this.warp.launch.request) as Work;
    this.runtime = this.process.stateOf(DeviceRuntime);
  }

  get stack(): CallStack {
    return stackOf(this.native.position).filter(({ library }, i, all) => !library || i === all.length - 1);
  }

  /** Stands for the thread, and has its last error. */
  get thread(): { error: ErrorName } {
    const { lastErrors } = this.runtime;
    const lanes = lastErrors.get(this.warp) ?? [];
    lastErrors.set(this.warp, lanes);
    lanes[this.native.lane] ??= { error: 'cudaSuccess' };
    return lanes[this.native.lane];
  }

  createHandle(): bigint {
    const { runtime, parent } = this;
    runtime.handles.set(parent, (runtime.handles.get(parent) ?? new Map()).set(runtime.nextHandle, {}));
    return runtime.nextHandle++;
  }

  handle(handle: bigint, noun: string): DeviceHandle {
    return this.runtime.handles.get(this.parent)?.get(handle) ?? this.fail(badHandle('A call in a kernel', noun));
  }

  /** Gives nothing for a tail launch, which is queued only when the parent has ended. */
  submit(stream: bigint, work: Submission): Work | undefined {
    const { parent, warp, stack } = this;
    if (stream === TAIL_STREAM) {
      parent.tailLaunches.push({ ...work, stack });
      return undefined;
    }
    const child = this.process.streams.enqueue(this.streamAt(stream), { ...work, stack, from: warp });
    parent.children.push(child);
    return child;
  }

  failLaunch(error: ErrorName, { message, notes }: Pick<Finding, 'message' | 'notes'>): ErrorName {
    const finding = this.finding(['launch', message]);
    this.process.stateOf(CudaContext).addFailedLaunch({ ...finding, notes: [...finding.notes, ...notes] }, this.thread);
    this.thread.error = error;
    return error;
  }

  fail(problem: Problem): never {
    throw new Fault(this.finding(problem));
  }

  private finding([kind, message, hint]: Problem): Finding {
    return {
      kind,
      severity: 'error',
      message,
      hint,
      notes: [{ text: 'The kernel makes the call here.', stack: this.stack }],
    };
  }

  private streamAt(handle: bigint): Stream {
    const { runtime, warp, parent } = this;
    const create = (name: string): Stream => this.process.streams.createDetached(this.gpu, `${name} of ${parent.name}`);
    if (handle === FIRE_AND_FORGET_STREAM) return create('a fire-and-forget stream');
    if (handle > FIRE_AND_FORGET_STREAM) {
      const made = this.handle(handle, 'a stream');
      made.stream ??= create('a stream');
      return made.stream;
    }
    const stream = runtime.blockStreams.get(warp.block) ?? create(`the default stream of ${warp.block.describe()}`);
    runtime.blockStreams.set(warp.block, stream);
    return stream;
  }
}

function launch(call: DeviceCall, [kernel, buffer, ...rest]: readonly bigint[]): ErrorName {
  const { process, gpu, parent } = call;
  const { memory, image } = process;
  const [gridX, gridY, gridZ, blockX, blockY, blockZ, dynamicShared] = rest.map(Number);
  const stream = rest[7];
  const allocation = memory.find(buffer);
  const parameters = allocation ? memory.bytes(allocation).slice() : new Uint8Array();
  if (allocation) memory.free(allocation, call.stack);
  const fn = image.routineAt(kernel)?.fn;
  if (!fn?.kernel) return call.failLaunch('cudaErrorInvalidDeviceFunction', { message: NOT_A_KERNEL[1], notes: [] });
  const shape = { grid: [gridX, gridY, gridZ], block: [blockX, blockY, blockZ] } as const;
  const request = { kernel: fn.name, ...shape, dynamicShared, parameters, cooperative: false };
  const refusal = refusalOf(gpu, fn, request);
  if (refusal) return call.failLaunch(refusal[0], refusedLaunch(fn, refusal[1]));
  // How many other children are pending depends on the schedule, so only tail launches are held to the limit.
  const limit = process.stateOf(CudaContext).device(gpu).limits.cudaLimitDevRuntimePendingLaunchCount;
  if (stream === TAIL_STREAM && parent.tailLaunches.length >= limit) {
    return call.failLaunch('cudaErrorLaunchPendingCountExceeded', refusedLaunch(fn, tooManyTailLaunches(limit)));
  }
  const { offsets } = parameterLayout(fn.kernel);
  for (const [i, { type, name }] of fn.kernel.parameters.entries()) {
    const window = type === 'pointer' && new DataView(parameters.buffer).getUint32(offsets[i] + 4, true);
    if (window === PRIVATE_WINDOW) call.fail(privatePointer(displayName(fn), name, 'local'));
    if (window === SHARED_WINDOW) call.fail(privatePointer(displayName(fn), name, 'shared'));
  }
  call.submit(stream, { name: displayName(fn), launch: request });
  return 'cudaSuccess';
}

function move(
  call: DeviceCall,
  name: string,
  to: bigint,
  from: bigint | number,
  size: bigint,
  stream: bigint,
): ErrorName {
  const extent = rowOf(Number(size));
  const source = typeof from === 'number' ? from : packedAt(from, extent);
  const { process, stack } = call;
  if (size > 0n) call.submit(stream, transfer({ process, stack, name }, packedAt(to, extent), source, extent));
  return 'cudaSuccess';
}

const enumerator = <Value>(type: CType<Value>, bits: bigint): Value =>
  decodeValue(type, encodeValue(INT, Number(bits)));

export interface DeviceNative {
  readonly parameters: readonly Width[];
  readonly result: Width;
  run(call: NativeCall): readonly bigint[];
}

function native(
  parameters: readonly Width[],
  result: Width,
  body: (call: DeviceCall, args: readonly bigint[]) => bigint | number | ErrorName,
): DeviceNative {
  const run = (call: NativeCall): bigint[] => {
    const value = body(new DeviceCall(call), call.args);
    return [BigInt.asUintN(result, BigInt(typeof value === 'string' ? ERROR.numbers[value] : value))];
  };
  return { parameters, result, run };
}

export const DEVICE_NATIVES: Readonly<Record<string, DeviceNative>> = {
  __cudaDeviceParameterBuffer: native([64], 64, ({ process, stack }, [size]) => {
    return process.memory.allocate({ name: "a launch's arguments", size: Number(size), allocatedAt: stack }).address;
  }),
  __cudaDeviceLaunch: native([64, 64, 32, 32, 32, 32, 32, 32, 32, 64], 32, launch),
  __cudaDeviceLastError: native([32], 32, ({ process, thread }, [clears]) => {
    const { error } = thread;
    process.stateOf(CudaContext).noticeFailedLaunches(thread);
    if (clears) thread.error = 'cudaSuccess';
    return error;
  }),
  __cudaDeviceErrorText: native([32, 32], 64, ({ process }, [number, wantsName]) => {
    const error = enumerator(ERROR, number);
    return process.stateOf(Strings).addressOf(error ? (wantsName ? error : ERRORS[error][1]) : UNKNOWN_ERROR);
  }),
  __cudaDeviceOrdinal: native([], 32, ({ gpu }) => gpu.index),
  __cudaDeviceAttribute: native([32], 32, ({ gpu }, [number]) => {
    const attribute = enumerator(ATTRIBUTE, number);
    return attribute ? attributeOf(gpu, attribute) : -1;
  }),
  __cudaDeviceCreateHandle: native([], 64, (call) => call.createHandle()),
  __cudaDeviceRecordEvent: native([64, 64], 32, (call, [event, stream]) => {
    call.handle(event, 'an event').recorded = call.submit(stream, { name: 'cudaEventRecord' });
    return 'cudaSuccess';
  }),
  __cudaDeviceWaitEvent: native([64, 64], 32, (call, [stream, event]) => {
    call.submit(stream, { name: 'cudaStreamWaitEvent', after: [call.handle(event, 'an event').recorded] });
    return 'cudaSuccess';
  }),
  __cudaDeviceCopy: native([64, 64, 64, 64], 32, (call, [to, from, size, stream]) =>
    move(call, 'cudaMemcpyAsync', to, from, size, stream),
  ),
  __cudaDeviceFill: native([64, 32, 64, 64], 32, (call, [to, byte, size, stream]) =>
    move(call, 'cudaMemsetAsync', to, Number(byte), size, stream),
  ),
};
