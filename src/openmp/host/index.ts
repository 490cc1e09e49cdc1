import { copy, upload } from '../../cuda/copies.ts';
import { kernelAt, passPointer, rehearse } from '../../cuda/kernels.ts';
import { HOPELESS_BYTES, type HostCall, historyOf } from '../../libc/call.ts';
import { type DeclaredFunction, type DeclaredFunctions, declare } from '../../libc/signature.ts';
import { type Allocation, type Blocking, Launch, type LaunchRequest, type Stream } from '../../sim/index.ts';
import { Fault } from '../../support/findings.ts';
import { allocateLaunchEnvironment, configurationOf, fittedShape, type KernelConfiguration } from '../launch.ts';
import { openMpOf } from './environment.ts';
import { type Item, MAP, MAPPERS, readItems } from './items.ts';
import { deviceBase, enter, leave, update } from './maps.ts';
import { TASKING, taskOf } from './tasking.ts';
import { shareWithDevice } from './unified.ts';

/** There is one device, and the host has the number after it. */
const HOST_DEVICE = 1;
const RUN_ON_HOST = 1;
/** Byte offsets in `__tgt_kernel_arguments`. */
const ARGUMENTS = {
  count: 4n,
  arrays: [8n, 16n, 24n, 32n, 40n, 48n],
  trips: 56n,
  teams: 72n,
  threads: 84n,
  shared: 96n,
};

function isHost(call: HostCall, asked: number): boolean {
  const device = asked === -1 ? taskOf(call).defaultDevice : asked;
  if (device === 0 || device === HOST_DEVICE) return device === HOST_DEVICE;
  return call.fail('launch', `There is no device ${device}: the device is 0, and the host ${HOST_DEVICE}.`);
}

/** Runs a construct to its end. Those of different threads overlap, as in libomptarget, so each then has its own stream. */
function* onStream(call: HostCall, action: (stream: Stream) => Blocking): Blocking {
  const { streams } = call.process;
  const { thread } = call;
  const stream = thread.memory.isExclusive
    ? streams.default
    : streams.create(true, undefined, `the stream of ${thread.describe()}`);
  yield* action(stream);
  yield call.enqueue(stream);
  if (stream !== streams.default) streams.destroy(stream);
}

/** Launches that may overlap cannot share one. */
function launchEnvironmentOf(
  call: HostCall,
  stream: Stream,
  kernel: string,
  configuration: KernelConfiguration,
): bigint {
  const { process } = call;
  if (stream !== process.streams.default) return allocateLaunchEnvironment(process, configuration);
  const { launchEnvironments } = openMpOf(call);
  const environment = launchEnvironments.get(kernel) ?? allocateLaunchEnvironment(process, configuration);
  launchEnvironments.set(kernel, environment);
  return environment;
}

function privateCopy(call: HostCall, stream: Stream, { begin, size, name, is }: Item): Allocation {
  const copied = call.allocate({ size: Number(size), unwrittenFrom: 0 }, name);
  if (is(MAP.to)) upload(call, stream, copied.address, call.read(begin, Number(size)));
  return copied;
}

function requestFor(
  call: HostCall,
  stream: Stream,
  region: bigint,
  args: bigint,
  values: readonly bigint[],
): LaunchRequest {
  const { process } = call;
  const fn = kernelAt(call, region);
  const configuration = fn && configurationOf(fn, process.image.program);
  if (!fn?.kernel || !configuration) return call.refuse('this target region has no kernel that can be launched');
  const environment = launchEnvironmentOf(call, stream, fn.name, configuration);
  const word = (offset: bigint): number => Number(BigInt.asIntN(32, call.load(args + offset, 4)));
  const { teams, threads } = fittedShape(process, fn, configuration, {
    teams: word(ARGUMENTS.teams),
    threadLimit: word(ARGUMENTS.threads),
    trips: Number(call.load(args + ARGUMENTS.trips)),
  });
  const declared = fn.kernel.parameters.slice(1);
  const passed = values.map((value, i) =>
    declared[i]?.type === 'pointer' ? passPointer(call, value, declared[i]) : value,
  );
  const parameters = new Uint8Array(BigUint64Array.of(environment, ...passed).buffer);
  call.libc.remember(parameters);
  const dynamicShared = word(ARGUMENTS.shared);
  return { kernel: fn.name, grid: [teams, 1, 1], block: [threads, 1, 1], dynamicShared, parameters };
}

