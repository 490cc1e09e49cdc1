import { encode } from '../../libc/call.ts';
import type { Blocking } from '../../sim/index.ts';
import { alignUp } from '../../support/align.ts';
import { IMPLICIT_SYNCHRONIZATION } from '../messages.ts';
import { attributeOf, capabilityOf, propertiesOf } from '../properties.ts';
import { CHAR, constPointerTo, enumeration, INT, type Pointer, pointerTo, SIZE, UNSIGNED } from '../table/c-types.ts';
import { call, type Entries, type Entry, repeatable } from '../table/entry.ts';
import { BANK_SIZE, CACHE_PREFERENCE, FLAGS } from '../types/common.ts';
import { ATTRIBUTE, PROPERTIES } from '../types/properties.ts';
import { Buffers } from './buffers.ts';
import { clearBusyFlags } from './busy-flags.ts';
import type { ApiCall } from './call.ts';
import { DEFAULT_LIMITS } from './context.ts';

const RUNTIME_VERSION = { cuda: 12000, hip: 60000000 };
/** Programs skip what they take the driver to lack, and would then pass without running it. Switch nodes came in 12.8. */
const DRIVER_VERSION = { ...RUNTIME_VERSION, cuda: 12080 };
const MAX_STACK_BYTES = 512 * 1024;
const STACK_ALIGN = 16;
export const GREATEST_PRIORITY = -5;

type LimitName = keyof typeof DEFAULT_LIMITS;
const LIMIT = enumeration('cudaLimit', Object.keys(DEFAULT_LIMITS) as LimitName[]);

const PEER_ATTRIBUTE = enumeration('cudaDeviceP2PAttr', {
  cudaDevP2PAttrPerformanceRank: 1,
  cudaDevP2PAttrAccessSupported: 2,
  cudaDevP2PAttrNativeAtomicSupported: 3,
  cudaDevP2PAttrCudaArrayAccessSupported: 4,
});

function checkLimit(api: ApiCall, limit: LimitName | undefined): LimitName {
  const isGone = limit === 'cudaLimitDevRuntimeSyncDepth' && capabilityOf(api.gpu.device).major >= 9;
  return isGone ? api.reject('cudaErrorUnsupportedLimit') : (limit ?? api.reject('cudaErrorInvalidValue'));
}

function* synchronize(api: ApiCall): Blocking {
  api.captures.checkDeviceWait(api);
  yield api.afterAllWork([api.gpu]);
}

function* reset(api: ApiCall): Blocking {
  const { process, gpu, context } = api;
  yield* synchronize(api);
  process.stateOf(Buffers).freeAllOf(api);
  process.resetVariables(gpu);
  context.resetDevice(gpu);
}

function storeText(api: ApiCall, { address }: Pointer<number>, text: string): void {
  api.require(address);
  api.host.write(address, encode(`${text}\0`));
}

const versionQuery = (versions: typeof RUNTIME_VERSION): Entry =>
  call({ version: pointerTo(INT) }, (api, { version }) =>
    api.store(version, versions[api.dialect.isHip ? 'hip' : 'cuda']),
  );

/** For calls that only a profiler or a cache would notice. */
const NO_EFFECT = call({}, () => {});

