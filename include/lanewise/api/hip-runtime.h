// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

#define hipHostAllocDefault 0
#define hipHostAllocPortable 1
#define hipHostAllocMapped 2
#define hipHostAllocWriteCombined 4
#define hipHostRegisterDefault 0
#define hipHostRegisterPortable 1
#define hipHostRegisterMapped 2
#define hipHostRegisterIoMemory 4
#define hipHostRegisterReadOnly 8
#define hipMemAttachGlobal 1
#define hipMemAttachHost 2
#define hipMemAttachSingle 4
#define hipPeerAccessDefault 0
#define hipStreamDefault 0
#define hipStreamNonBlocking 1
#define hipEventDefault 0
#define hipEventBlockingSync 1
#define hipEventDisableTiming 2
#define hipEventInterprocess 4
#define hipEventRecordDefault 0
#define hipEventRecordExternal 1
#define hipEventWaitDefault 0
#define hipEventWaitExternal 1
#define hipDeviceScheduleAuto 0
#define hipDeviceScheduleSpin 1
#define hipDeviceScheduleYield 2
#define hipDeviceScheduleBlockingSync 4
#define hipDeviceBlockingSync 4
#define hipDeviceScheduleMask 7
#define hipDeviceMapHost 8
#define hipDeviceLmemResizeToMax 16
#define hipArrayDefault 0
#define hipArrayLayered 1
#define hipArraySurfaceLoadStore 2
#define hipArrayCubemap 4
#define hipArrayTextureGather 8
#define hipOccupancyDefault 0
#define hipOccupancyDisableCachingOverride 1
#define hipCpuDeviceId (-1)
#define hipInvalidDeviceId (-2)
#define hipGraphInstantiateFlagAutoFreeOnLaunch 1
#define hipGraphInstantiateFlagUpload 2
#define hipGraphInstantiateFlagDeviceLaunch 4
#define hipGraphInstantiateFlagUseNodePriority 8
#define hipGraphDebugDotFlagsVerbose 1
#define hipGraphDebugDotFlagsKernelNodeParams 4
#define hipGraphDebugDotFlagsMemcpyNodeParams 8
#define hipGraphDebugDotFlagsMemsetNodeParams 16
#define hipStreamAddCaptureDependencies 0
#define hipStreamSetCaptureDependencies 1
#define hipGraphCondAssignDefault 1
#define hipIpcMemLazyEnablePeerAccess 1
#define HIP_IPC_HANDLE_SIZE 64
#define hipEnableDefault 0
#define hipEnableLegacyStream 1
#define hipEnablePerThreadDefaultStream 2

typedef enum hipError {
  hipSuccess = 0,
  hipErrorInvalidValue = 1,
  hipErrorMemoryAllocation = 2,
  hipErrorInitializationError = 3,
  hipErrorCudartUnloading = 4,
  hipErrorProfilerDisabled = 5,
  hipErrorProfilerNotInitialized = 6,
  hipErrorProfilerAlreadyStarted = 7,
  hipErrorProfilerAlreadyStopped = 8,
  hipErrorInvalidConfiguration = 9,
  hipErrorInvalidPitchValue = 12,
  hipErrorInvalidSymbol = 13,
  hipErrorInvalidHostPointer = 16,
  hipErrorInvalidDevicePointer = 17,
  hipErrorInvalidTexture = 18,
  hipErrorInvalidTextureBinding = 19,
  hipErrorInvalidChannelDescriptor = 20,
  hipErrorInvalidMemcpyDirection = 21,
  hipErrorAddressOfConstant = 22,
  hipErrorTextureFetchFailed = 23,
  hipErrorTextureNotBound = 24,
  hipErrorSynchronizationError = 25,
  hipErrorInvalidFilterSetting = 26,
  hipErrorInvalidNormSetting = 27,
  hipErrorMixedDeviceExecution = 28,
  hipErrorNotYetImplemented = 31,
  hipErrorMemoryValueTooLarge = 32,
  hipErrorStubLibrary = 34,
  hipErrorInsufficientDriver = 35,
  hipErrorCallRequiresNewerDriver = 36,
  hipErrorInvalidSurface = 37,
  hipErrorDuplicateVariableName = 43,
  hipErrorDuplicateTextureName = 44,
  hipErrorDuplicateSurfaceName = 45,
  hipErrorDevicesUnavailable = 46,
  hipErrorIncompatibleDriverContext = 49,
  hipErrorMissingConfiguration = 52,
  hipErrorPriorLaunchFailure = 53,
  hipErrorLaunchMaxDepthExceeded = 65,
  hipErrorLaunchFileScopedTex = 66,
  hipErrorLaunchFileScopedSurf = 67,
  hipErrorSyncDepthExceeded = 68,
  hipErrorLaunchPendingCountExceeded = 69,
  hipErrorInvalidDeviceFunction = 98,
  hipErrorNoDevice = 100,
  hipErrorInvalidDevice = 101,
  hipErrorDeviceNotLicensed = 102,
  hipErrorSoftwareValidityNotEstablished = 103,
  hipErrorStartupFailure = 127,
  hipErrorInvalidKernelImage = 200,
  hipErrorDeviceUninitialized = 201,
  hipErrorMapBufferObjectFailed = 205,
  hipErrorUnmapBufferObjectFailed = 206,
  hipErrorArrayIsMapped = 207,
  hipErrorAlreadyMapped = 208,
  hipErrorNoKernelImageForDevice = 209,
  hipErrorAlreadyAcquired = 210,
  hipErrorNotMapped = 211,
  hipErrorNotMappedAsArray = 212,
  hipErrorNotMappedAsPointer = 213,
  hipErrorECCUncorrectable = 214,
  hipErrorUnsupportedLimit = 215,
  hipErrorDeviceAlreadyInUse = 216,
  hipErrorPeerAccessUnsupported = 217,
  hipErrorInvalidPtx = 218,
  hipErrorInvalidGraphicsContext = 219,
  hipErrorNvlinkUncorrectable = 220,
  hipErrorJitCompilerNotFound = 221,
  hipErrorUnsupportedPtxVersion = 222,
  hipErrorJitCompilationDisabled = 223,
  hipErrorUnsupportedExecAffinity = 224,
  hipErrorUnsupportedDevSideSync = 225,
  hipErrorContained = 226,
  hipErrorInvalidSource = 300,
  hipErrorFileNotFound = 301,
  hipErrorSharedObjectSymbolNotFound = 302,
  hipErrorSharedObjectInitFailed = 303,
  hipErrorOperatingSystem = 304,
  hipErrorInvalidResourceHandle = 400,
  hipErrorIllegalState = 401,
  hipErrorLossyQuery = 402,
  hipErrorSymbolNotFound = 500,
  hipErrorNotReady = 600,
  hipErrorIllegalAddress = 700,
  hipErrorLaunchOutOfResources = 701,
  hipErrorLaunchTimeout = 702,
  hipErrorLaunchIncompatibleTexturing = 703,
  hipErrorPeerAccessAlreadyEnabled = 704,
  hipErrorPeerAccessNotEnabled = 705,
  hipErrorSetOnActiveProcess = 708,
  hipErrorContextIsDestroyed = 709,
  hipErrorAssert = 710,
  hipErrorTooManyPeers = 711,
  hipErrorHostMemoryAlreadyRegistered = 712,
  hipErrorHostMemoryNotRegistered = 713,
  hipErrorHardwareStackError = 714,
  hipErrorIllegalInstruction = 715,
  hipErrorMisalignedAddress = 716,
  hipErrorInvalidAddressSpace = 717,
  hipErrorInvalidPc = 718,
  hipErrorLaunchFailure = 719,
  hipErrorCooperativeLaunchTooLarge = 720,
  hipErrorTensorMemoryLeak = 721,
  hipErrorNotPermitted = 800,
  hipErrorNotSupported = 801,
  hipErrorSystemNotReady = 802,
  hipErrorSystemDriverMismatch = 803,
  hipErrorCompatNotSupportedOnDevice = 804,
  hipErrorMpsConnectionFailed = 805,
  hipErrorMpsRpcFailure = 806,
  hipErrorMpsServerNotReady = 807,
  hipErrorMpsMaxClientsReached = 808,
  hipErrorMpsMaxConnectionsReached = 809,
  hipErrorMpsClientTerminated = 810,
  hipErrorCdpNotSupported = 811,
  hipErrorCdpVersionMismatch = 812,
  hipErrorStreamCaptureUnsupported = 900,
  hipErrorStreamCaptureInvalidated = 901,
  hipErrorStreamCaptureMerge = 902,
  hipErrorStreamCaptureUnmatched = 903,
  hipErrorStreamCaptureUnjoined = 904,
  hipErrorStreamCaptureIsolation = 905,
  hipErrorStreamCaptureImplicit = 906,
  hipErrorCapturedEvent = 907,
  hipErrorStreamCaptureWrongThread = 908,
  hipErrorTimeout = 909,
  hipErrorGraphExecUpdateFailure = 910,
  hipErrorExternalDevice = 911,
  hipErrorInvalidClusterSize = 912,
  hipErrorFunctionNotLoaded = 913,
  hipErrorInvalidResourceType = 914,
  hipErrorInvalidResourceConfiguration = 915,
  hipErrorUnknown = 999,
  hipErrorApiFailureBase = 10000,
} hipError_t;

typedef struct hipUUID_t {
  char bytes[16];
} hipUUID_t;

