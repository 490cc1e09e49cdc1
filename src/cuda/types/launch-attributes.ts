import {
  ADDRESS,
  arrayOf,
  CHAR,
  enumeration,
  FLOAT,
  INT,
  pointerTo,
  SIZE,
  struct,
  UNSIGNED,
  union,
} from '../table/c-types.ts';
import { DIM3, STREAM } from './common.ts';

/** Streams, kernel nodes and launches share their attributes. */
export const LAUNCH_ATTRIBUTE_ID = enumeration('cudaLaunchAttributeID', {
  cudaLaunchAttributeIgnore: 0,
  cudaLaunchAttributeAccessPolicyWindow: 1,
  cudaLaunchAttributeCooperative: 2,
  cudaLaunchAttributeSynchronizationPolicy: 3,
  cudaLaunchAttributeClusterDimension: 4,
  cudaLaunchAttributeClusterSchedulingPolicyPreference: 5,
  cudaLaunchAttributeProgrammaticStreamSerialization: 6,
  cudaLaunchAttributePriority: 8,
  cudaLaunchAttributePreferredSharedMemoryCarveout: 14,
  cudaStreamAttributeAccessPolicyWindow: 1,
  cudaStreamAttributeSynchronizationPolicy: 3,
  cudaStreamAttributePriority: 8,
  cudaKernelNodeAttributeAccessPolicyWindow: 1,
  cudaKernelNodeAttributeCooperative: 2,
  cudaKernelNodeAttributePriority: 8,
});

const ACCESS_PROPERTY = enumeration('cudaAccessProperty', [
  'cudaAccessPropertyNormal',
  'cudaAccessPropertyStreaming',
  'cudaAccessPropertyPersisting',
]);

export const LAUNCH_ATTRIBUTE_VALUE = union('cudaLaunchAttributeValue', {
  pad: arrayOf(CHAR, 64),
  accessPolicyWindow: struct('cudaAccessPolicyWindow', {
    base_ptr: ADDRESS,
    num_bytes: SIZE,
    hitRatio: FLOAT,
    hitProp: ACCESS_PROPERTY,
    missProp: ACCESS_PROPERTY,
  }),
  cooperative: INT,
  syncPolicy: enumeration('cudaSynchronizationPolicy', {
    cudaSyncPolicyAuto: 1,
    cudaSyncPolicySpin: 2,
    cudaSyncPolicyYield: 3,
    cudaSyncPolicyBlockingSync: 4,
  }),
  clusterDim: struct(undefined, { x: UNSIGNED, y: UNSIGNED, z: UNSIGNED }),
  programmaticStreamSerializationAllowed: INT,
  priority: INT,
  clusterSchedulingPolicyPreference: enumeration('cudaClusterSchedulingPolicy', [
    'cudaClusterSchedulingPolicyDefault',
    'cudaClusterSchedulingPolicySpread',
    'cudaClusterSchedulingPolicyLoadBalancing',
  ]),
  sharedMemCarveout: UNSIGNED,
});

export const LAUNCH_ATTRIBUTE = struct('cudaLaunchAttribute', { id: LAUNCH_ATTRIBUTE_ID, val: LAUNCH_ATTRIBUTE_VALUE });

export const LAUNCH_CONFIGURATION = struct('cudaLaunchConfig_t', {
  gridDim: DIM3,
  blockDim: DIM3,
  dynamicSmemBytes: SIZE,
  stream: STREAM,
  attrs: pointerTo(LAUNCH_ATTRIBUTE),
  numAttrs: UNSIGNED,
});