export const DEVICE_CALLS: Entries = {
  cudaGetDeviceCount: call({ count: pointerTo(INT) }, (api, { count }) => {
    api.context.deviceQuery = api.host.stack;
    api.store(count, api.process.gpus.length);
  }),
  cudaGetDevice: repeatable(
    call({ device: pointerTo(INT) }, (api, { device }) => api.store(device, api.thread.device)),
  ),
  cudaSetDevice: repeatable(
    call({ device: INT }, (api, { device }) => {
      if (device !== api.thread.device) clearBusyFlags(api);
      api.thread.device = api.gpuAt(device).index;
    }),
  ),
  // All devices are alike.
  cudaChooseDevice: call({ device: pointerTo(INT), prop: constPointerTo(PROPERTIES) }, (api, { device }) =>
    api.store(device, 0),
  ),
  cudaDriverGetVersion: versionQuery(DRIVER_VERSION),
  cudaRuntimeGetVersion: versionQuery(RUNTIME_VERSION),

  cudaGetDeviceProperties: call({ prop: pointerTo(PROPERTIES), device: INT }, (api, { prop, device }) =>
    api.store(prop, propertiesOf(api.gpuAt(device))),
  ),
  cudaDeviceGetAttribute: call(
    { value: pointerTo(INT), attr: ATTRIBUTE, device: INT },
    (api, { value, attr, device }) => {
      api.store(value, attributeOf(api.gpuAt(device), attr ?? api.reject('cudaErrorInvalidValue')));
    },
  ),
  cudaDeviceGetPCIBusId: call(
    { pciBusId: pointerTo(CHAR), len: INT, device: INT },
    (api, { pciBusId, len, device }) => {
      const text = `0000:${api.gpuAt(device).index.toString(16).padStart(2, '0')}:00.0`;
      api.require(len > text.length);
      storeText(api, pciBusId, text);
    },
  ),
  cudaDeviceGetByPCIBusId: call(
    { device: pointerTo(INT), pciBusId: constPointerTo(CHAR) },
    (api, { device, pciBusId }) => {
      const [, bus] =
        /([\da-f]+):0+(\.0)?$/i.exec(api.host.text(pciBusId.address)) ?? api.reject('cudaErrorInvalidValue');
      api.store(device, api.gpuAt(Number.parseInt(bus, 16)).index);
    },
  ),
  cudaInitDevice: call({ device: INT, deviceFlags: UNSIGNED, flags: UNSIGNED }, (api, { device }) => {
    api.gpuAt(device);
  }),

  hipDeviceGetName: call({ name: pointerTo(CHAR), len: INT, device: INT }, (api, { name, len, device }) => {
    api.require(len > 0);
    storeText(api, name, api.gpuAt(device).device.description.slice(0, len - 1));
  }),
  hipDeviceTotalMem: call({ bytes: pointerTo(SIZE), device: INT }, (api, { bytes, device }) =>
    api.store(bytes, propertiesOf(api.gpuAt(device)).totalGlobalMem ?? 0),
  ),
  hipDeviceComputeCapability: call({ major: pointerTo(INT), minor: pointerTo(INT), device: INT }, (api, results) => {
    const { major, minor } = capabilityOf(api.gpuAt(results.device).device);
    api.store(results.major, major);
    api.store(results.minor, minor);
  }),

  cudaDeviceSynchronize: repeatable(call({}, synchronize, { aliases: ['cudaThreadSynchronize'] })),
  cudaDeviceReset: call({}, reset, { aliases: ['cudaThreadExit'] }),

  cudaDeviceGetLimit: call({ value: pointerTo(SIZE), limit: LIMIT }, (api, { value, limit }) =>
    api.store(value, api.device.limits[checkLimit(api, limit)]),
  ),
  cudaDeviceSetLimit: call({ limit: LIMIT, value: SIZE }, function* (api, { limit, value }) {
    const { device, gpu } = api;
    const name = checkLimit(api, limit);
    const isStack = name === 'cudaLimitStackSize';
    api.require(!(name === 'cudaLimitMallocHeapSize' && gpu.hasUsedHeap && gpu.limits.heapBytes < Infinity));
    api.require(!isStack || value <= MAX_STACK_BYTES);
    if (isStack) yield api.afterAllWork([gpu], { incidental: IMPLICIT_SYNCHRONIZATION });
    device.limits[name] = isStack ? alignUp(value, STACK_ALIGN) : value;
    device.applyLimits();
  }),

  // Every two devices can be peers, as over NVLink.
  cudaDeviceCanAccessPeer: call({ canAccessPeer: pointerTo(INT), device: INT, peerDevice: INT }, (api, args) =>
    api.store(args.canAccessPeer, Number(api.gpuAt(args.device) !== api.gpuAt(args.peerDevice))),
  ),
  cudaDeviceGetP2PAttribute: call(
    { value: pointerTo(INT), attr: PEER_ATTRIBUTE, srcDevice: INT, dstDevice: INT },
    (api, { value, attr, srcDevice, dstDevice }) => {
      if (api.gpuAt(srcDevice) === api.gpuAt(dstDevice)) api.reject('cudaErrorInvalidDevice');
      api.require(attr);
      api.store(value, Number(attr !== 'cudaDevP2PAttrPerformanceRank'));
    },
  ),
  cudaDeviceEnablePeerAccess: call({ peerDevice: INT, flags: UNSIGNED }, (api, { peerDevice, flags }) => {
    api.require(flags === 0);
    if (api.gpuAt(peerDevice) === api.gpu) api.reject('cudaErrorPeerAccessUnsupported');
    if (api.device.peers.has(peerDevice)) api.reject('cudaErrorPeerAccessAlreadyEnabled');
    api.device.peers.add(peerDevice);
    api.gpu.memory.setPeerAccess(peerDevice, true);
  }),
  cudaDeviceDisablePeerAccess: call({ peerDevice: INT }, (api, { peerDevice }) => {
    if (!api.device.peers.delete(api.gpuAt(peerDevice).index)) api.reject('cudaErrorPeerAccessNotEnabled');
    api.gpu.memory.setPeerAccess(peerDevice, false);
  }),

  // The rest change only how fast a real device is. What they set can be read back.
  cudaSetDeviceFlags: call({ flags: UNSIGNED }, (api, { flags }) => {
    const policy = flags & FLAGS.cudaDeviceScheduleMask;
    api.require((policy & (policy - 1)) === 0);
    api.device.flags = flags;
  }),
  cudaGetDeviceFlags: call({ flags: pointerTo(UNSIGNED) }, (api, { flags }) =>
    api.store(flags, api.device.flags | FLAGS.cudaDeviceMapHost),
  ),
  cudaDeviceSetCacheConfig: call(
    { cacheConfig: CACHE_PREFERENCE },
    (api, { cacheConfig }) => {
      api.device.cachePreference = cacheConfig ?? api.reject('cudaErrorInvalidValue');
    },
    { aliases: ['cudaThreadSetCacheConfig'] },
  ),
  cudaDeviceGetCacheConfig: call({ cacheConfig: pointerTo(CACHE_PREFERENCE) }, (api, { cacheConfig }) =>
    api.store(cacheConfig, api.device.cachePreference),
  ),
  // The size of a bank has been fixed since Maxwell.
  cudaDeviceSetSharedMemConfig: call({ config: BANK_SIZE }, (api, { config }) => api.require(config)),
  cudaDeviceGetSharedMemConfig: call({ config: pointerTo(BANK_SIZE) }, (api, { config }) =>
    api.store(config, 'cudaSharedMemBankSizeFourByte'),
  ),
  cudaDeviceGetStreamPriorityRange: call(
    { least: pointerTo(INT), greatest: pointerTo(INT) },
    (api, { least, greatest }) => {
      api.storeIfWanted(least, 0);
      api.storeIfWanted(greatest, GREATEST_PRIORITY);
    },
  ),
  cudaCtxResetPersistingL2Cache: NO_EFFECT,
  cudaProfilerStart: NO_EFFECT,
  cudaProfilerStop: NO_EFFECT,
};