typedef struct hipDeviceProp_t {
  char name[256];
  hipUUID_t uuid;
  size_t totalGlobalMem;
  int maxThreadsPerBlock;
  int maxThreadsDim[3];
  int maxGridSize[3];
  size_t sharedMemPerBlock;
  size_t totalConstMem;
  int warpSize;
  size_t memPitch;
  int regsPerBlock;
  int clockRate;
  size_t textureAlignment;
  int deviceOverlap;
  int multiProcessorCount;
  int kernelExecTimeoutEnabled;
  int integrated;
  int canMapHostMemory;
  int computeMode;
  int maxTexture1D;
  int maxTexture2D[2];
  int maxTexture3D[3];
  int maxTexture2DLayered[3];
  size_t surfaceAlignment;
  int concurrentKernels;
  int ECCEnabled;
  int pciBusID;
  int pciDeviceID;
  int tccDriver;
  int memoryClockRate;
  int memoryBusWidth;
  int l2CacheSize;
  int maxThreadsPerMultiProcessor;
  int asyncEngineCount;
  int unifiedAddressing;
  int maxTexture1DLayered[2];
  int pciDomainID;
  size_t texturePitchAlignment;
  int maxTextureCubemap;
  int maxSurface1D;
  int maxSurface2D[2];
  int maxSurface3D[3];
  int maxTexture1DLinear;
  int maxTexture2DLinear[3];
  int major;
  int minor;
  int streamPrioritiesSupported;
  int globalL1CacheSupported;
  int localL1CacheSupported;
  size_t sharedMemPerMultiprocessor;
  int regsPerMultiprocessor;
  int managedMemory;
  int isMultiGpuBoard;
  int multiGpuBoardGroupID;
  int hostNativeAtomicSupported;
  int singleToDoublePrecisionPerfRatio;
  int pageableMemoryAccess;
  int concurrentManagedAccess;
  int computePreemptionSupported;
  int canUseHostPointerForRegisteredMem;
  int cooperativeLaunch;
  int cooperativeMultiDeviceLaunch;
  size_t sharedMemPerBlockOptin;
  int hostRegisterSupported;
  int pageableMemoryAccessUsesHostPageTables;
  int directManagedMemAccessFromHost;
  int maxBlocksPerMultiProcessor;
  int persistingL2CacheMaxSize;
  int accessPolicyMaxWindowSize;
  size_t reservedSharedMemPerBlock;
  int memoryPoolsSupported;
  int memoryPoolSupportedHandleTypes;
  int clusterLaunch;
  int ipcEventSupported;
  char luid[8];
  int luidDeviceNodeMask;
  int maxTexture1DMipmap;
  int maxTexture2DMipmap[2];
  int maxTexture2DGather[2];
  int maxTexture3DAlt[3];
  int maxTextureCubemapLayered[2];
  int maxSurface1DLayered[2];
  int maxSurface2DLayered[3];
  int maxSurfaceCubemap;
  int maxSurfaceCubemapLayered[2];
  int sparseCudaArraySupported;
  int hostRegisterReadOnlySupported;
  int timelineSemaphoreInteropSupported;
  int gpuDirectRDMASupported;
  int deferredMappingCudaArraySupported;
  int unifiedFunctionPointers;
  int gcnArch;
  char gcnArchName[256];
  size_t maxSharedMemoryPerMultiProcessor;
  int clockInstructionRate;
  int isLargeBar;
  int asicRevision;
} hipDeviceProp_t;

typedef enum hipDeviceAttr {
  hipDeviceAttributeMaxThreadsPerBlock = 1,
  hipDeviceAttributeMaxBlockDimX = 2,
  hipDeviceAttributeMaxBlockDimY = 3,
  hipDeviceAttributeMaxBlockDimZ = 4,
  hipDeviceAttributeMaxGridDimX = 5,
  hipDeviceAttributeMaxGridDimY = 6,
  hipDeviceAttributeMaxGridDimZ = 7,
  hipDeviceAttributeMaxSharedMemoryPerBlock = 8,
  hipDeviceAttributeTotalConstantMemory = 9,
  hipDeviceAttributeWarpSize = 10,
  hipDeviceAttributeMaxPitch = 11,
  hipDeviceAttributeMaxRegistersPerBlock = 12,
  hipDeviceAttributeClockRate = 13,
  hipDeviceAttributeTextureAlignment = 14,
  hipDeviceAttributeGpuOverlap = 15,
  hipDeviceAttributeMultiProcessorCount = 16,
  hipDeviceAttributeKernelExecTimeout = 17,
  hipDeviceAttributeIntegrated = 18,
  hipDeviceAttributeCanMapHostMemory = 19,
  hipDeviceAttributeComputeMode = 20,
  hipDeviceAttributeMaxTexture1DWidth = 21,
  hipDeviceAttributeMaxTexture2DWidth = 22,
  hipDeviceAttributeMaxTexture2DHeight = 23,
  hipDeviceAttributeMaxTexture3DWidth = 24,
  hipDeviceAttributeMaxTexture3DHeight = 25,
  hipDeviceAttributeMaxTexture3DDepth = 26,
  hipDeviceAttributeMaxTexture2DLayeredWidth = 27,
  hipDeviceAttributeMaxTexture2DLayeredHeight = 28,
  hipDeviceAttributeMaxTexture2DLayeredLayers = 29,
  hipDeviceAttributeSurfaceAlignment = 30,
  hipDeviceAttributeConcurrentKernels = 31,
  hipDeviceAttributeEccEnabled = 32,
  hipDeviceAttributePciBusId = 33,
  hipDeviceAttributePciDeviceId = 34,
  hipDeviceAttributeTccDriver = 35,
  hipDeviceAttributeMemoryClockRate = 36,
  hipDeviceAttributeGlobalMemoryBusWidth = 37,
  hipDeviceAttributeL2CacheSize = 38,
  hipDeviceAttributeMaxThreadsPerMultiProcessor = 39,
  hipDeviceAttributeAsyncEngineCount = 40,
  hipDeviceAttributeUnifiedAddressing = 41,
  hipDeviceAttributeMaxTexture1DLayeredWidth = 42,
  hipDeviceAttributeMaxTexture1DLayeredLayers = 43,
  hipDeviceAttributePciDomainId = 50,
  hipDeviceAttributeTexturePitchAlignment = 51,
  hipDeviceAttributeMaxTextureCubemapWidth = 52,
  hipDeviceAttributeMaxSurface1DWidth = 55,
  hipDeviceAttributeMaxSurface2DWidth = 56,
  hipDeviceAttributeMaxSurface2DHeight = 57,
  hipDeviceAttributeMaxSurface3DWidth = 58,
  hipDeviceAttributeMaxSurface3DHeight = 59,
  hipDeviceAttributeMaxSurface3DDepth = 60,
  hipDeviceAttributeMaxTexture1DLinearWidth = 69,
  hipDeviceAttributeMaxTexture2DLinearWidth = 70,
  hipDeviceAttributeMaxTexture2DLinearHeight = 71,
  hipDeviceAttributeMaxTexture2DLinearPitch = 72,
  hipDeviceAttributeComputeCapabilityMajor = 75,
  hipDeviceAttributeComputeCapabilityMinor = 76,
  hipDeviceAttributeStreamPrioritiesSupported = 78,
  hipDeviceAttributeGlobalL1CacheSupported = 79,
  hipDeviceAttributeLocalL1CacheSupported = 80,
  hipDeviceAttributeMaxSharedMemoryPerMultiprocessor = 81,
  hipDeviceAttributeMaxRegistersPerMultiprocessor = 82,
  hipDeviceAttributeManagedMemory = 83,
  hipDeviceAttributeIsMultiGpuBoard = 84,
  hipDeviceAttributeMultiGpuBoardGroupID = 85,
  hipDeviceAttributeHostNativeAtomicSupported = 86,
  hipDeviceAttributeSingleToDoublePrecisionPerfRatio = 87,
  hipDeviceAttributePageableMemoryAccess = 88,
  hipDeviceAttributeConcurrentManagedAccess = 89,
  hipDeviceAttributeComputePreemptionSupported = 90,
  hipDeviceAttributeCanUseHostPointerForRegisteredMem = 91,
  hipDeviceAttributeCooperativeLaunch = 95,
  hipDeviceAttributeCooperativeMultiDeviceLaunch = 96,
  hipDeviceAttributeMaxSharedMemoryPerBlockOptin = 97,
  hipDeviceAttributeHostRegisterSupported = 99,
  hipDeviceAttributePageableMemoryAccessUsesHostPageTables = 100,
  hipDeviceAttributeDirectManagedMemAccessFromHost = 101,
  hipDeviceAttributeMaxBlocksPerMultiprocessor = 106,
  hipDeviceAttributeMaxPersistingL2CacheSize = 108,
  hipDeviceAttributeMaxAccessPolicyWindowSize = 109,
  hipDeviceAttributeReservedSharedMemoryPerBlock = 111,
  hipDeviceAttributeMemoryPoolsSupported = 115,
  hipDeviceAttributeMemoryPoolSupportedHandleTypes = 119,
  hipDeviceAttributeSparseCudaArraySupported = 112,
  hipDeviceAttributeHostRegisterReadOnlySupported = 113,
  hipDeviceAttributeTimelineSemaphoreInteropSupported = 114,
  hipDeviceAttributeGPUDirectRDMASupported = 116,
  hipDeviceAttributeClusterLaunch = 120,
  hipDeviceAttributeIpcEventSupport = 125,
} hipDeviceAttr;