function* offload(call: HostCall, stream: Stream, region: bigint, args: bigint, items: readonly Item[]): Blocking {
  const { isUnified } = openMpOf(call);
  const mapped = isUnified ? [] : items;
  yield* enter(call, stream, mapped);
  if (isUnified) shareWithDevice(call.process);
  const parameters = items.filter((item) => item.is(MAP.parameter));
  const copies = new Map(
    parameters.filter((item) => item.is(MAP.private)).map((item) => [item, privateCopy(call, stream, item)]),
  );
  const values = parameters.map((item) => {
    const copied = copies.get(item);
    if (copied) return copied.address + item.base - item.begin;
    return item.is(MAP.literal) ? item.base : deviceBase(call, item);
  });
  const request = requestFor(call, stream, region, args, values);
  const launch = rehearse(call, request);
  if (!(launch instanceof Launch)) throw new Fault(launch);
  yield call.enqueue(stream, { name: 'the target region', launch: request });
  for (const copied of copies.values()) call.process.memory.free(copied, call.stack);
  yield* leave(call, stream, mapped);
}

function* runRegion(call: HostCall, device: number, region: bigint, args: bigint): Blocking<number> {
  const arrays = ARGUMENTS.arrays.map((offset) => call.load(args + offset));
  const items = readItems(call, Number(call.load(args + ARGUMENTS.count, 4)), arrays);
  if (isHost(call, device)) return RUN_ON_HOST;
  yield* onStream(call, (stream) => offload(call, stream, region, args, items));
  return 0;
}

const dataConstruct = (
  action: (call: HostCall, stream: Stream, items: readonly Item[]) => Blocking,
): DeclaredFunction =>
  declare(
    'void',
    ['int', 'int', 'pointer', 'pointer', 'pointer', 'pointer', 'pointer', 'pointer'],
    function* (call, device, count, ...arrays) {
      const items = readItems(call, count, arrays);
      if (!isHost(call, device) && !openMpOf(call).isUnified)
        yield* onStream(call, (stream) => action(call, stream, items));
    },
  );

function allocate(call: HostCall, size: bigint, device: number): bigint {
  if (size === 0n || size > HOPELESS_BYTES) return 0n;
  const residence = openMpOf(call).isUnified ? 'managed' : undefined;
  const block = call.allocate({
    size: Number(size),
    ...(isHost(call, device) ? { residence: 'host' } : { residence, unwrittenFrom: 0 }),
  });
  openMpOf(call).blocks.add(block);
  return block.address;
}

function free(call: HostCall, pointer: bigint): void {
  const block = call.process.memory.find(pointer);
  if (block?.address === pointer && openMpOf(call).blocks.delete(block)) call.process.memory.free(block, call.stack);
  else if (pointer !== 0n) {
    call.fail('out-of-bounds', `${call.name} is given a pointer that it cannot free.`, undefined, historyOf(block));
  }
}

/** The host's side of offloading, and its tasks. Its other constructs and routines are in runtime/openmp. */
export const OPENMP: DeclaredFunctions = {
  __lanewise_target_kernel: declare('int', ['int', 'pointer', 'pointer'], runRegion),
  __lanewise_target_data_begin: dataConstruct(enter),
  __lanewise_target_data_end: dataConstruct(leave),
  __lanewise_target_data_update: dataConstruct(update),
  ...MAPPERS,
  ...TASKING,

  omp_get_default_device: declare('int', [], (call) => taskOf(call).defaultDevice),
  omp_set_default_device: declare('void', ['int'], (call, device) => {
    taskOf(call).defaultDevice = device;
  }),
  omp_target_is_present: declare('int', ['pointer', 'int'], (call, pointer, device) =>
    Number(isHost(call, device) || openMpOf(call).find(pointer, 1n) !== undefined),
  ),
  omp_get_mapped_ptr: declare('pointer', ['pointer', 'int'], (call, pointer, device) =>
    isHost(call, device) ? pointer : (openMpOf(call).translate(pointer, 1n) ?? 0n),
  ),
  omp_target_alloc: declare('pointer', ['size', 'int'], allocate),
  omp_target_free: declare('void', ['pointer'], free),
  omp_target_memcpy: declare(
    'int',
    ['pointer', 'pointer', 'size', 'size', 'size'],
    function* (call, to, from, size, toOffset, fromOffset) {
      yield* onStream(call, function* (stream) {
        yield* copy(call, stream, to + toOffset, from + fromOffset, Number(size));
      });
      return 0;
    },
  ),
};