typedef enum hipLimit {
  hipLimitStackSize = 0,
  hipLimitPrintfFifoSize = 1,
  hipLimitMallocHeapSize = 2,
  hipLimitDevRuntimeSyncDepth = 3,
  hipLimitDevRuntimePendingLaunchCount = 4,
  hipLimitMaxL2FetchGranularity = 5,
  hipLimitPersistingL2CacheSize = 6,
} hipLimit;

typedef enum hipDeviceP2PAttr {
  hipDevP2PAttrPerformanceRank = 1,
  hipDevP2PAttrAccessSupported = 2,
  hipDevP2PAttrNativeAtomicSupported = 3,
  hipDevP2PAttrCudaArrayAccessSupported = 4,
} hipDeviceP2PAttr;

typedef enum hipFuncCache {
  hipFuncCachePreferNone = 0,
  hipFuncCachePreferShared = 1,
  hipFuncCachePreferL1 = 2,
  hipFuncCachePreferEqual = 3,
} hipFuncCache;

typedef enum hipSharedMemConfig {
  hipSharedMemBankSizeDefault = 0,
  hipSharedMemBankSizeFourByte = 1,
  hipSharedMemBankSizeEightByte = 2,
} hipSharedMemConfig;

typedef struct hipPitchedPtr {
  void *ptr;
  size_t pitch;
  size_t xsize;
  size_t ysize;
} hipPitchedPtr;

typedef struct hipExtent {
  size_t width;
  size_t height;
  size_t depth;
} hipExtent;

typedef enum hipMemoryType {
  hipMemoryTypeUnregistered = 0,
  hipMemoryTypeHost = 1,
  hipMemoryTypeDevice = 2,
  hipMemoryTypeManaged = 3,
} hipMemoryType;

typedef struct hipPointerAttributes {
  hipMemoryType type;
  int device;
  void *devicePointer;
  void *hostPointer;
} hipPointerAttributes;

typedef struct CUstream_st *hipStream_t;

typedef enum hipMemLocationType {
  hipMemLocationTypeInvalid = 0,
  hipMemLocationTypeDevice = 1,
  hipMemLocationTypeHost = 2,
  hipMemLocationTypeHostNuma = 3,
  hipMemLocationTypeHostNumaCurrent = 4,
} hipMemLocationType;

typedef struct hipMemLocation {
  hipMemLocationType type;
  int id;
} hipMemLocation;

typedef enum hipMemoryAdvise {
  hipMemAdviseSetReadMostly = 1,
  hipMemAdviseUnsetReadMostly = 2,
  hipMemAdviseSetPreferredLocation = 3,
  hipMemAdviseUnsetPreferredLocation = 4,
  hipMemAdviseSetAccessedBy = 5,
  hipMemAdviseUnsetAccessedBy = 6,
  hipMemAdviseSetCoarseGrain = 100,
  hipMemAdviseUnsetCoarseGrain = 101,
} hipMemoryAdvise;

typedef struct CUmemPoolHandle_st *hipMemPool_t;

typedef enum hipMemAllocationType {
  hipMemAllocationTypeInvalid = 0,
  hipMemAllocationTypePinned = 1,
} hipMemAllocationType;

typedef enum hipMemAllocationHandleType {
  hipMemHandleTypeNone = 0,
  hipMemHandleTypePosixFileDescriptor = 1,
  hipMemHandleTypeWin32 = 2,
} hipMemAllocationHandleType;

typedef struct hipMemPoolProps {
  hipMemAllocationType allocType;
  hipMemAllocationHandleType handleTypes;
  hipMemLocation location;
  void *win32SecurityAttributes;
  size_t maxSize;
} hipMemPoolProps;

typedef enum hipMemPoolAttr {
  hipMemPoolReuseFollowEventDependencies = 1,
  hipMemPoolReuseAllowOpportunistic = 2,
  hipMemPoolReuseAllowInternalDependencies = 3,
  hipMemPoolAttrReleaseThreshold = 4,
  hipMemPoolAttrReservedMemCurrent = 5,
  hipMemPoolAttrReservedMemHigh = 6,
  hipMemPoolAttrUsedMemCurrent = 7,
  hipMemPoolAttrUsedMemHigh = 8,
} hipMemPoolAttr;

typedef enum hipMemAccessFlags {
  hipMemAccessFlagsProtNone = 0,
  hipMemAccessFlagsProtRead = 1,
  hipMemAccessFlagsProtReadWrite = 3,
} hipMemAccessFlags;

typedef struct hipMemAccessDesc {
  hipMemLocation location;
  hipMemAccessFlags flags;
} hipMemAccessDesc;

typedef struct hipArray *hipArray_t;

typedef enum hipChannelFormatKind {
  hipChannelFormatKindSigned = 0,
  hipChannelFormatKindUnsigned = 1,
  hipChannelFormatKindFloat = 2,
  hipChannelFormatKindNone = 3,
} hipChannelFormatKind;

typedef struct hipChannelFormatDesc {
  int x;
  int y;
  int z;
  int w;
  hipChannelFormatKind f;
} hipChannelFormatDesc;

typedef enum hipMemcpyKind {
  hipMemcpyHostToHost = 0,
  hipMemcpyHostToDevice = 1,
  hipMemcpyDeviceToHost = 2,
  hipMemcpyDeviceToDevice = 3,
  hipMemcpyDefault = 4,
} hipMemcpyKind;

typedef struct hipPos {
  size_t x;
  size_t y;
  size_t z;
} hipPos;

typedef struct hipMemcpy3DParms {
  hipArray_t srcArray;
  hipPos srcPos;
  hipPitchedPtr srcPtr;
  hipArray_t dstArray;
  hipPos dstPos;
  hipPitchedPtr dstPtr;
  hipExtent extent;
  hipMemcpyKind kind;
} hipMemcpy3DParms;

typedef void (*hipHostFn_t)(void *userData);

typedef void (*hipStreamCallback_t)(hipStream_t stream, hipError_t status, void *userData);

typedef enum hipLaunchAttributeID {
  hipLaunchAttributeIgnore = 0,
  hipLaunchAttributeAccessPolicyWindow = 1,
  hipLaunchAttributeCooperative = 2,
  hipLaunchAttributeSynchronizationPolicy = 3,
  hipLaunchAttributeClusterDimension = 4,
  hipLaunchAttributeClusterSchedulingPolicyPreference = 5,
  hipLaunchAttributeProgrammaticStreamSerialization = 6,
  hipLaunchAttributePriority = 8,
  hipLaunchAttributePreferredSharedMemoryCarveout = 14,
  hipStreamAttributeAccessPolicyWindow = 1,
  hipStreamAttributeSynchronizationPolicy = 3,
  hipStreamAttributePriority = 8,
  hipKernelNodeAttributeAccessPolicyWindow = 1,
  hipKernelNodeAttributeCooperative = 2,
  hipKernelNodeAttributePriority = 8,
} hipLaunchAttributeID;

typedef enum hipAccessProperty {
  hipAccessPropertyNormal = 0,
  hipAccessPropertyStreaming = 1,
  hipAccessPropertyPersisting = 2,
} hipAccessProperty;

typedef struct hipAccessPolicyWindow {
  void *base_ptr;
  size_t num_bytes;
  float hitRatio;
  hipAccessProperty hitProp;
  hipAccessProperty missProp;
} hipAccessPolicyWindow;

typedef enum hipSynchronizationPolicy {
  hipSyncPolicyAuto = 1,
  hipSyncPolicySpin = 2,
  hipSyncPolicyYield = 3,
  hipSyncPolicyBlockingSync = 4,
} hipSynchronizationPolicy;

typedef enum hipClusterSchedulingPolicy {
  hipClusterSchedulingPolicyDefault = 0,
  hipClusterSchedulingPolicySpread = 1,
  hipClusterSchedulingPolicyLoadBalancing = 2,
} hipClusterSchedulingPolicy;

typedef union hipLaunchAttributeValue {
  char pad[64];
  hipAccessPolicyWindow accessPolicyWindow;
  int cooperative;
  hipSynchronizationPolicy syncPolicy;
  struct {
    unsigned x;
    unsigned y;
    unsigned z;
  } clusterDim;
  int programmaticStreamSerializationAllowed;
  int priority;
  hipClusterSchedulingPolicy clusterSchedulingPolicyPreference;
  unsigned sharedMemCarveout;
} hipLaunchAttributeValue;

typedef struct CUevent_st *hipEvent_t;

typedef struct hipLaunchAttribute {
  hipLaunchAttributeID id;
  hipLaunchAttributeValue val;
} hipLaunchAttribute;

typedef struct hipLaunchConfig_t {
  dim3 gridDim;
  dim3 blockDim;
  size_t dynamicSmemBytes;
  hipStream_t stream;
  hipLaunchAttribute *attrs;
  unsigned numAttrs;
} hipLaunchConfig_t;

typedef struct hipFuncAttributes {
  size_t sharedSizeBytes;
  size_t constSizeBytes;
  size_t localSizeBytes;
  int maxThreadsPerBlock;
  int numRegs;
  int ptxVersion;
  int binaryVersion;
  int cacheModeCA;
  int maxDynamicSharedSizeBytes;
  int preferredShmemCarveout;
} hipFuncAttributes;

typedef enum hipFuncAttribute {
  hipFuncAttributeMaxDynamicSharedMemorySize = 8,
  hipFuncAttributePreferredSharedMemoryCarveout = 9,
  hipFuncAttributeNonPortableClusterSizeAllowed = 14,
} hipFuncAttribute;

typedef enum hipStreamCaptureMode {
  hipStreamCaptureModeGlobal = 0,
  hipStreamCaptureModeThreadLocal = 1,
  hipStreamCaptureModeRelaxed = 2,
} hipStreamCaptureMode;

typedef struct CUgraph_st *hipGraph_t;

typedef struct CUgraphNode_st *hipGraphNode_t;

typedef enum hipStreamCaptureStatus {
  hipStreamCaptureStatusNone = 0,
  hipStreamCaptureStatusActive = 1,
  hipStreamCaptureStatusInvalidated = 2,
} hipStreamCaptureStatus;

typedef enum hipGraphNodeType {
  hipGraphNodeTypeKernel = 0,
  hipGraphNodeTypeMemcpy = 1,
  hipGraphNodeTypeMemset = 2,
  hipGraphNodeTypeHost = 3,
  hipGraphNodeTypeGraph = 4,
  hipGraphNodeTypeEmpty = 5,
  hipGraphNodeTypeWaitEvent = 6,
  hipGraphNodeTypeEventRecord = 7,
  hipGraphNodeTypeMemAlloc = 10,
  hipGraphNodeTypeMemFree = 11,
  hipGraphNodeTypeConditional = 13,
} hipGraphNodeType;

typedef struct CUgraphExec_st *hipGraphExec_t;

typedef enum hipGraphExecUpdateResult {
  hipGraphExecUpdateSuccess = 0,
  hipGraphExecUpdateError = 1,
  hipGraphExecUpdateErrorTopologyChanged = 2,
  hipGraphExecUpdateErrorNodeTypeChanged = 3,
  hipGraphExecUpdateErrorFunctionChanged = 4,
  hipGraphExecUpdateErrorParametersChanged = 5,
  hipGraphExecUpdateErrorNotSupported = 6,
} hipGraphExecUpdateResult;

typedef struct hipGraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
  hipGraphNode_t errorFromNode;
} hipGraphExecUpdateResultInfo;

typedef struct hipKernelNodeParams {
  void *func;
  dim3 gridDim;
  dim3 blockDim;
  unsigned sharedMemBytes;
  void **kernelParams;
  void **extra;
} hipKernelNodeParams;

typedef struct hipMemsetParams {
  void *dst;
  size_t pitch;
  unsigned value;
  unsigned elementSize;
  size_t width;
  size_t height;
} hipMemsetParams;

typedef struct hipHostNodeParams {
  hipHostFn_t fn;
  void *userData;
} hipHostNodeParams;

typedef struct hipMemAllocNodeParams {
  hipMemPoolProps poolProps;
  const hipMemAccessDesc *accessDescs;
  size_t accessDescCount;
  size_t bytesize;
  void *dptr;
} hipMemAllocNodeParams;

typedef enum hipGraphMemAttributeType {
  hipGraphMemAttrUsedMemCurrent = 0,
  hipGraphMemAttrUsedMemHigh = 1,
  hipGraphMemAttrReservedMemCurrent = 2,
  hipGraphMemAttrReservedMemHigh = 3,
} hipGraphMemAttributeType;

typedef unsigned long long hipGraphConditionalHandle;

typedef enum hipGraphConditionalNodeType {
  hipGraphCondTypeIf = 0,
  hipGraphCondTypeWhile = 1,
  hipGraphCondTypeSwitch = 2,
} hipGraphConditionalNodeType;

typedef struct hipConditionalNodeParams {
  hipGraphConditionalHandle handle;
  hipGraphConditionalNodeType type;
  unsigned size;
  hipGraph_t *phGraph_out;
} hipConditionalNodeParams;

typedef struct hipIpcMemHandle_t {
  char reserved[64];
} hipIpcMemHandle_t;

typedef struct hipIpcEventHandle_t {
  char reserved[64];
} hipIpcEventHandle_t;

typedef unsigned long long hipTextureObject_t;

typedef enum hipResourceType {
  hipResourceTypeArray = 0,
  hipResourceTypeLinear = 2,
  hipResourceTypePitch2D = 3,
} hipResourceType;

typedef struct hipResourceDesc {
  hipResourceType resType;
  union {
    struct {
      hipArray_t array;
    } array;
    struct {
      void *devPtr;
      hipChannelFormatDesc desc;
      size_t sizeInBytes;
    } linear;
    struct {
      void *devPtr;
      hipChannelFormatDesc desc;
      size_t width;
      size_t height;
      size_t pitchInBytes;
    } pitch2D;
  } res;
} hipResourceDesc;

typedef enum hipTextureAddressMode {
  hipAddressModeWrap = 0,
  hipAddressModeClamp = 1,
  hipAddressModeMirror = 2,
  hipAddressModeBorder = 3,
} hipTextureAddressMode;

typedef enum hipTextureFilterMode {
  hipFilterModePoint = 0,
  hipFilterModeLinear = 1,
} hipTextureFilterMode;

typedef enum hipTextureReadMode {
  hipReadModeElementType = 0,
  hipReadModeNormalizedFloat = 1,
} hipTextureReadMode;

typedef struct hipTextureDesc {
  hipTextureAddressMode addressMode[3];
  hipTextureFilterMode filterMode;
  hipTextureReadMode readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
  unsigned maxAnisotropy;
  hipTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias;
  float minMipmapLevelClamp;
  float maxMipmapLevelClamp;
  int disableTrilinearOptimization;
  int seamlessCubemap;
} hipTextureDesc;

typedef unsigned long long hipSurfaceObject_t;

typedef enum hipDriverEntryPointQueryResult {
  hipDriverEntryPointSuccess = 0,
  hipDriverEntryPointSymbolNotFound = 1,
  hipDriverEntryPointVersionNotSufficent = 2,
} hipDriverEntryPointQueryResult;

typedef enum hipComputeMode {
  hipComputeModeDefault = 0,
  hipComputeModeExclusive = 1,
  hipComputeModeProhibited = 2,
  hipComputeModeExclusiveProcess = 3,
} hipComputeMode;

typedef enum hipSharedCarveout {
  hipSharedmemCarveoutDefault = -1,
  hipSharedmemCarveoutMaxL1 = 0,
  hipSharedmemCarveoutMaxShared = 100,
} hipSharedCarveout;

typedef enum hipSurfaceBoundaryMode {
  hipBoundaryModeZero = 0,
  hipBoundaryModeClamp = 1,
  hipBoundaryModeTrap = 2,
} hipSurfaceBoundaryMode;

typedef enum hipDataType {
  HIP_R_32F = 0,
  HIP_R_64F = 1,
  HIP_R_16F = 2,
  HIP_R_8I = 3,
  HIP_C_32F = 4,
  HIP_C_64F = 5,
  HIP_C_16F = 6,
  HIP_C_8I = 7,
  HIP_R_8U = 8,
  HIP_C_8U = 9,
  HIP_R_32I = 10,
  HIP_C_32I = 11,
  HIP_R_32U = 12,
  HIP_C_32U = 13,
  HIP_R_16BF = 14,
  HIP_C_16BF = 15,
  HIP_R_8F_E4M3 = 28,
  HIP_R_8F_E5M2 = 29,
} hipDataType;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname hipMemPrefetchAsync hipMemPrefetchAsync_ptsz
#pragma redefine_extname hipMemPrefetchAsync_v2 hipMemPrefetchAsync_v2_ptsz
#pragma redefine_extname hipStreamAttachMemAsync hipStreamAttachMemAsync_ptsz
#pragma redefine_extname hipMallocAsync hipMallocAsync_ptsz
#pragma redefine_extname hipMallocFromPoolAsync hipMallocFromPoolAsync_ptsz
#pragma redefine_extname hipFreeAsync hipFreeAsync_ptsz
#pragma redefine_extname hipMemcpy hipMemcpy_ptsz
#pragma redefine_extname hipMemcpyAsync hipMemcpyAsync_ptsz
#pragma redefine_extname hipMemcpy2D hipMemcpy2D_ptsz
#pragma redefine_extname hipMemcpy2DAsync hipMemcpy2DAsync_ptsz
#pragma redefine_extname hipMemcpy3D hipMemcpy3D_ptsz
#pragma redefine_extname hipMemcpy3DAsync hipMemcpy3DAsync_ptsz
#pragma redefine_extname hipMemcpyToSymbol hipMemcpyToSymbol_ptsz
#pragma redefine_extname hipMemcpyToSymbolAsync hipMemcpyToSymbolAsync_ptsz
#pragma redefine_extname hipMemcpyFromSymbol hipMemcpyFromSymbol_ptsz
#pragma redefine_extname hipMemcpyFromSymbolAsync hipMemcpyFromSymbolAsync_ptsz
#pragma redefine_extname hipMemcpy2DToArray hipMemcpy2DToArray_ptsz
#pragma redefine_extname hipMemcpy2DToArrayAsync hipMemcpy2DToArrayAsync_ptsz
#pragma redefine_extname hipMemcpy2DFromArray hipMemcpy2DFromArray_ptsz
#pragma redefine_extname hipMemcpy2DFromArrayAsync hipMemcpy2DFromArrayAsync_ptsz
#pragma redefine_extname hipMemcpyToArray hipMemcpyToArray_ptsz
#pragma redefine_extname hipMemcpyToArrayAsync hipMemcpyToArrayAsync_ptsz
#pragma redefine_extname hipMemcpyFromArray hipMemcpyFromArray_ptsz
#pragma redefine_extname hipMemcpyFromArrayAsync hipMemcpyFromArrayAsync_ptsz
#pragma redefine_extname hipMemcpy2DArrayToArray hipMemcpy2DArrayToArray_ptsz
#pragma redefine_extname hipMemset hipMemset_ptsz
#pragma redefine_extname hipMemsetAsync hipMemsetAsync_ptsz
#pragma redefine_extname hipMemset2D hipMemset2D_ptsz
#pragma redefine_extname hipMemset2DAsync hipMemset2DAsync_ptsz
#pragma redefine_extname hipMemset3D hipMemset3D_ptsz
#pragma redefine_extname hipMemset3DAsync hipMemset3DAsync_ptsz
#pragma redefine_extname hipMemsetD16 hipMemsetD16_ptsz
#pragma redefine_extname hipMemsetD16Async hipMemsetD16Async_ptsz
#pragma redefine_extname hipMemsetD32 hipMemsetD32_ptsz
#pragma redefine_extname hipMemsetD32Async hipMemsetD32Async_ptsz
#pragma redefine_extname hipMemcpyPeerAsync hipMemcpyPeerAsync_ptsz
#pragma redefine_extname hipStreamDestroy hipStreamDestroy_ptsz
#pragma redefine_extname hipStreamSynchronize hipStreamSynchronize_ptsz
#pragma redefine_extname hipStreamQuery hipStreamQuery_ptsz
#pragma redefine_extname hipLaunchHostFunc hipLaunchHostFunc_ptsz
#pragma redefine_extname hipStreamAddCallback hipStreamAddCallback_ptsz
#pragma redefine_extname hipStreamGetFlags hipStreamGetFlags_ptsz
#pragma redefine_extname hipStreamGetId hipStreamGetId_ptsz
#pragma redefine_extname hipStreamGetDevice hipStreamGetDevice_ptsz
#pragma redefine_extname hipStreamGetPriority hipStreamGetPriority_ptsz
#pragma redefine_extname hipStreamSetAttribute hipStreamSetAttribute_ptsz
#pragma redefine_extname hipStreamCopyAttributes hipStreamCopyAttributes_ptsz
#pragma redefine_extname hipStreamGetAttribute hipStreamGetAttribute_ptsz
#pragma redefine_extname hipEventRecord hipEventRecord_ptsz
#pragma redefine_extname hipEventRecordWithFlags hipEventRecordWithFlags_ptsz
#pragma redefine_extname hipStreamWaitEvent hipStreamWaitEvent_ptsz
#pragma redefine_extname hipLaunchKernel hipLaunchKernel_ptsz
#pragma redefine_extname hipLaunchCooperativeKernel hipLaunchCooperativeKernel_ptsz
#pragma redefine_extname hipStreamBeginCapture hipStreamBeginCapture_ptsz
#pragma redefine_extname hipStreamBeginCaptureToGraph hipStreamBeginCaptureToGraph_ptsz
#pragma redefine_extname hipStreamEndCapture hipStreamEndCapture_ptsz
#pragma redefine_extname hipStreamIsCapturing hipStreamIsCapturing_ptsz
#pragma redefine_extname hipStreamGetCaptureInfo hipStreamGetCaptureInfo_ptsz
#pragma redefine_extname hipStreamGetCaptureInfo_v2 hipStreamGetCaptureInfo_v2_ptsz
#pragma redefine_extname hipStreamUpdateCaptureDependencies hipStreamUpdateCaptureDependencies_ptsz
#pragma redefine_extname hipGraphLaunch hipGraphLaunch_ptsz
#pragma redefine_extname hipGraphUpload hipGraphUpload_ptsz
#pragma redefine_extname hipStreamGetCaptureInfo_v3 hipStreamGetCaptureInfo_v3_ptsz
#pragma redefine_extname hipStreamUpdateCaptureDependencies_v2 hipStreamUpdateCaptureDependencies_v2_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

hipError_t hipPeekAtLastError(void);
hipError_t hipGetLastError(void);
const char *hipGetErrorName(hipError_t error);
const char *hipGetErrorString(hipError_t error);
hipError_t hipGetDeviceCount(int *count);
hipError_t hipGetDevice(int *device);
hipError_t hipSetDevice(int device);
hipError_t hipChooseDevice(int *device, const hipDeviceProp_t *prop);
hipError_t hipDriverGetVersion(int *version);
hipError_t hipRuntimeGetVersion(int *version);
hipError_t hipGetDeviceProperties(hipDeviceProp_t *prop, int device);
hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttr attr, int device);
hipError_t hipDeviceGetPCIBusId(char *pciBusId, int len, int device);
hipError_t hipDeviceGetByPCIBusId(int *device, const char *pciBusId);
hipError_t hipInitDevice(int device, unsigned deviceFlags, unsigned flags);
hipError_t hipDeviceGetName(char *name, int len, int device);
hipError_t hipDeviceTotalMem(size_t *bytes, int device);
hipError_t hipDeviceComputeCapability(int *major, int *minor, int device);
hipError_t hipDeviceSynchronize(void);
hipError_t hipThreadSynchronize(void);
hipError_t hipDeviceReset(void);
hipError_t hipThreadExit(void);
hipError_t hipDeviceGetLimit(size_t *value, hipLimit limit);
hipError_t hipDeviceSetLimit(hipLimit limit, size_t value);
hipError_t hipDeviceCanAccessPeer(int *canAccessPeer, int device, int peerDevice);
hipError_t hipDeviceGetP2PAttribute(int *value, hipDeviceP2PAttr attr, int srcDevice, int dstDevice);
hipError_t hipDeviceEnablePeerAccess(int peerDevice, unsigned flags);
hipError_t hipDeviceDisablePeerAccess(int peerDevice);
hipError_t hipSetDeviceFlags(unsigned flags);
hipError_t hipGetDeviceFlags(unsigned *flags);
hipError_t hipDeviceSetCacheConfig(hipFuncCache cacheConfig);
hipError_t hipThreadSetCacheConfig(hipFuncCache cacheConfig);
hipError_t hipDeviceGetCacheConfig(hipFuncCache *cacheConfig);
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig config);
hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig *config);
hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest);
hipError_t hipCtxResetPersistingL2Cache(void);
hipError_t hipProfilerStart(void);
hipError_t hipProfilerStop(void);
hipError_t hipMalloc(void **devPtr, size_t size);
hipError_t hipMallocPitch(void **devPtr, size_t *pitch, size_t width, size_t height);
hipError_t hipMalloc3D(hipPitchedPtr *pitchedDevPtr, hipExtent extent);
hipError_t hipMallocManaged(void **devPtr, size_t size, unsigned flags LANEWISE_DEFAULT(hipMemAttachGlobal));
hipError_t hipMallocHost(void **ptr, size_t size);
hipError_t hipHostAlloc(void **ptr, size_t size, unsigned flags);
hipError_t hipFree(void *devPtr);
hipError_t hipFreeHost(void *ptr);
hipError_t hipHostRegister(void *ptr, size_t size, unsigned flags);
hipError_t hipHostUnregister(void *ptr);
hipError_t hipHostGetDevicePointer(void **devPtr, void *ptr, unsigned flags);
hipError_t hipHostGetFlags(unsigned *flags, void *ptr);
hipError_t hipMemGetInfo(size_t *free, size_t *total);
hipError_t hipPointerGetAttributes(hipPointerAttributes *attributes, const void *ptr);
hipError_t hipMemGetAddressRange(void **base, size_t *size, const void *ptr);
hipError_t hipMemPrefetchAsync(const void *devPtr, size_t count, int dstDevice, hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemPrefetchAsync_v2(const void *devPtr, size_t count, hipMemLocation location, unsigned flags,
                                  hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemAdvise(const void *devPtr, size_t count, hipMemoryAdvise advice, int device);
hipError_t hipMemAdvise_v2(const void *devPtr, size_t count, hipMemoryAdvise advice, hipMemLocation location);
hipError_t hipStreamAttachMemAsync(hipStream_t stream, void *devPtr, size_t length LANEWISE_DEFAULT(0),
                                   unsigned flags LANEWISE_DEFAULT(hipMemAttachSingle));
hipError_t hipMallocAsync(void **devPtr, size_t size, hipStream_t stream);
hipError_t hipMallocFromPoolAsync(void **devPtr, size_t size, hipMemPool_t memPool, hipStream_t stream);
hipError_t hipFreeAsync(void *devPtr, hipStream_t stream);
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *memPool, int device);
hipError_t hipDeviceGetMemPool(hipMemPool_t *memPool, int device);
hipError_t hipDeviceSetMemPool(int device, hipMemPool_t memPool);
hipError_t hipMemPoolCreate(hipMemPool_t *memPool, const hipMemPoolProps *poolProps);
hipError_t hipMemPoolDestroy(hipMemPool_t memPool);
hipError_t hipMemPoolGetAttribute(hipMemPool_t memPool, hipMemPoolAttr attr, void *value);
hipError_t hipMemPoolSetAttribute(hipMemPool_t memPool, hipMemPoolAttr attr, void *value);
hipError_t hipMemPoolTrimTo(hipMemPool_t memPool, size_t minBytesToKeep);
hipError_t hipMemPoolSetAccess(hipMemPool_t memPool, const hipMemAccessDesc *descList, size_t count);
hipError_t hipMallocArray(hipArray_t *array, const hipChannelFormatDesc *desc, size_t width,
                          size_t height LANEWISE_DEFAULT(0), unsigned flags LANEWISE_DEFAULT(0));
hipError_t hipMalloc3DArray(hipArray_t *array, const hipChannelFormatDesc *desc, hipExtent extent,
                            unsigned flags LANEWISE_DEFAULT(0));
hipError_t hipFreeArray(hipArray_t array);
hipError_t hipArrayGetInfo(hipChannelFormatDesc *desc, hipExtent *extent, unsigned *flags, hipArray_t array);
hipError_t hipGetChannelDesc(hipChannelFormatDesc *desc, hipArray_t array);
hipError_t hipMemcpy(void *dst, const void *src, size_t count, hipMemcpyKind kind);
hipError_t hipMemcpyAsync(void *dst, const void *src, size_t count, hipMemcpyKind kind,
                          hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemcpy2D(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height,
                       hipMemcpyKind kind);
hipError_t hipMemcpy2DAsync(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height,
                            hipMemcpyKind kind, hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemcpy3D(const hipMemcpy3DParms *p);
hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms *p, hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemcpyToSymbol(const void *symbol, const void *src, size_t count, size_t offset LANEWISE_DEFAULT(0),
                             hipMemcpyKind kind LANEWISE_DEFAULT(hipMemcpyHostToDevice));
hipError_t hipMemcpyToSymbolAsync(const void *symbol, const void *src, size_t count, size_t offset LANEWISE_DEFAULT(0),
                                  hipMemcpyKind kind LANEWISE_DEFAULT(hipMemcpyHostToDevice),
                                  hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemcpyFromSymbol(void *dst, const void *symbol, size_t count, size_t offset LANEWISE_DEFAULT(0),
                               hipMemcpyKind kind LANEWISE_DEFAULT(hipMemcpyDeviceToHost));
hipError_t hipMemcpyFromSymbolAsync(void *dst, const void *symbol, size_t count, size_t offset LANEWISE_DEFAULT(0),
                                    hipMemcpyKind kind LANEWISE_DEFAULT(hipMemcpyDeviceToHost),
                                    hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemcpy2DToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t spitch,
                              size_t width, size_t height, hipMemcpyKind kind);
hipError_t hipMemcpy2DToArrayAsync(hipArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t spitch,
                                   size_t width, size_t height, hipMemcpyKind kind,
                                   hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemcpy2DFromArray(void *dst, size_t dpitch, hipArray_t src, size_t wOffset, size_t hOffset, size_t width,
                                size_t height, hipMemcpyKind kind);
hipError_t hipMemcpy2DFromArrayAsync(void *dst, size_t dpitch, hipArray_t src, size_t wOffset, size_t hOffset,
                                     size_t width, size_t height, hipMemcpyKind kind,
                                     hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemcpyToArray(hipArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count,
                            hipMemcpyKind kind);
hipError_t hipMemcpyToArrayAsync(hipArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count,
                                 hipMemcpyKind kind, hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemcpyFromArray(void *dst, hipArray_t src, size_t wOffset, size_t hOffset, size_t count,
                              hipMemcpyKind kind);
hipError_t hipMemcpyFromArrayAsync(void *dst, hipArray_t src, size_t wOffset, size_t hOffset, size_t count,
                                   hipMemcpyKind kind, hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemcpy2DArrayToArray(hipArray_t dst, size_t dstX, size_t dstY, hipArray_t src, size_t srcX, size_t srcY,
                                   size_t width, size_t height,
                                   hipMemcpyKind kind LANEWISE_DEFAULT(hipMemcpyDeviceToDevice));
hipError_t hipMemset(void *devPtr, int value, size_t count);
hipError_t hipMemsetAsync(void *devPtr, int value, size_t count, hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemset2D(void *devPtr, size_t pitch, int value, size_t width, size_t height);
hipError_t hipMemset2DAsync(void *devPtr, size_t pitch, int value, size_t width, size_t height,
                            hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemset3D(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent);
hipError_t hipMemset3DAsync(hipPitchedPtr pitchedDevPtr, int value, hipExtent extent,
                            hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemsetD16(void *devPtr, int value, size_t count);
hipError_t hipMemsetD16Async(void *devPtr, int value, size_t count, hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemsetD32(void *devPtr, int value, size_t count);
hipError_t hipMemsetD32Async(void *devPtr, int value, size_t count, hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipMemcpyPeer(void *dst, int dstDevice, const void *src, int srcDevice, size_t count);
hipError_t hipMemcpyPeerAsync(void *dst, int dstDevice, const void *src, int srcDevice, size_t count,
                              hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipGetSymbolAddress(void **devPtr, const void *symbol);
hipError_t hipGetSymbolSize(size_t *size, const void *symbol);
hipError_t hipStreamCreate(hipStream_t *stream);
hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags);
hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int priority);
hipError_t hipStreamDestroy(hipStream_t stream);
hipError_t hipStreamSynchronize(hipStream_t stream);
hipError_t hipStreamQuery(hipStream_t stream);
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t fn, void *userData);
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void *userData, unsigned flags);
hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags);
hipError_t hipStreamGetId(hipStream_t stream, unsigned long long *streamId);
hipError_t hipStreamGetDevice(hipStream_t stream, int *device);
hipError_t hipStreamGetPriority(hipStream_t stream, int *priority);
hipError_t hipStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID attr, const hipLaunchAttributeValue *value);
hipError_t hipStreamCopyAttributes(hipStream_t dst, hipStream_t src);
hipError_t hipStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID attr, hipLaunchAttributeValue *value);
hipError_t hipEventCreate(hipEvent_t *event);
hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags);
hipError_t hipEventDestroy(hipEvent_t event);
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream LANEWISE_DEFAULT(0),
                                   unsigned flags LANEWISE_DEFAULT(0));
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags LANEWISE_DEFAULT(0));
hipError_t hipEventSynchronize(hipEvent_t event);
hipError_t hipEventQuery(hipEvent_t event);
hipError_t hipEventElapsedTime(float *ms, hipEvent_t start, hipEvent_t end);
hipError_t hipLaunchKernel(const void *func, dim3 gridDim, dim3 blockDim, void **args,
                           size_t sharedMem LANEWISE_DEFAULT(0), hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipLaunchCooperativeKernel(const void *func, dim3 gridDim, dim3 blockDim, void **args,
                                      size_t sharedMem LANEWISE_DEFAULT(0), hipStream_t stream LANEWISE_DEFAULT(0));
hipError_t hipLaunchKernelExC(const hipLaunchConfig_t *config, const void *func, void **args);
hipError_t hipFuncGetAttributes(hipFuncAttributes *attr, const void *func);
hipError_t hipFuncSetAttribute(const void *func, hipFuncAttribute attr, int value);
hipError_t hipFuncSetCacheConfig(const void *func, hipFuncCache cacheConfig);
hipError_t hipFuncSetSharedMemConfig(const void *func, hipSharedMemConfig config);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *numBlocks, const void *func, int blockSize,
                                                        size_t dynamicSMemSize);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *numBlocks, const void *func, int blockSize,
                                                                 size_t dynamicSMemSize, unsigned flags);
hipError_t hipOccupancyMaxActiveClusters(int *numClusters, const void *func, const hipLaunchConfig_t *launchConfig);
hipError_t hipOccupancyMaxPotentialClusterSize(int *clusterSize, const void *func,
                                               const hipLaunchConfig_t *launchConfig);
hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t *dynamicSmemSize, const void *func, int numBlocks,
                                                    int blockSize);
hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode);
hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                        const struct hipGraphEdgeData *edgeData, size_t count,
                                        hipStreamCaptureMode mode);
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph);
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status);
hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status,
                                   unsigned long long *id LANEWISE_DEFAULT(0), hipGraph_t *graph LANEWISE_DEFAULT(0),
                                   const hipGraphNode_t **dependencies LANEWISE_DEFAULT(0),
                                   size_t *count LANEWISE_DEFAULT(0));
hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus *status,
                                      unsigned long long *id LANEWISE_DEFAULT(0), hipGraph_t *graph LANEWISE_DEFAULT(0),
                                      const hipGraphNode_t **dependencies LANEWISE_DEFAULT(0),
                                      size_t *count LANEWISE_DEFAULT(0));
hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t *dependencies, size_t count,
                                              unsigned flags LANEWISE_DEFAULT(0));
hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode);
hipError_t hipGraphCreate(hipGraph_t *graph, unsigned flags);
hipError_t hipGraphClone(hipGraph_t *clone, hipGraph_t graph);
hipError_t hipGraphNodeFindInClone(hipGraphNode_t *found, hipGraphNode_t node, hipGraph_t clone);
hipError_t hipGraphDestroy(hipGraph_t graph);
hipError_t hipGraphDestroyNode(hipGraphNode_t node);
hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from, const hipGraphNode_t *to,
                                   size_t count);
hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t *from, const hipGraphNode_t *to,
                                      size_t count);
hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count);
hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count);
hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t *from, hipGraphNode_t *to, size_t *count);
hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t *nodes, size_t *count);
hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t *nodes, size_t *count);
hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType *type);
hipError_t hipGraphDebugDotPrint(hipGraph_t graph, const char *path, unsigned flags);
hipError_t hipGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph,
                               unsigned long long flags LANEWISE_DEFAULT(0));
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph,
                                        unsigned long long flags LANEWISE_DEFAULT(0));
hipError_t hipGraphInstantiateWithLog(hipGraphExec_t *executable, hipGraph_t graph, hipGraphNode_t *errorNode,
                                      char *log, size_t logSize);
hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph, hipGraphExecUpdateResultInfo *resultInfo);
hipError_t hipGraphExecUpdateWithResult(hipGraphExec_t executable, hipGraph_t graph, hipGraphNode_t *errorNode,
                                        hipGraphExecUpdateResult *updateResult);
hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream);
hipError_t hipGraphExecDestroy(hipGraphExec_t executable);
hipError_t hipGraphUpload(hipGraphExec_t executable, hipStream_t stream);
hipError_t hipGraphAddDependencies_v2(hipGraph_t graph, const hipGraphNode_t *from, const hipGraphNode_t *to,
                                      const struct hipGraphEdgeData *edgeData, size_t count);
hipError_t hipGraphRemoveDependencies_v2(hipGraph_t graph, const hipGraphNode_t *from, const hipGraphNode_t *to,
                                         const struct hipGraphEdgeData *edgeData, size_t count);
hipError_t hipGraphGetEdges_v2(hipGraph_t graph, hipGraphNode_t *from, hipGraphNode_t *to,
                               const struct hipGraphEdgeData *edgeData, size_t *count);
hipError_t hipGraphNodeGetDependencies_v2(hipGraphNode_t node, hipGraphNode_t *nodes,
                                          const struct hipGraphEdgeData *edgeData, size_t *count);
hipError_t hipGraphNodeGetDependentNodes_v2(hipGraphNode_t node, hipGraphNode_t *nodes,
                                            const struct hipGraphEdgeData *edgeData, size_t *count);
hipError_t hipStreamGetCaptureInfo_v3(hipStream_t stream, hipStreamCaptureStatus *status, unsigned long long *id,
                                      hipGraph_t *graph, const hipGraphNode_t **dependencies,
                                      const struct hipGraphEdgeData *edgeData, size_t *count);
hipError_t hipStreamUpdateCaptureDependencies_v2(hipStream_t stream, hipGraphNode_t *dependencies,
                                                 const struct hipGraphEdgeData *edgeData, size_t count,
                                                 unsigned flags LANEWISE_DEFAULT(0));
hipError_t hipGraphAddEmptyNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                size_t numDependencies);
hipError_t hipGraphAddKernelNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                 size_t numDependencies, const hipKernelNodeParams *params);
hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams *params);
hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                           const hipKernelNodeParams *params);
hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams *params);
hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t node, hipLaunchAttributeID attr,
                                          const hipLaunchAttributeValue *value);
hipError_t hipGraphAddMemcpyNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                 size_t numDependencies, const hipMemcpy3DParms *params);
hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms *params);
hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms *params);
hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                           const hipMemcpy3DParms *params);
hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                   size_t numDependencies, void *dst, const void *src, size_t count,
                                   hipMemcpyKind kind);
hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void *dst, const void *src, size_t count,
                                         hipMemcpyKind kind);
hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t executable, hipGraphNode_t node, void *dst, const void *src,
                                             size_t count, hipMemcpyKind kind);
hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                         size_t numDependencies, const void *symbol, const void *src, size_t count,
                                         size_t offset LANEWISE_DEFAULT(0),
                                         hipMemcpyKind kind LANEWISE_DEFAULT(hipMemcpyHostToDevice));
hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, const void *symbol, const void *src, size_t count,
                                               size_t offset LANEWISE_DEFAULT(0),
                                               hipMemcpyKind kind LANEWISE_DEFAULT(hipMemcpyHostToDevice));
hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t executable, hipGraphNode_t node, const void *symbol,
                                                   const void *src, size_t count, size_t offset LANEWISE_DEFAULT(0),
                                                   hipMemcpyKind kind LANEWISE_DEFAULT(hipMemcpyHostToDevice));
hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                           size_t numDependencies, void *dst, const void *symbol, size_t count,
                                           size_t offset LANEWISE_DEFAULT(0),
                                           hipMemcpyKind kind LANEWISE_DEFAULT(hipMemcpyDeviceToHost));
hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void *dst, const void *symbol, size_t count,
                                                 size_t offset LANEWISE_DEFAULT(0),
                                                 hipMemcpyKind kind LANEWISE_DEFAULT(hipMemcpyDeviceToHost));
hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t executable, hipGraphNode_t node, void *dst,
                                                     const void *symbol, size_t count,
                                                     size_t offset LANEWISE_DEFAULT(0),
                                                     hipMemcpyKind kind LANEWISE_DEFAULT(hipMemcpyDeviceToHost));
hipError_t hipGraphAddMemsetNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                 size_t numDependencies, const hipMemsetParams *params);
hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams *params);
hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams *params);
hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                           const hipMemsetParams *params);
hipError_t hipGraphAddHostNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                               size_t numDependencies, const hipHostNodeParams *params);
hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams *params);
hipError_t hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams *params);
hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                         const hipHostNodeParams *params);
hipError_t hipGraphAddChildGraphNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                     size_t numDependencies, hipGraph_t childGraph);
hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node, hipGraph_t childGraph);
hipError_t hipGraphAddEventRecordNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                      size_t numDependencies, hipEvent_t event);
hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event);
hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t executable, hipGraphNode_t node, hipEvent_t event);
hipError_t hipGraphAddEventWaitNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                    size_t numDependencies, hipEvent_t event);
hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event);
hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t executable, hipGraphNode_t node, hipEvent_t event);
hipError_t hipGraphAddMemAllocNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                   size_t numDependencies, hipMemAllocNodeParams *params);
hipError_t hipGraphAddMemFreeNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                  size_t numDependencies, void *dptr);
hipError_t hipGraphNodeSetEnabled(hipGraphExec_t executable, hipGraphNode_t node, unsigned isEnabled);
hipError_t hipGraphNodeGetEnabled(hipGraphExec_t executable, hipGraphNode_t node, unsigned *isEnabled);
hipError_t hipDeviceGetGraphMemAttribute(int device, hipGraphMemAttributeType attr, void *value);
hipError_t hipDeviceSetGraphMemAttribute(int device, hipGraphMemAttributeType attr, void *value);
hipError_t hipDeviceGraphMemTrim(int device);
hipError_t hipGraphConditionalHandleCreate(hipGraphConditionalHandle *handle, hipGraph_t graph,
                                           unsigned value LANEWISE_DEFAULT(0), unsigned flags LANEWISE_DEFAULT(0));
hipError_t hipGraphAddConditionalNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                      size_t numDependencies, hipConditionalNodeParams *params);
hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t *handle, void *devPtr);
hipError_t hipIpcOpenMemHandle(void **devPtr, hipIpcMemHandle_t handle, unsigned flags);
hipError_t hipIpcCloseMemHandle(void *devPtr);
hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t *handle, hipEvent_t event);
hipError_t hipIpcOpenEventHandle(hipEvent_t *event, hipIpcEventHandle_t handle);
hipError_t hipCreateTextureObject(hipTextureObject_t *object, const hipResourceDesc *resDesc,
                                  const hipTextureDesc *texDesc, const struct hipResourceViewDesc *resViewDesc);
hipError_t hipDestroyTextureObject(hipTextureObject_t object);
hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc *resDesc, hipTextureObject_t object);
hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc *texDesc, hipTextureObject_t object);
hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *object, const hipResourceDesc *resDesc);
hipError_t hipDestroySurfaceObject(hipSurfaceObject_t object);
hipError_t hipGetDriverEntryPoint(const char *symbol, void **funcPtr, unsigned long long flags,
                                  hipDriverEntryPointQueryResult *driverStatus LANEWISE_DEFAULT(0));
hipError_t hipGetDriverEntryPointByVersion(const char *symbol, void **funcPtr, unsigned hipVersion,
                                           unsigned long long flags,
                                           hipDriverEntryPointQueryResult *driverStatus LANEWISE_DEFAULT(0));

#ifdef __cplusplus
}

template <class Value> static inline hipError_t hipMalloc(Value **devPtr, size_t size) {
  return hipMalloc((void **)devPtr, size);
}

template <class Value>
static inline hipError_t hipMallocPitch(Value **devPtr, size_t *pitch, size_t width, size_t height) {
  return hipMallocPitch((void **)devPtr, pitch, width, height);
}

template <class Value>
static inline hipError_t hipMallocManaged(Value **devPtr, size_t size, unsigned flags = hipMemAttachGlobal) {
  return hipMallocManaged((void **)devPtr, size, flags);
}

template <class Value> static inline hipError_t hipMallocHost(Value **ptr, size_t size) {
  return hipMallocHost((void **)ptr, size);
}

template <class Value> static inline hipError_t hipHostAlloc(Value **ptr, size_t size, unsigned flags) {
  return hipHostAlloc((void **)ptr, size, flags);
}

template <class Value> static inline hipError_t hipMallocHost(Value **ptr, size_t size, unsigned flags) {
  return hipHostAlloc((void **)ptr, size, flags);
}

template <class Value> static inline hipError_t hipHostGetDevicePointer(Value **devPtr, void *ptr, unsigned flags) {
  return hipHostGetDevicePointer((void **)devPtr, ptr, flags);
}

static inline hipError_t hipMemPrefetchAsync(const void *devPtr, size_t count, hipMemLocation location, unsigned flags,
                                             hipStream_t stream = 0) {
  return hipMemPrefetchAsync_v2(devPtr, count, location, flags, stream);
}

static inline hipError_t hipMemAdvise(const void *devPtr, size_t count, hipMemoryAdvise advice,
                                      hipMemLocation location) {
  return hipMemAdvise_v2(devPtr, count, advice, location);
}

template <class Value> static inline hipError_t hipMallocAsync(Value **devPtr, size_t size, hipStream_t stream) {
  return hipMallocAsync((void **)devPtr, size, stream);
}

template <class Value>
static inline hipError_t hipMallocFromPoolAsync(Value **devPtr, size_t size, hipMemPool_t memPool, hipStream_t stream) {
  return hipMallocFromPoolAsync((void **)devPtr, size, memPool, stream);
}

template <class Value>
static inline hipError_t hipMallocAsync(Value **devPtr, size_t size, hipMemPool_t memPool, hipStream_t stream) {
  return hipMallocFromPoolAsync((void **)devPtr, size, memPool, stream);
}

template <class Value>
static inline hipError_t hipMemcpyToSymbol(const Value &symbol, const void *src, size_t count, size_t offset = 0,
                                           hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipMemcpyToSymbol((const void *)&symbol, src, count, offset, kind);
}

template <class Value>
static inline hipError_t hipMemcpyToSymbolAsync(const Value &symbol, const void *src, size_t count, size_t offset = 0,
                                                hipMemcpyKind kind = hipMemcpyHostToDevice, hipStream_t stream = 0) {
  return hipMemcpyToSymbolAsync((const void *)&symbol, src, count, offset, kind, stream);
}

template <class Value>
static inline hipError_t hipMemcpyFromSymbol(void *dst, const Value &symbol, size_t count, size_t offset = 0,
                                             hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipMemcpyFromSymbol(dst, (const void *)&symbol, count, offset, kind);
}

template <class Value>
static inline hipError_t hipMemcpyFromSymbolAsync(void *dst, const Value &symbol, size_t count, size_t offset = 0,
                                                  hipMemcpyKind kind = hipMemcpyDeviceToHost, hipStream_t stream = 0) {
  return hipMemcpyFromSymbolAsync(dst, (const void *)&symbol, count, offset, kind, stream);
}

template <class Value> static inline hipError_t hipGetSymbolAddress(void **devPtr, const Value &symbol) {
  return hipGetSymbolAddress(devPtr, (const void *)&symbol);
}

template <class Value> static inline hipError_t hipGetSymbolSize(size_t *size, const Value &symbol) {
  return hipGetSymbolSize(size, (const void *)&symbol);
}

static inline hipError_t hipEventCreate(hipEvent_t *event, unsigned flags) {
  return hipEventCreateWithFlags(event, flags);
}

template <class Value>
static inline hipError_t hipLaunchKernel(Value *func, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem = 0,
                                         hipStream_t stream = 0) {
  return hipLaunchKernel((const void *)func, gridDim, blockDim, args, sharedMem, stream);
}

template <class Value>
static inline hipError_t hipLaunchCooperativeKernel(Value *func, dim3 gridDim, dim3 blockDim, void **args,
                                                    size_t sharedMem = 0, hipStream_t stream = 0) {
  return hipLaunchCooperativeKernel((const void *)func, gridDim, blockDim, args, sharedMem, stream);
}

template <class Value>
static inline hipError_t hipLaunchKernelExC(const hipLaunchConfig_t *config, Value *func, void **args) {
  return hipLaunchKernelExC(config, (const void *)func, args);
}

template <class Value> static inline hipError_t hipFuncGetAttributes(hipFuncAttributes *attr, Value *func) {
  return hipFuncGetAttributes(attr, (const void *)func);
}

template <class Value> static inline hipError_t hipFuncSetAttribute(Value *func, hipFuncAttribute attr, int value) {
  return hipFuncSetAttribute((const void *)func, attr, value);
}

template <class Value> static inline hipError_t hipFuncSetCacheConfig(Value *func, hipFuncCache cacheConfig) {
  return hipFuncSetCacheConfig((const void *)func, cacheConfig);
}

template <class Value> static inline hipError_t hipFuncSetSharedMemConfig(Value *func, hipSharedMemConfig config) {
  return hipFuncSetSharedMemConfig((const void *)func, config);
}

template <class Value>
static inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *numBlocks, Value *func, int blockSize,
                                                                      size_t dynamicSMemSize) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, (const void *)func, blockSize, dynamicSMemSize);
}

template <class Value>
static inline hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *numBlocks, Value *func,
                                                                               int blockSize, size_t dynamicSMemSize,
                                                                               unsigned flags) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, (const void *)func, blockSize,
                                                               dynamicSMemSize, flags);
}

template <class Value>
static inline hipError_t hipOccupancyMaxActiveClusters(int *numClusters, Value *func,
                                                       const hipLaunchConfig_t *launchConfig) {
  return hipOccupancyMaxActiveClusters(numClusters, (const void *)func, launchConfig);
}

template <class Value>
static inline hipError_t hipOccupancyMaxPotentialClusterSize(int *clusterSize, Value *func,
                                                             const hipLaunchConfig_t *launchConfig) {
  return hipOccupancyMaxPotentialClusterSize(clusterSize, (const void *)func, launchConfig);
}

template <class Value>
static inline hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t *dynamicSmemSize, Value *func, int numBlocks,
                                                                  int blockSize) {
  return hipOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize, (const void *)func, numBlocks, blockSize);
}

static inline hipError_t hipGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph, hipGraphNode_t *errorNode,
                                             char *log, size_t logSize) {
  return hipGraphInstantiateWithLog(executable, graph, errorNode, log, logSize);
}

static inline hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph, hipGraphNode_t *errorNode,
                                            hipGraphExecUpdateResult *updateResult) {
  return hipGraphExecUpdateWithResult(executable, graph, errorNode, updateResult);
}

static inline hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from, const hipGraphNode_t *to,
                                                 const struct hipGraphEdgeData *edgeData, size_t count) {
  return hipGraphAddDependencies_v2(graph, from, to, edgeData, count);
}

static inline hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                                    const hipGraphNode_t *to, const struct hipGraphEdgeData *edgeData,
                                                    size_t count) {
  return hipGraphRemoveDependencies_v2(graph, from, to, edgeData, count);
}

static inline hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t *from, hipGraphNode_t *to,
                                          const struct hipGraphEdgeData *edgeData, size_t *count) {
  return hipGraphGetEdges_v2(graph, from, to, edgeData, count);
}

static inline hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t *nodes,
                                                     const struct hipGraphEdgeData *edgeData, size_t *count) {
  return hipGraphNodeGetDependencies_v2(node, nodes, edgeData, count);
}

static inline hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t *nodes,
                                                       const struct hipGraphEdgeData *edgeData, size_t *count) {
  return hipGraphNodeGetDependentNodes_v2(node, nodes, edgeData, count);
}

static inline hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status,
                                                 unsigned long long *id, hipGraph_t *graph,
                                                 const hipGraphNode_t **dependencies,
                                                 const struct hipGraphEdgeData *edgeData, size_t *count) {
  return hipStreamGetCaptureInfo_v3(stream, status, id, graph, dependencies, edgeData, count);
}

static inline hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t *dependencies,
                                                            const struct hipGraphEdgeData *edgeData, size_t count,
                                                            unsigned flags = 0) {
  return hipStreamUpdateCaptureDependencies_v2(stream, dependencies, edgeData, count, flags);
}

template <class Value>
static inline hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t *node, hipGraph_t graph,
                                                       const hipGraphNode_t *dependencies, size_t numDependencies,
                                                       const Value &symbol, const void *src, size_t count,
                                                       size_t offset = 0, hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipGraphAddMemcpyNodeToSymbol(node, graph, dependencies, numDependencies, (const void *)&symbol, src, count,
                                       offset, kind);
}

template <class Value>
static inline hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, const Value &symbol, const void *src,
                                                             size_t count, size_t offset = 0,
                                                             hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipGraphMemcpyNodeSetParamsToSymbol(node, (const void *)&symbol, src, count, offset, kind);
}

template <class Value>
static inline hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t executable, hipGraphNode_t node,
                                                                 const Value &symbol, const void *src, size_t count,
                                                                 size_t offset = 0,
                                                                 hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipGraphExecMemcpyNodeSetParamsToSymbol(executable, node, (const void *)&symbol, src, count, offset, kind);
}

template <class Value>
static inline hipError_t
hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                                size_t numDependencies, void *dst, const Value &symbol, size_t count, size_t offset = 0,
                                hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipGraphAddMemcpyNodeFromSymbol(node, graph, dependencies, numDependencies, dst, (const void *)&symbol, count,
                                         offset, kind);
}

template <class Value>
static inline hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void *dst, const Value &symbol,
                                                               size_t count, size_t offset = 0,
                                                               hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipGraphMemcpyNodeSetParamsFromSymbol(node, dst, (const void *)&symbol, count, offset, kind);
}

template <class Value>
static inline hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t executable, hipGraphNode_t node,
                                                                   void *dst, const Value &symbol, size_t count,
                                                                   size_t offset = 0,
                                                                   hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipGraphExecMemcpyNodeSetParamsFromSymbol(executable, node, dst, (const void *)&symbol, count, offset, kind);
}

template <class Value>
static inline hipError_t hipIpcOpenMemHandle(Value **devPtr, hipIpcMemHandle_t handle, unsigned flags) {
  return hipIpcOpenMemHandle((void **)devPtr, handle, flags);
}

#endif
