// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

#define cudaHostAllocDefault 0
#define cudaHostAllocPortable 1
#define cudaHostAllocMapped 2
#define cudaHostAllocWriteCombined 4
#define cudaHostRegisterDefault 0
#define cudaHostRegisterPortable 1
#define cudaHostRegisterMapped 2
#define cudaHostRegisterIoMemory 4
#define cudaHostRegisterReadOnly 8
#define cudaMemAttachGlobal 1
#define cudaMemAttachHost 2
#define cudaMemAttachSingle 4
#define cudaPeerAccessDefault 0
#define cudaStreamDefault 0
#define cudaStreamNonBlocking 1
#define cudaEventDefault 0
#define cudaEventBlockingSync 1
#define cudaEventDisableTiming 2
#define cudaEventInterprocess 4
#define cudaEventRecordDefault 0
#define cudaEventRecordExternal 1
#define cudaEventWaitDefault 0
#define cudaEventWaitExternal 1
#define cudaDeviceScheduleAuto 0
#define cudaDeviceScheduleSpin 1
#define cudaDeviceScheduleYield 2
#define cudaDeviceScheduleBlockingSync 4
#define cudaDeviceBlockingSync 4
#define cudaDeviceScheduleMask 7
#define cudaDeviceMapHost 8
#define cudaDeviceLmemResizeToMax 16
#define cudaArrayDefault 0
#define cudaArrayLayered 1
#define cudaArraySurfaceLoadStore 2
#define cudaArrayCubemap 4
#define cudaArrayTextureGather 8
#define cudaOccupancyDefault 0
#define cudaOccupancyDisableCachingOverride 1
#define cudaCpuDeviceId (-1)
#define cudaInvalidDeviceId (-2)
#define cudaGraphInstantiateFlagAutoFreeOnLaunch 1
#define cudaGraphInstantiateFlagUpload 2
#define cudaGraphInstantiateFlagDeviceLaunch 4
#define cudaGraphInstantiateFlagUseNodePriority 8
#define cudaGraphDebugDotFlagsVerbose 1
#define cudaGraphDebugDotFlagsKernelNodeParams 4
#define cudaGraphDebugDotFlagsMemcpyNodeParams 8
#define cudaGraphDebugDotFlagsMemsetNodeParams 16
#define cudaStreamAddCaptureDependencies 0
#define cudaStreamSetCaptureDependencies 1
#define cudaGraphCondAssignDefault 1
#define cudaIpcMemLazyEnablePeerAccess 1
#define CUDA_IPC_HANDLE_SIZE 64
#define cudaEnableDefault 0
#define cudaEnableLegacyStream 1
#define cudaEnablePerThreadDefaultStream 2

#if defined(__LANEWISE_HIP__) && defined(__LANEWISE_TOOLKIT__)
#include "hip-runtime.h"
typedef hipError_t cudaError, cudaError_t;
constexpr hipError_t cudaSuccess = hipSuccess;
constexpr hipError_t cudaErrorInvalidValue = hipErrorInvalidValue;
constexpr hipError_t cudaErrorMemoryAllocation = hipErrorMemoryAllocation;
constexpr hipError_t cudaErrorInitializationError = hipErrorInitializationError;
constexpr hipError_t cudaErrorCudartUnloading = hipErrorCudartUnloading;
constexpr hipError_t cudaErrorProfilerDisabled = hipErrorProfilerDisabled;
constexpr hipError_t cudaErrorProfilerNotInitialized = hipErrorProfilerNotInitialized;
constexpr hipError_t cudaErrorProfilerAlreadyStarted = hipErrorProfilerAlreadyStarted;
constexpr hipError_t cudaErrorProfilerAlreadyStopped = hipErrorProfilerAlreadyStopped;
constexpr hipError_t cudaErrorInvalidConfiguration = hipErrorInvalidConfiguration;
constexpr hipError_t cudaErrorInvalidPitchValue = hipErrorInvalidPitchValue;
constexpr hipError_t cudaErrorInvalidSymbol = hipErrorInvalidSymbol;
constexpr hipError_t cudaErrorInvalidHostPointer = hipErrorInvalidHostPointer;
constexpr hipError_t cudaErrorInvalidDevicePointer = hipErrorInvalidDevicePointer;
constexpr hipError_t cudaErrorInvalidTexture = hipErrorInvalidTexture;
constexpr hipError_t cudaErrorInvalidTextureBinding = hipErrorInvalidTextureBinding;
constexpr hipError_t cudaErrorInvalidChannelDescriptor = hipErrorInvalidChannelDescriptor;
constexpr hipError_t cudaErrorInvalidMemcpyDirection = hipErrorInvalidMemcpyDirection;
constexpr hipError_t cudaErrorAddressOfConstant = hipErrorAddressOfConstant;
constexpr hipError_t cudaErrorTextureFetchFailed = hipErrorTextureFetchFailed;
constexpr hipError_t cudaErrorTextureNotBound = hipErrorTextureNotBound;
constexpr hipError_t cudaErrorSynchronizationError = hipErrorSynchronizationError;
constexpr hipError_t cudaErrorInvalidFilterSetting = hipErrorInvalidFilterSetting;
constexpr hipError_t cudaErrorInvalidNormSetting = hipErrorInvalidNormSetting;
constexpr hipError_t cudaErrorMixedDeviceExecution = hipErrorMixedDeviceExecution;
constexpr hipError_t cudaErrorNotYetImplemented = hipErrorNotYetImplemented;
constexpr hipError_t cudaErrorMemoryValueTooLarge = hipErrorMemoryValueTooLarge;
constexpr hipError_t cudaErrorStubLibrary = hipErrorStubLibrary;
constexpr hipError_t cudaErrorInsufficientDriver = hipErrorInsufficientDriver;
constexpr hipError_t cudaErrorCallRequiresNewerDriver = hipErrorCallRequiresNewerDriver;
constexpr hipError_t cudaErrorInvalidSurface = hipErrorInvalidSurface;
constexpr hipError_t cudaErrorDuplicateVariableName = hipErrorDuplicateVariableName;
constexpr hipError_t cudaErrorDuplicateTextureName = hipErrorDuplicateTextureName;
constexpr hipError_t cudaErrorDuplicateSurfaceName = hipErrorDuplicateSurfaceName;
constexpr hipError_t cudaErrorDevicesUnavailable = hipErrorDevicesUnavailable;
constexpr hipError_t cudaErrorIncompatibleDriverContext = hipErrorIncompatibleDriverContext;
constexpr hipError_t cudaErrorMissingConfiguration = hipErrorMissingConfiguration;
constexpr hipError_t cudaErrorPriorLaunchFailure = hipErrorPriorLaunchFailure;
constexpr hipError_t cudaErrorLaunchMaxDepthExceeded = hipErrorLaunchMaxDepthExceeded;
constexpr hipError_t cudaErrorLaunchFileScopedTex = hipErrorLaunchFileScopedTex;
constexpr hipError_t cudaErrorLaunchFileScopedSurf = hipErrorLaunchFileScopedSurf;
constexpr hipError_t cudaErrorSyncDepthExceeded = hipErrorSyncDepthExceeded;
constexpr hipError_t cudaErrorLaunchPendingCountExceeded = hipErrorLaunchPendingCountExceeded;
constexpr hipError_t cudaErrorInvalidDeviceFunction = hipErrorInvalidDeviceFunction;
constexpr hipError_t cudaErrorNoDevice = hipErrorNoDevice;
constexpr hipError_t cudaErrorInvalidDevice = hipErrorInvalidDevice;
constexpr hipError_t cudaErrorDeviceNotLicensed = hipErrorDeviceNotLicensed;
constexpr hipError_t cudaErrorSoftwareValidityNotEstablished = hipErrorSoftwareValidityNotEstablished;
constexpr hipError_t cudaErrorStartupFailure = hipErrorStartupFailure;
constexpr hipError_t cudaErrorInvalidKernelImage = hipErrorInvalidKernelImage;
constexpr hipError_t cudaErrorDeviceUninitialized = hipErrorDeviceUninitialized;
constexpr hipError_t cudaErrorMapBufferObjectFailed = hipErrorMapBufferObjectFailed;
constexpr hipError_t cudaErrorUnmapBufferObjectFailed = hipErrorUnmapBufferObjectFailed;
constexpr hipError_t cudaErrorArrayIsMapped = hipErrorArrayIsMapped;
constexpr hipError_t cudaErrorAlreadyMapped = hipErrorAlreadyMapped;
constexpr hipError_t cudaErrorNoKernelImageForDevice = hipErrorNoKernelImageForDevice;
constexpr hipError_t cudaErrorAlreadyAcquired = hipErrorAlreadyAcquired;
constexpr hipError_t cudaErrorNotMapped = hipErrorNotMapped;
constexpr hipError_t cudaErrorNotMappedAsArray = hipErrorNotMappedAsArray;
constexpr hipError_t cudaErrorNotMappedAsPointer = hipErrorNotMappedAsPointer;
constexpr hipError_t cudaErrorECCUncorrectable = hipErrorECCUncorrectable;
constexpr hipError_t cudaErrorUnsupportedLimit = hipErrorUnsupportedLimit;
constexpr hipError_t cudaErrorDeviceAlreadyInUse = hipErrorDeviceAlreadyInUse;
constexpr hipError_t cudaErrorPeerAccessUnsupported = hipErrorPeerAccessUnsupported;
constexpr hipError_t cudaErrorInvalidPtx = hipErrorInvalidPtx;
constexpr hipError_t cudaErrorInvalidGraphicsContext = hipErrorInvalidGraphicsContext;
constexpr hipError_t cudaErrorNvlinkUncorrectable = hipErrorNvlinkUncorrectable;
constexpr hipError_t cudaErrorJitCompilerNotFound = hipErrorJitCompilerNotFound;
constexpr hipError_t cudaErrorUnsupportedPtxVersion = hipErrorUnsupportedPtxVersion;
constexpr hipError_t cudaErrorJitCompilationDisabled = hipErrorJitCompilationDisabled;
constexpr hipError_t cudaErrorUnsupportedExecAffinity = hipErrorUnsupportedExecAffinity;
constexpr hipError_t cudaErrorUnsupportedDevSideSync = hipErrorUnsupportedDevSideSync;
constexpr hipError_t cudaErrorContained = hipErrorContained;
constexpr hipError_t cudaErrorInvalidSource = hipErrorInvalidSource;
constexpr hipError_t cudaErrorFileNotFound = hipErrorFileNotFound;
constexpr hipError_t cudaErrorSharedObjectSymbolNotFound = hipErrorSharedObjectSymbolNotFound;
constexpr hipError_t cudaErrorSharedObjectInitFailed = hipErrorSharedObjectInitFailed;
constexpr hipError_t cudaErrorOperatingSystem = hipErrorOperatingSystem;
constexpr hipError_t cudaErrorInvalidResourceHandle = hipErrorInvalidResourceHandle;
constexpr hipError_t cudaErrorIllegalState = hipErrorIllegalState;
constexpr hipError_t cudaErrorLossyQuery = hipErrorLossyQuery;
constexpr hipError_t cudaErrorSymbolNotFound = hipErrorSymbolNotFound;
constexpr hipError_t cudaErrorNotReady = hipErrorNotReady;
constexpr hipError_t cudaErrorIllegalAddress = hipErrorIllegalAddress;
constexpr hipError_t cudaErrorLaunchOutOfResources = hipErrorLaunchOutOfResources;
constexpr hipError_t cudaErrorLaunchTimeout = hipErrorLaunchTimeout;
constexpr hipError_t cudaErrorLaunchIncompatibleTexturing = hipErrorLaunchIncompatibleTexturing;
constexpr hipError_t cudaErrorPeerAccessAlreadyEnabled = hipErrorPeerAccessAlreadyEnabled;
constexpr hipError_t cudaErrorPeerAccessNotEnabled = hipErrorPeerAccessNotEnabled;
constexpr hipError_t cudaErrorSetOnActiveProcess = hipErrorSetOnActiveProcess;
constexpr hipError_t cudaErrorContextIsDestroyed = hipErrorContextIsDestroyed;
constexpr hipError_t cudaErrorAssert = hipErrorAssert;
constexpr hipError_t cudaErrorTooManyPeers = hipErrorTooManyPeers;
constexpr hipError_t cudaErrorHostMemoryAlreadyRegistered = hipErrorHostMemoryAlreadyRegistered;
constexpr hipError_t cudaErrorHostMemoryNotRegistered = hipErrorHostMemoryNotRegistered;
constexpr hipError_t cudaErrorHardwareStackError = hipErrorHardwareStackError;
constexpr hipError_t cudaErrorIllegalInstruction = hipErrorIllegalInstruction;
constexpr hipError_t cudaErrorMisalignedAddress = hipErrorMisalignedAddress;
constexpr hipError_t cudaErrorInvalidAddressSpace = hipErrorInvalidAddressSpace;
constexpr hipError_t cudaErrorInvalidPc = hipErrorInvalidPc;
constexpr hipError_t cudaErrorLaunchFailure = hipErrorLaunchFailure;
constexpr hipError_t cudaErrorCooperativeLaunchTooLarge = hipErrorCooperativeLaunchTooLarge;
constexpr hipError_t cudaErrorTensorMemoryLeak = hipErrorTensorMemoryLeak;
constexpr hipError_t cudaErrorNotPermitted = hipErrorNotPermitted;
constexpr hipError_t cudaErrorNotSupported = hipErrorNotSupported;
constexpr hipError_t cudaErrorSystemNotReady = hipErrorSystemNotReady;
constexpr hipError_t cudaErrorSystemDriverMismatch = hipErrorSystemDriverMismatch;
constexpr hipError_t cudaErrorCompatNotSupportedOnDevice = hipErrorCompatNotSupportedOnDevice;
constexpr hipError_t cudaErrorMpsConnectionFailed = hipErrorMpsConnectionFailed;
constexpr hipError_t cudaErrorMpsRpcFailure = hipErrorMpsRpcFailure;
constexpr hipError_t cudaErrorMpsServerNotReady = hipErrorMpsServerNotReady;
constexpr hipError_t cudaErrorMpsMaxClientsReached = hipErrorMpsMaxClientsReached;
constexpr hipError_t cudaErrorMpsMaxConnectionsReached = hipErrorMpsMaxConnectionsReached;
constexpr hipError_t cudaErrorMpsClientTerminated = hipErrorMpsClientTerminated;
constexpr hipError_t cudaErrorCdpNotSupported = hipErrorCdpNotSupported;
constexpr hipError_t cudaErrorCdpVersionMismatch = hipErrorCdpVersionMismatch;
constexpr hipError_t cudaErrorStreamCaptureUnsupported = hipErrorStreamCaptureUnsupported;
constexpr hipError_t cudaErrorStreamCaptureInvalidated = hipErrorStreamCaptureInvalidated;
constexpr hipError_t cudaErrorStreamCaptureMerge = hipErrorStreamCaptureMerge;
constexpr hipError_t cudaErrorStreamCaptureUnmatched = hipErrorStreamCaptureUnmatched;
constexpr hipError_t cudaErrorStreamCaptureUnjoined = hipErrorStreamCaptureUnjoined;
constexpr hipError_t cudaErrorStreamCaptureIsolation = hipErrorStreamCaptureIsolation;
constexpr hipError_t cudaErrorStreamCaptureImplicit = hipErrorStreamCaptureImplicit;
constexpr hipError_t cudaErrorCapturedEvent = hipErrorCapturedEvent;
constexpr hipError_t cudaErrorStreamCaptureWrongThread = hipErrorStreamCaptureWrongThread;
constexpr hipError_t cudaErrorTimeout = hipErrorTimeout;
constexpr hipError_t cudaErrorGraphExecUpdateFailure = hipErrorGraphExecUpdateFailure;
constexpr hipError_t cudaErrorExternalDevice = hipErrorExternalDevice;
constexpr hipError_t cudaErrorInvalidClusterSize = hipErrorInvalidClusterSize;
constexpr hipError_t cudaErrorFunctionNotLoaded = hipErrorFunctionNotLoaded;
constexpr hipError_t cudaErrorInvalidResourceType = hipErrorInvalidResourceType;
constexpr hipError_t cudaErrorInvalidResourceConfiguration = hipErrorInvalidResourceConfiguration;
constexpr hipError_t cudaErrorUnknown = hipErrorUnknown;
constexpr hipError_t cudaErrorApiFailureBase = hipErrorApiFailureBase;
#else
typedef enum cudaError {
  cudaSuccess = 0,
  cudaErrorInvalidValue = 1,
  cudaErrorMemoryAllocation = 2,
  cudaErrorInitializationError = 3,
  cudaErrorCudartUnloading = 4,
  cudaErrorProfilerDisabled = 5,
  cudaErrorProfilerNotInitialized = 6,
  cudaErrorProfilerAlreadyStarted = 7,
  cudaErrorProfilerAlreadyStopped = 8,
  cudaErrorInvalidConfiguration = 9,
  cudaErrorInvalidPitchValue = 12,
  cudaErrorInvalidSymbol = 13,
  cudaErrorInvalidHostPointer = 16,
  cudaErrorInvalidDevicePointer = 17,
  cudaErrorInvalidTexture = 18,
  cudaErrorInvalidTextureBinding = 19,
  cudaErrorInvalidChannelDescriptor = 20,
  cudaErrorInvalidMemcpyDirection = 21,
  cudaErrorAddressOfConstant = 22,
  cudaErrorTextureFetchFailed = 23,
  cudaErrorTextureNotBound = 24,
  cudaErrorSynchronizationError = 25,
  cudaErrorInvalidFilterSetting = 26,
  cudaErrorInvalidNormSetting = 27,
  cudaErrorMixedDeviceExecution = 28,
  cudaErrorNotYetImplemented = 31,
  cudaErrorMemoryValueTooLarge = 32,
  cudaErrorStubLibrary = 34,
  cudaErrorInsufficientDriver = 35,
  cudaErrorCallRequiresNewerDriver = 36,
  cudaErrorInvalidSurface = 37,
  cudaErrorDuplicateVariableName = 43,
  cudaErrorDuplicateTextureName = 44,
  cudaErrorDuplicateSurfaceName = 45,
  cudaErrorDevicesUnavailable = 46,
  cudaErrorIncompatibleDriverContext = 49,
  cudaErrorMissingConfiguration = 52,
  cudaErrorPriorLaunchFailure = 53,
  cudaErrorLaunchMaxDepthExceeded = 65,
  cudaErrorLaunchFileScopedTex = 66,
  cudaErrorLaunchFileScopedSurf = 67,
  cudaErrorSyncDepthExceeded = 68,
  cudaErrorLaunchPendingCountExceeded = 69,
  cudaErrorInvalidDeviceFunction = 98,
  cudaErrorNoDevice = 100,
  cudaErrorInvalidDevice = 101,
  cudaErrorDeviceNotLicensed = 102,
  cudaErrorSoftwareValidityNotEstablished = 103,
  cudaErrorStartupFailure = 127,
  cudaErrorInvalidKernelImage = 200,
  cudaErrorDeviceUninitialized = 201,
  cudaErrorMapBufferObjectFailed = 205,
  cudaErrorUnmapBufferObjectFailed = 206,
  cudaErrorArrayIsMapped = 207,
  cudaErrorAlreadyMapped = 208,
  cudaErrorNoKernelImageForDevice = 209,
  cudaErrorAlreadyAcquired = 210,
  cudaErrorNotMapped = 211,
  cudaErrorNotMappedAsArray = 212,
  cudaErrorNotMappedAsPointer = 213,
  cudaErrorECCUncorrectable = 214,
  cudaErrorUnsupportedLimit = 215,
  cudaErrorDeviceAlreadyInUse = 216,
  cudaErrorPeerAccessUnsupported = 217,
  cudaErrorInvalidPtx = 218,
  cudaErrorInvalidGraphicsContext = 219,
  cudaErrorNvlinkUncorrectable = 220,
  cudaErrorJitCompilerNotFound = 221,
  cudaErrorUnsupportedPtxVersion = 222,
  cudaErrorJitCompilationDisabled = 223,
  cudaErrorUnsupportedExecAffinity = 224,
  cudaErrorUnsupportedDevSideSync = 225,
  cudaErrorContained = 226,
  cudaErrorInvalidSource = 300,
  cudaErrorFileNotFound = 301,
  cudaErrorSharedObjectSymbolNotFound = 302,
  cudaErrorSharedObjectInitFailed = 303,
  cudaErrorOperatingSystem = 304,
  cudaErrorInvalidResourceHandle = 400,
  cudaErrorIllegalState = 401,
  cudaErrorLossyQuery = 402,
  cudaErrorSymbolNotFound = 500,
  cudaErrorNotReady = 600,
  cudaErrorIllegalAddress = 700,
  cudaErrorLaunchOutOfResources = 701,
  cudaErrorLaunchTimeout = 702,
  cudaErrorLaunchIncompatibleTexturing = 703,
  cudaErrorPeerAccessAlreadyEnabled = 704,
  cudaErrorPeerAccessNotEnabled = 705,
  cudaErrorSetOnActiveProcess = 708,
  cudaErrorContextIsDestroyed = 709,
  cudaErrorAssert = 710,
  cudaErrorTooManyPeers = 711,
  cudaErrorHostMemoryAlreadyRegistered = 712,
  cudaErrorHostMemoryNotRegistered = 713,
  cudaErrorHardwareStackError = 714,
  cudaErrorIllegalInstruction = 715,
  cudaErrorMisalignedAddress = 716,
  cudaErrorInvalidAddressSpace = 717,
  cudaErrorInvalidPc = 718,
  cudaErrorLaunchFailure = 719,
  cudaErrorCooperativeLaunchTooLarge = 720,
  cudaErrorTensorMemoryLeak = 721,
  cudaErrorNotPermitted = 800,
  cudaErrorNotSupported = 801,
  cudaErrorSystemNotReady = 802,
  cudaErrorSystemDriverMismatch = 803,
  cudaErrorCompatNotSupportedOnDevice = 804,
  cudaErrorMpsConnectionFailed = 805,
  cudaErrorMpsRpcFailure = 806,
  cudaErrorMpsServerNotReady = 807,
  cudaErrorMpsMaxClientsReached = 808,
  cudaErrorMpsMaxConnectionsReached = 809,
  cudaErrorMpsClientTerminated = 810,
  cudaErrorCdpNotSupported = 811,
  cudaErrorCdpVersionMismatch = 812,
  cudaErrorStreamCaptureUnsupported = 900,
  cudaErrorStreamCaptureInvalidated = 901,
  cudaErrorStreamCaptureMerge = 902,
  cudaErrorStreamCaptureUnmatched = 903,
  cudaErrorStreamCaptureUnjoined = 904,
  cudaErrorStreamCaptureIsolation = 905,
  cudaErrorStreamCaptureImplicit = 906,
  cudaErrorCapturedEvent = 907,
  cudaErrorStreamCaptureWrongThread = 908,
  cudaErrorTimeout = 909,
  cudaErrorGraphExecUpdateFailure = 910,
  cudaErrorExternalDevice = 911,
  cudaErrorInvalidClusterSize = 912,
  cudaErrorFunctionNotLoaded = 913,
  cudaErrorInvalidResourceType = 914,
  cudaErrorInvalidResourceConfiguration = 915,
  cudaErrorUnknown = 999,
  cudaErrorApiFailureBase = 10000,
} cudaError_t;
#endif

typedef struct cudaUUID_t {
  char bytes[16];
} cudaUUID_t;

typedef struct cudaDeviceProp {
  char name[256];
  cudaUUID_t uuid;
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
} cudaDeviceProp;

typedef enum cudaDeviceAttr {
  cudaDevAttrMaxThreadsPerBlock = 1,
  cudaDevAttrMaxBlockDimX = 2,
  cudaDevAttrMaxBlockDimY = 3,
  cudaDevAttrMaxBlockDimZ = 4,
  cudaDevAttrMaxGridDimX = 5,
  cudaDevAttrMaxGridDimY = 6,
  cudaDevAttrMaxGridDimZ = 7,
  cudaDevAttrMaxSharedMemoryPerBlock = 8,
  cudaDevAttrTotalConstantMemory = 9,
  cudaDevAttrWarpSize = 10,
  cudaDevAttrMaxPitch = 11,
  cudaDevAttrMaxRegistersPerBlock = 12,
  cudaDevAttrClockRate = 13,
  cudaDevAttrTextureAlignment = 14,
  cudaDevAttrGpuOverlap = 15,
  cudaDevAttrMultiProcessorCount = 16,
  cudaDevAttrKernelExecTimeout = 17,
  cudaDevAttrIntegrated = 18,
  cudaDevAttrCanMapHostMemory = 19,
  cudaDevAttrComputeMode = 20,
  cudaDevAttrMaxTexture1DWidth = 21,
  cudaDevAttrMaxTexture2DWidth = 22,
  cudaDevAttrMaxTexture2DHeight = 23,
  cudaDevAttrMaxTexture3DWidth = 24,
  cudaDevAttrMaxTexture3DHeight = 25,
  cudaDevAttrMaxTexture3DDepth = 26,
  cudaDevAttrMaxTexture2DLayeredWidth = 27,
  cudaDevAttrMaxTexture2DLayeredHeight = 28,
  cudaDevAttrMaxTexture2DLayeredLayers = 29,
  cudaDevAttrSurfaceAlignment = 30,
  cudaDevAttrConcurrentKernels = 31,
  cudaDevAttrEccEnabled = 32,
  cudaDevAttrPciBusId = 33,
  cudaDevAttrPciDeviceId = 34,
  cudaDevAttrTccDriver = 35,
  cudaDevAttrMemoryClockRate = 36,
  cudaDevAttrGlobalMemoryBusWidth = 37,
  cudaDevAttrL2CacheSize = 38,
  cudaDevAttrMaxThreadsPerMultiProcessor = 39,
  cudaDevAttrAsyncEngineCount = 40,
  cudaDevAttrUnifiedAddressing = 41,
  cudaDevAttrMaxTexture1DLayeredWidth = 42,
  cudaDevAttrMaxTexture1DLayeredLayers = 43,
  cudaDevAttrPciDomainId = 50,
  cudaDevAttrTexturePitchAlignment = 51,
  cudaDevAttrMaxTextureCubemapWidth = 52,
  cudaDevAttrMaxSurface1DWidth = 55,
  cudaDevAttrMaxSurface2DWidth = 56,
  cudaDevAttrMaxSurface2DHeight = 57,
  cudaDevAttrMaxSurface3DWidth = 58,
  cudaDevAttrMaxSurface3DHeight = 59,
  cudaDevAttrMaxSurface3DDepth = 60,
  cudaDevAttrMaxTexture1DLinearWidth = 69,
  cudaDevAttrMaxTexture2DLinearWidth = 70,
  cudaDevAttrMaxTexture2DLinearHeight = 71,
  cudaDevAttrMaxTexture2DLinearPitch = 72,
  cudaDevAttrComputeCapabilityMajor = 75,
  cudaDevAttrComputeCapabilityMinor = 76,
  cudaDevAttrStreamPrioritiesSupported = 78,
  cudaDevAttrGlobalL1CacheSupported = 79,
  cudaDevAttrLocalL1CacheSupported = 80,
  cudaDevAttrMaxSharedMemoryPerMultiprocessor = 81,
  cudaDevAttrMaxRegistersPerMultiprocessor = 82,
  cudaDevAttrManagedMemory = 83,
  cudaDevAttrIsMultiGpuBoard = 84,
  cudaDevAttrMultiGpuBoardGroupID = 85,
  cudaDevAttrHostNativeAtomicSupported = 86,
  cudaDevAttrSingleToDoublePrecisionPerfRatio = 87,
  cudaDevAttrPageableMemoryAccess = 88,
  cudaDevAttrConcurrentManagedAccess = 89,
  cudaDevAttrComputePreemptionSupported = 90,
  cudaDevAttrCanUseHostPointerForRegisteredMem = 91,
  cudaDevAttrCooperativeLaunch = 95,
  cudaDevAttrCooperativeMultiDeviceLaunch = 96,
  cudaDevAttrMaxSharedMemoryPerBlockOptin = 97,
  cudaDevAttrHostRegisterSupported = 99,
  cudaDevAttrPageableMemoryAccessUsesHostPageTables = 100,
  cudaDevAttrDirectManagedMemAccessFromHost = 101,
  cudaDevAttrMaxBlocksPerMultiprocessor = 106,
  cudaDevAttrMaxPersistingL2CacheSize = 108,
  cudaDevAttrMaxAccessPolicyWindowSize = 109,
  cudaDevAttrReservedSharedMemoryPerBlock = 111,
  cudaDevAttrMemoryPoolsSupported = 115,
  cudaDevAttrMemoryPoolSupportedHandleTypes = 119,
  cudaDevAttrSparseCudaArraySupported = 112,
  cudaDevAttrHostRegisterReadOnlySupported = 113,
  cudaDevAttrTimelineSemaphoreInteropSupported = 114,
  cudaDevAttrGPUDirectRDMASupported = 116,
  cudaDevAttrClusterLaunch = 120,
  cudaDevAttrIpcEventSupport = 125,
} cudaDeviceAttr;

typedef enum cudaLimit {
  cudaLimitStackSize = 0,
  cudaLimitPrintfFifoSize = 1,
  cudaLimitMallocHeapSize = 2,
  cudaLimitDevRuntimeSyncDepth = 3,
  cudaLimitDevRuntimePendingLaunchCount = 4,
  cudaLimitMaxL2FetchGranularity = 5,
  cudaLimitPersistingL2CacheSize = 6,
} cudaLimit;

typedef enum cudaDeviceP2PAttr {
  cudaDevP2PAttrPerformanceRank = 1,
  cudaDevP2PAttrAccessSupported = 2,
  cudaDevP2PAttrNativeAtomicSupported = 3,
  cudaDevP2PAttrCudaArrayAccessSupported = 4,
} cudaDeviceP2PAttr;

typedef enum cudaFuncCache {
  cudaFuncCachePreferNone = 0,
  cudaFuncCachePreferShared = 1,
  cudaFuncCachePreferL1 = 2,
  cudaFuncCachePreferEqual = 3,
} cudaFuncCache;

typedef enum cudaSharedMemConfig {
  cudaSharedMemBankSizeDefault = 0,
  cudaSharedMemBankSizeFourByte = 1,
  cudaSharedMemBankSizeEightByte = 2,
} cudaSharedMemConfig;

typedef struct cudaPitchedPtr {
  void *ptr;
  size_t pitch;
  size_t xsize;
  size_t ysize;
} cudaPitchedPtr;

typedef struct cudaExtent {
  size_t width;
  size_t height;
  size_t depth;
} cudaExtent;

typedef enum cudaMemoryType {
  cudaMemoryTypeUnregistered = 0,
  cudaMemoryTypeHost = 1,
  cudaMemoryTypeDevice = 2,
  cudaMemoryTypeManaged = 3,
} cudaMemoryType;

typedef struct cudaPointerAttributes {
  cudaMemoryType type;
  int device;
  void *devicePointer;
  void *hostPointer;
} cudaPointerAttributes;

typedef struct CUstream_st *cudaStream_t;

typedef enum cudaMemLocationType {
  cudaMemLocationTypeInvalid = 0,
  cudaMemLocationTypeDevice = 1,
  cudaMemLocationTypeHost = 2,
  cudaMemLocationTypeHostNuma = 3,
  cudaMemLocationTypeHostNumaCurrent = 4,
} cudaMemLocationType;

typedef struct cudaMemLocation {
  cudaMemLocationType type;
  int id;
} cudaMemLocation;

typedef enum cudaMemoryAdvise {
  cudaMemAdviseSetReadMostly = 1,
  cudaMemAdviseUnsetReadMostly = 2,
  cudaMemAdviseSetPreferredLocation = 3,
  cudaMemAdviseUnsetPreferredLocation = 4,
  cudaMemAdviseSetAccessedBy = 5,
  cudaMemAdviseUnsetAccessedBy = 6,
  cudaMemAdviseSetCoarseGrain = 100,
  cudaMemAdviseUnsetCoarseGrain = 101,
} cudaMemoryAdvise;

typedef struct CUmemPoolHandle_st *cudaMemPool_t;

typedef enum cudaMemAllocationType {
  cudaMemAllocationTypeInvalid = 0,
  cudaMemAllocationTypePinned = 1,
} cudaMemAllocationType;

typedef enum cudaMemAllocationHandleType {
  cudaMemHandleTypeNone = 0,
  cudaMemHandleTypePosixFileDescriptor = 1,
  cudaMemHandleTypeWin32 = 2,
} cudaMemAllocationHandleType;

typedef struct cudaMemPoolProps {
  cudaMemAllocationType allocType;
  cudaMemAllocationHandleType handleTypes;
  cudaMemLocation location;
  void *win32SecurityAttributes;
  size_t maxSize;
} cudaMemPoolProps;

typedef enum cudaMemPoolAttr {
  cudaMemPoolReuseFollowEventDependencies = 1,
  cudaMemPoolReuseAllowOpportunistic = 2,
  cudaMemPoolReuseAllowInternalDependencies = 3,
  cudaMemPoolAttrReleaseThreshold = 4,
  cudaMemPoolAttrReservedMemCurrent = 5,
  cudaMemPoolAttrReservedMemHigh = 6,
  cudaMemPoolAttrUsedMemCurrent = 7,
  cudaMemPoolAttrUsedMemHigh = 8,
} cudaMemPoolAttr;

typedef enum cudaMemAccessFlags {
  cudaMemAccessFlagsProtNone = 0,
  cudaMemAccessFlagsProtRead = 1,
  cudaMemAccessFlagsProtReadWrite = 3,
} cudaMemAccessFlags;

typedef struct cudaMemAccessDesc {
  cudaMemLocation location;
  cudaMemAccessFlags flags;
} cudaMemAccessDesc;

typedef struct cudaArray *cudaArray_t;

typedef enum cudaChannelFormatKind {
  cudaChannelFormatKindSigned = 0,
  cudaChannelFormatKindUnsigned = 1,
  cudaChannelFormatKindFloat = 2,
  cudaChannelFormatKindNone = 3,
} cudaChannelFormatKind;

typedef struct cudaChannelFormatDesc {
  int x;
  int y;
  int z;
  int w;
  cudaChannelFormatKind f;
} cudaChannelFormatDesc;

typedef enum cudaMemcpyKind {
  cudaMemcpyHostToHost = 0,
  cudaMemcpyHostToDevice = 1,
  cudaMemcpyDeviceToHost = 2,
  cudaMemcpyDeviceToDevice = 3,
  cudaMemcpyDefault = 4,
} cudaMemcpyKind;

typedef struct cudaPos {
  size_t x;
  size_t y;
  size_t z;
} cudaPos;

typedef struct cudaMemcpy3DParms {
  cudaArray_t srcArray;
  cudaPos srcPos;
  cudaPitchedPtr srcPtr;
  cudaArray_t dstArray;
  cudaPos dstPos;
  cudaPitchedPtr dstPtr;
  cudaExtent extent;
  cudaMemcpyKind kind;
} cudaMemcpy3DParms;

typedef void (*cudaHostFn_t)(void *userData);

typedef void (*cudaStreamCallback_t)(cudaStream_t stream, cudaError_t status, void *userData);

typedef enum cudaLaunchAttributeID {
  cudaLaunchAttributeIgnore = 0,
  cudaLaunchAttributeAccessPolicyWindow = 1,
  cudaLaunchAttributeCooperative = 2,
  cudaLaunchAttributeSynchronizationPolicy = 3,
  cudaLaunchAttributeClusterDimension = 4,
  cudaLaunchAttributeClusterSchedulingPolicyPreference = 5,
  cudaLaunchAttributeProgrammaticStreamSerialization = 6,
  cudaLaunchAttributePriority = 8,
  cudaLaunchAttributePreferredSharedMemoryCarveout = 14,
  cudaStreamAttributeAccessPolicyWindow = 1,
  cudaStreamAttributeSynchronizationPolicy = 3,
  cudaStreamAttributePriority = 8,
  cudaKernelNodeAttributeAccessPolicyWindow = 1,
  cudaKernelNodeAttributeCooperative = 2,
  cudaKernelNodeAttributePriority = 8,
} cudaLaunchAttributeID;

typedef enum cudaAccessProperty {
  cudaAccessPropertyNormal = 0,
  cudaAccessPropertyStreaming = 1,
  cudaAccessPropertyPersisting = 2,
} cudaAccessProperty;

typedef struct cudaAccessPolicyWindow {
  void *base_ptr;
  size_t num_bytes;
  float hitRatio;
  cudaAccessProperty hitProp;
  cudaAccessProperty missProp;
} cudaAccessPolicyWindow;

typedef enum cudaSynchronizationPolicy {
  cudaSyncPolicyAuto = 1,
  cudaSyncPolicySpin = 2,
  cudaSyncPolicyYield = 3,
  cudaSyncPolicyBlockingSync = 4,
} cudaSynchronizationPolicy;

typedef enum cudaClusterSchedulingPolicy {
  cudaClusterSchedulingPolicyDefault = 0,
  cudaClusterSchedulingPolicySpread = 1,
  cudaClusterSchedulingPolicyLoadBalancing = 2,
} cudaClusterSchedulingPolicy;

typedef union cudaLaunchAttributeValue {
  char pad[64];
  cudaAccessPolicyWindow accessPolicyWindow;
  int cooperative;
  cudaSynchronizationPolicy syncPolicy;
  struct {
    unsigned x;
    unsigned y;
    unsigned z;
  } clusterDim;
  int programmaticStreamSerializationAllowed;
  int priority;
  cudaClusterSchedulingPolicy clusterSchedulingPolicyPreference;
  unsigned sharedMemCarveout;
} cudaLaunchAttributeValue;

typedef struct CUevent_st *cudaEvent_t;

typedef struct cudaLaunchAttribute {
  cudaLaunchAttributeID id;
  cudaLaunchAttributeValue val;
} cudaLaunchAttribute;

typedef struct cudaLaunchConfig_t {
  dim3 gridDim;
  dim3 blockDim;
  size_t dynamicSmemBytes;
  cudaStream_t stream;
  cudaLaunchAttribute *attrs;
  unsigned numAttrs;
} cudaLaunchConfig_t;

typedef struct cudaFuncAttributes {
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
} cudaFuncAttributes;

typedef enum cudaFuncAttribute {
  cudaFuncAttributeMaxDynamicSharedMemorySize = 8,
  cudaFuncAttributePreferredSharedMemoryCarveout = 9,
  cudaFuncAttributeNonPortableClusterSizeAllowed = 14,
} cudaFuncAttribute;

typedef enum cudaStreamCaptureMode {
  cudaStreamCaptureModeGlobal = 0,
  cudaStreamCaptureModeThreadLocal = 1,
  cudaStreamCaptureModeRelaxed = 2,
} cudaStreamCaptureMode;

typedef struct CUgraph_st *cudaGraph_t;

typedef struct CUgraphNode_st *cudaGraphNode_t;

typedef enum cudaStreamCaptureStatus {
  cudaStreamCaptureStatusNone = 0,
  cudaStreamCaptureStatusActive = 1,
  cudaStreamCaptureStatusInvalidated = 2,
} cudaStreamCaptureStatus;

typedef enum cudaGraphNodeType {
  cudaGraphNodeTypeKernel = 0,
  cudaGraphNodeTypeMemcpy = 1,
  cudaGraphNodeTypeMemset = 2,
  cudaGraphNodeTypeHost = 3,
  cudaGraphNodeTypeGraph = 4,
  cudaGraphNodeTypeEmpty = 5,
  cudaGraphNodeTypeWaitEvent = 6,
  cudaGraphNodeTypeEventRecord = 7,
  cudaGraphNodeTypeMemAlloc = 10,
  cudaGraphNodeTypeMemFree = 11,
  cudaGraphNodeTypeConditional = 13,
} cudaGraphNodeType;

typedef struct CUgraphExec_st *cudaGraphExec_t;

typedef enum cudaGraphExecUpdateResult {
  cudaGraphExecUpdateSuccess = 0,
  cudaGraphExecUpdateError = 1,
  cudaGraphExecUpdateErrorTopologyChanged = 2,
  cudaGraphExecUpdateErrorNodeTypeChanged = 3,
  cudaGraphExecUpdateErrorFunctionChanged = 4,
  cudaGraphExecUpdateErrorParametersChanged = 5,
  cudaGraphExecUpdateErrorNotSupported = 6,
} cudaGraphExecUpdateResult;

typedef struct cudaGraphExecUpdateResultInfo {
  cudaGraphExecUpdateResult result;
  cudaGraphNode_t errorNode;
  cudaGraphNode_t errorFromNode;
} cudaGraphExecUpdateResultInfo;

typedef struct cudaKernelNodeParams {
  void *func;
  dim3 gridDim;
  dim3 blockDim;
  unsigned sharedMemBytes;
  void **kernelParams;
  void **extra;
} cudaKernelNodeParams;

typedef struct cudaMemsetParams {
  void *dst;
  size_t pitch;
  unsigned value;
  unsigned elementSize;
  size_t width;
  size_t height;
} cudaMemsetParams;

typedef struct cudaHostNodeParams {
  cudaHostFn_t fn;
  void *userData;
} cudaHostNodeParams;

typedef struct cudaMemAllocNodeParams {
  cudaMemPoolProps poolProps;
  const cudaMemAccessDesc *accessDescs;
  size_t accessDescCount;
  size_t bytesize;
  void *dptr;
} cudaMemAllocNodeParams;

typedef enum cudaGraphMemAttributeType {
  cudaGraphMemAttrUsedMemCurrent = 0,
  cudaGraphMemAttrUsedMemHigh = 1,
  cudaGraphMemAttrReservedMemCurrent = 2,
  cudaGraphMemAttrReservedMemHigh = 3,
} cudaGraphMemAttributeType;

typedef unsigned long long cudaGraphConditionalHandle;

typedef enum cudaGraphConditionalNodeType {
  cudaGraphCondTypeIf = 0,
  cudaGraphCondTypeWhile = 1,
  cudaGraphCondTypeSwitch = 2,
} cudaGraphConditionalNodeType;

typedef struct cudaConditionalNodeParams {
  cudaGraphConditionalHandle handle;
  cudaGraphConditionalNodeType type;
  unsigned size;
  cudaGraph_t *phGraph_out;
} cudaConditionalNodeParams;

typedef struct cudaIpcMemHandle_t {
  char reserved[64];
} cudaIpcMemHandle_t;

typedef struct cudaIpcEventHandle_t {
  char reserved[64];
} cudaIpcEventHandle_t;

typedef unsigned long long cudaTextureObject_t;

typedef enum cudaResourceType {
  cudaResourceTypeArray = 0,
  cudaResourceTypeLinear = 2,
  cudaResourceTypePitch2D = 3,
} cudaResourceType;

typedef struct cudaResourceDesc {
  cudaResourceType resType;
  union {
    struct {
      cudaArray_t array;
    } array;
    struct {
      void *devPtr;
      cudaChannelFormatDesc desc;
      size_t sizeInBytes;
    } linear;
    struct {
      void *devPtr;
      cudaChannelFormatDesc desc;
      size_t width;
      size_t height;
      size_t pitchInBytes;
    } pitch2D;
  } res;
} cudaResourceDesc;

typedef enum cudaTextureAddressMode {
  cudaAddressModeWrap = 0,
  cudaAddressModeClamp = 1,
  cudaAddressModeMirror = 2,
  cudaAddressModeBorder = 3,
} cudaTextureAddressMode;

typedef enum cudaTextureFilterMode {
  cudaFilterModePoint = 0,
  cudaFilterModeLinear = 1,
} cudaTextureFilterMode;

typedef enum cudaTextureReadMode {
  cudaReadModeElementType = 0,
  cudaReadModeNormalizedFloat = 1,
} cudaTextureReadMode;

typedef struct cudaTextureDesc {
  cudaTextureAddressMode addressMode[3];
  cudaTextureFilterMode filterMode;
  cudaTextureReadMode readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
  unsigned maxAnisotropy;
  cudaTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias;
  float minMipmapLevelClamp;
  float maxMipmapLevelClamp;
  int disableTrilinearOptimization;
  int seamlessCubemap;
} cudaTextureDesc;

typedef unsigned long long cudaSurfaceObject_t;

typedef enum cudaDriverEntryPointQueryResult {
  cudaDriverEntryPointSuccess = 0,
  cudaDriverEntryPointSymbolNotFound = 1,
  cudaDriverEntryPointVersionNotSufficent = 2,
} cudaDriverEntryPointQueryResult;

typedef enum cudaComputeMode {
  cudaComputeModeDefault = 0,
  cudaComputeModeExclusive = 1,
  cudaComputeModeProhibited = 2,
  cudaComputeModeExclusiveProcess = 3,
} cudaComputeMode;

typedef enum cudaSharedCarveout {
  cudaSharedmemCarveoutDefault = -1,
  cudaSharedmemCarveoutMaxL1 = 0,
  cudaSharedmemCarveoutMaxShared = 100,
} cudaSharedCarveout;

typedef enum cudaSurfaceBoundaryMode {
  cudaBoundaryModeZero = 0,
  cudaBoundaryModeClamp = 1,
  cudaBoundaryModeTrap = 2,
} cudaSurfaceBoundaryMode;

typedef enum cudaDataType {
  CUDA_R_32F = 0,
  CUDA_R_64F = 1,
  CUDA_R_16F = 2,
  CUDA_R_8I = 3,
  CUDA_C_32F = 4,
  CUDA_C_64F = 5,
  CUDA_C_16F = 6,
  CUDA_C_8I = 7,
  CUDA_R_8U = 8,
  CUDA_C_8U = 9,
  CUDA_R_32I = 10,
  CUDA_C_32I = 11,
  CUDA_R_32U = 12,
  CUDA_C_32U = 13,
  CUDA_R_16BF = 14,
  CUDA_C_16BF = 15,
  CUDA_R_8F_E4M3 = 28,
  CUDA_R_8F_E5M2 = 29,
} cudaDataType;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname cudaMemPrefetchAsync cudaMemPrefetchAsync_ptsz
#pragma redefine_extname cudaMemPrefetchAsync_v2 cudaMemPrefetchAsync_v2_ptsz
#pragma redefine_extname cudaStreamAttachMemAsync cudaStreamAttachMemAsync_ptsz
#pragma redefine_extname cudaMallocAsync cudaMallocAsync_ptsz
#pragma redefine_extname cudaMallocFromPoolAsync cudaMallocFromPoolAsync_ptsz
#pragma redefine_extname cudaFreeAsync cudaFreeAsync_ptsz
#pragma redefine_extname cudaMemcpy cudaMemcpy_ptsz
#pragma redefine_extname cudaMemcpyAsync cudaMemcpyAsync_ptsz
#pragma redefine_extname cudaMemcpy2D cudaMemcpy2D_ptsz
#pragma redefine_extname cudaMemcpy2DAsync cudaMemcpy2DAsync_ptsz
#pragma redefine_extname cudaMemcpy3D cudaMemcpy3D_ptsz
#pragma redefine_extname cudaMemcpy3DAsync cudaMemcpy3DAsync_ptsz
#pragma redefine_extname cudaMemcpyToSymbol cudaMemcpyToSymbol_ptsz
#pragma redefine_extname cudaMemcpyToSymbolAsync cudaMemcpyToSymbolAsync_ptsz
#pragma redefine_extname cudaMemcpyFromSymbol cudaMemcpyFromSymbol_ptsz
#pragma redefine_extname cudaMemcpyFromSymbolAsync cudaMemcpyFromSymbolAsync_ptsz
#pragma redefine_extname cudaMemcpy2DToArray cudaMemcpy2DToArray_ptsz
#pragma redefine_extname cudaMemcpy2DToArrayAsync cudaMemcpy2DToArrayAsync_ptsz
#pragma redefine_extname cudaMemcpy2DFromArray cudaMemcpy2DFromArray_ptsz
#pragma redefine_extname cudaMemcpy2DFromArrayAsync cudaMemcpy2DFromArrayAsync_ptsz
#pragma redefine_extname cudaMemcpyToArray cudaMemcpyToArray_ptsz
#pragma redefine_extname cudaMemcpyToArrayAsync cudaMemcpyToArrayAsync_ptsz
#pragma redefine_extname cudaMemcpyFromArray cudaMemcpyFromArray_ptsz
#pragma redefine_extname cudaMemcpyFromArrayAsync cudaMemcpyFromArrayAsync_ptsz
#pragma redefine_extname cudaMemcpy2DArrayToArray cudaMemcpy2DArrayToArray_ptsz
#pragma redefine_extname cudaMemset cudaMemset_ptsz
#pragma redefine_extname cudaMemsetAsync cudaMemsetAsync_ptsz
#pragma redefine_extname cudaMemset2D cudaMemset2D_ptsz
#pragma redefine_extname cudaMemset2DAsync cudaMemset2DAsync_ptsz
#pragma redefine_extname cudaMemset3D cudaMemset3D_ptsz
#pragma redefine_extname cudaMemset3DAsync cudaMemset3DAsync_ptsz
#pragma redefine_extname cudaMemcpyPeerAsync cudaMemcpyPeerAsync_ptsz
#pragma redefine_extname cudaStreamDestroy cudaStreamDestroy_ptsz
#pragma redefine_extname cudaStreamSynchronize cudaStreamSynchronize_ptsz
#pragma redefine_extname cudaStreamQuery cudaStreamQuery_ptsz
#pragma redefine_extname cudaLaunchHostFunc cudaLaunchHostFunc_ptsz
#pragma redefine_extname cudaStreamAddCallback cudaStreamAddCallback_ptsz
#pragma redefine_extname cudaStreamGetFlags cudaStreamGetFlags_ptsz
#pragma redefine_extname cudaStreamGetId cudaStreamGetId_ptsz
#pragma redefine_extname cudaStreamGetDevice cudaStreamGetDevice_ptsz
#pragma redefine_extname cudaStreamGetPriority cudaStreamGetPriority_ptsz
#pragma redefine_extname cudaStreamSetAttribute cudaStreamSetAttribute_ptsz
#pragma redefine_extname cudaStreamCopyAttributes cudaStreamCopyAttributes_ptsz
#pragma redefine_extname cudaStreamGetAttribute cudaStreamGetAttribute_ptsz
#pragma redefine_extname cudaEventRecord cudaEventRecord_ptsz
#pragma redefine_extname cudaEventRecordWithFlags cudaEventRecordWithFlags_ptsz
#pragma redefine_extname cudaStreamWaitEvent cudaStreamWaitEvent_ptsz
#pragma redefine_extname cudaLaunchKernel cudaLaunchKernel_ptsz
#pragma redefine_extname cudaLaunchCooperativeKernel cudaLaunchCooperativeKernel_ptsz
#pragma redefine_extname cudaStreamBeginCapture cudaStreamBeginCapture_ptsz
#pragma redefine_extname cudaStreamBeginCaptureToGraph cudaStreamBeginCaptureToGraph_ptsz
#pragma redefine_extname cudaStreamEndCapture cudaStreamEndCapture_ptsz
#pragma redefine_extname cudaStreamIsCapturing cudaStreamIsCapturing_ptsz
#pragma redefine_extname cudaStreamGetCaptureInfo cudaStreamGetCaptureInfo_ptsz
#pragma redefine_extname cudaStreamGetCaptureInfo_v2 cudaStreamGetCaptureInfo_v2_ptsz
#pragma redefine_extname cudaStreamUpdateCaptureDependencies cudaStreamUpdateCaptureDependencies_ptsz
#pragma redefine_extname cudaGraphLaunch cudaGraphLaunch_ptsz
#pragma redefine_extname cudaGraphUpload cudaGraphUpload_ptsz
#pragma redefine_extname cudaStreamGetCaptureInfo_v3 cudaStreamGetCaptureInfo_v3_ptsz
#pragma redefine_extname cudaStreamUpdateCaptureDependencies_v2 cudaStreamUpdateCaptureDependencies_v2_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

cudaError_t cudaPeekAtLastError(void);
cudaError_t cudaGetLastError(void);
const char *cudaGetErrorName(cudaError_t error);
const char *cudaGetErrorString(cudaError_t error);
cudaError_t cudaGetDeviceCount(int *count);
cudaError_t cudaGetDevice(int *device);
cudaError_t cudaSetDevice(int device);
cudaError_t cudaChooseDevice(int *device, const cudaDeviceProp *prop);
cudaError_t cudaDriverGetVersion(int *version);
cudaError_t cudaRuntimeGetVersion(int *version);
cudaError_t cudaGetDeviceProperties(cudaDeviceProp *prop, int device);
cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attr, int device);
cudaError_t cudaDeviceGetPCIBusId(char *pciBusId, int len, int device);
cudaError_t cudaDeviceGetByPCIBusId(int *device, const char *pciBusId);
cudaError_t cudaInitDevice(int device, unsigned deviceFlags, unsigned flags);
cudaError_t cudaDeviceSynchronize(void);
cudaError_t cudaThreadSynchronize(void);
cudaError_t cudaDeviceReset(void);
cudaError_t cudaThreadExit(void);
cudaError_t cudaDeviceGetLimit(size_t *value, cudaLimit limit);
cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value);
cudaError_t cudaDeviceCanAccessPeer(int *canAccessPeer, int device, int peerDevice);
cudaError_t cudaDeviceGetP2PAttribute(int *value, cudaDeviceP2PAttr attr, int srcDevice, int dstDevice);
cudaError_t cudaDeviceEnablePeerAccess(int peerDevice, unsigned flags);
cudaError_t cudaDeviceDisablePeerAccess(int peerDevice);
cudaError_t cudaSetDeviceFlags(unsigned flags);
cudaError_t cudaGetDeviceFlags(unsigned *flags);
cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache cacheConfig);
cudaError_t cudaThreadSetCacheConfig(cudaFuncCache cacheConfig);
cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache *cacheConfig);
cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig config);
cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig *config);
cudaError_t cudaDeviceGetStreamPriorityRange(int *least, int *greatest);
cudaError_t cudaCtxResetPersistingL2Cache(void);
cudaError_t cudaProfilerStart(void);
cudaError_t cudaProfilerStop(void);
cudaError_t cudaMalloc(void **devPtr, size_t size);
cudaError_t cudaMallocPitch(void **devPtr, size_t *pitch, size_t width, size_t height);
cudaError_t cudaMalloc3D(cudaPitchedPtr *pitchedDevPtr, cudaExtent extent);
cudaError_t cudaMallocManaged(void **devPtr, size_t size, unsigned flags LANEWISE_DEFAULT(cudaMemAttachGlobal));
cudaError_t cudaMallocHost(void **ptr, size_t size);
cudaError_t cudaHostAlloc(void **ptr, size_t size, unsigned flags);
cudaError_t cudaFree(void *devPtr);
cudaError_t cudaFreeHost(void *ptr);
cudaError_t cudaHostRegister(void *ptr, size_t size, unsigned flags);
cudaError_t cudaHostUnregister(void *ptr);
cudaError_t cudaHostGetDevicePointer(void **devPtr, void *ptr, unsigned flags);
cudaError_t cudaHostGetFlags(unsigned *flags, void *ptr);
cudaError_t cudaMemGetInfo(size_t *free, size_t *total);
cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *attributes, const void *ptr);
cudaError_t cudaMemGetAddressRange(void **base, size_t *size, const void *ptr);
cudaError_t cudaMemPrefetchAsync(const void *devPtr, size_t count, int dstDevice,
                                 cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemPrefetchAsync_v2(const void *devPtr, size_t count, cudaMemLocation location, unsigned flags,
                                    cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemAdvise(const void *devPtr, size_t count, cudaMemoryAdvise advice, int device);
cudaError_t cudaMemAdvise_v2(const void *devPtr, size_t count, cudaMemoryAdvise advice, cudaMemLocation location);
cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void *devPtr, size_t length LANEWISE_DEFAULT(0),
                                     unsigned flags LANEWISE_DEFAULT(cudaMemAttachSingle));
cudaError_t cudaMallocAsync(void **devPtr, size_t size, cudaStream_t stream);
cudaError_t cudaMallocFromPoolAsync(void **devPtr, size_t size, cudaMemPool_t memPool, cudaStream_t stream);
cudaError_t cudaFreeAsync(void *devPtr, cudaStream_t stream);
cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *memPool, int device);
cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *memPool, int device);
cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t memPool);
cudaError_t cudaMemPoolCreate(cudaMemPool_t *memPool, const cudaMemPoolProps *poolProps);
cudaError_t cudaMemPoolDestroy(cudaMemPool_t memPool);
cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t memPool, cudaMemPoolAttr attr, void *value);
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t memPool, cudaMemPoolAttr attr, void *value);
cudaError_t cudaMemPoolTrimTo(cudaMemPool_t memPool, size_t minBytesToKeep);
cudaError_t cudaMemPoolSetAccess(cudaMemPool_t memPool, const cudaMemAccessDesc *descList, size_t count);
cudaError_t cudaMallocArray(cudaArray_t *array, const cudaChannelFormatDesc *desc, size_t width,
                            size_t height LANEWISE_DEFAULT(0), unsigned flags LANEWISE_DEFAULT(0));
cudaError_t cudaMalloc3DArray(cudaArray_t *array, const cudaChannelFormatDesc *desc, cudaExtent extent,
                              unsigned flags LANEWISE_DEFAULT(0));
cudaError_t cudaFreeArray(cudaArray_t array);
cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc *desc, cudaExtent *extent, unsigned *flags, cudaArray_t array);
cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc *desc, cudaArray_t array);
cudaError_t cudaMemcpy(void *dst, const void *src, size_t count, cudaMemcpyKind kind);
cudaError_t cudaMemcpyAsync(void *dst, const void *src, size_t count, cudaMemcpyKind kind,
                            cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemcpy2D(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height,
                         cudaMemcpyKind kind);
cudaError_t cudaMemcpy2DAsync(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height,
                              cudaMemcpyKind kind, cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms *p);
cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms *p, cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemcpyToSymbol(const void *symbol, const void *src, size_t count, size_t offset LANEWISE_DEFAULT(0),
                               cudaMemcpyKind kind LANEWISE_DEFAULT(cudaMemcpyHostToDevice));
cudaError_t cudaMemcpyToSymbolAsync(const void *symbol, const void *src, size_t count,
                                    size_t offset LANEWISE_DEFAULT(0),
                                    cudaMemcpyKind kind LANEWISE_DEFAULT(cudaMemcpyHostToDevice),
                                    cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemcpyFromSymbol(void *dst, const void *symbol, size_t count, size_t offset LANEWISE_DEFAULT(0),
                                 cudaMemcpyKind kind LANEWISE_DEFAULT(cudaMemcpyDeviceToHost));
cudaError_t cudaMemcpyFromSymbolAsync(void *dst, const void *symbol, size_t count, size_t offset LANEWISE_DEFAULT(0),
                                      cudaMemcpyKind kind LANEWISE_DEFAULT(cudaMemcpyDeviceToHost),
                                      cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemcpy2DToArray(cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t spitch,
                                size_t width, size_t height, cudaMemcpyKind kind);
cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t spitch,
                                     size_t width, size_t height, cudaMemcpyKind kind,
                                     cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemcpy2DFromArray(void *dst, size_t dpitch, cudaArray_t src, size_t wOffset, size_t hOffset,
                                  size_t width, size_t height, cudaMemcpyKind kind);
cudaError_t cudaMemcpy2DFromArrayAsync(void *dst, size_t dpitch, cudaArray_t src, size_t wOffset, size_t hOffset,
                                       size_t width, size_t height, cudaMemcpyKind kind,
                                       cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemcpyToArray(cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count,
                              cudaMemcpyKind kind);
cudaError_t cudaMemcpyToArrayAsync(cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count,
                                   cudaMemcpyKind kind, cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemcpyFromArray(void *dst, cudaArray_t src, size_t wOffset, size_t hOffset, size_t count,
                                cudaMemcpyKind kind);
cudaError_t cudaMemcpyFromArrayAsync(void *dst, cudaArray_t src, size_t wOffset, size_t hOffset, size_t count,
                                     cudaMemcpyKind kind, cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t dst, size_t dstX, size_t dstY, cudaArray_t src, size_t srcX,
                                     size_t srcY, size_t width, size_t height,
                                     cudaMemcpyKind kind LANEWISE_DEFAULT(cudaMemcpyDeviceToDevice));
cudaError_t cudaMemset(void *devPtr, int value, size_t count);
cudaError_t cudaMemsetAsync(void *devPtr, int value, size_t count, cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemset2D(void *devPtr, size_t pitch, int value, size_t width, size_t height);
cudaError_t cudaMemset2DAsync(void *devPtr, size_t pitch, int value, size_t width, size_t height,
                              cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemset3D(cudaPitchedPtr pitchedDevPtr, int value, cudaExtent extent);
cudaError_t cudaMemset3DAsync(cudaPitchedPtr pitchedDevPtr, int value, cudaExtent extent,
                              cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaMemcpyPeer(void *dst, int dstDevice, const void *src, int srcDevice, size_t count);
cudaError_t cudaMemcpyPeerAsync(void *dst, int dstDevice, const void *src, int srcDevice, size_t count,
                                cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaGetSymbolAddress(void **devPtr, const void *symbol);
cudaError_t cudaGetSymbolSize(size_t *size, const void *symbol);
cudaError_t cudaStreamCreate(cudaStream_t *stream);
cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags);
cudaError_t cudaStreamCreateWithPriority(cudaStream_t *stream, unsigned flags, int priority);
cudaError_t cudaStreamDestroy(cudaStream_t stream);
cudaError_t cudaStreamSynchronize(cudaStream_t stream);
cudaError_t cudaStreamQuery(cudaStream_t stream);
cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t fn, void *userData);
cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void *userData, unsigned flags);
cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned *flags);
cudaError_t cudaStreamGetId(cudaStream_t stream, unsigned long long *streamId);
cudaError_t cudaStreamGetDevice(cudaStream_t stream, int *device);
cudaError_t cudaStreamGetPriority(cudaStream_t stream, int *priority);
cudaError_t cudaStreamSetAttribute(cudaStream_t stream, cudaLaunchAttributeID attr,
                                   const cudaLaunchAttributeValue *value);
cudaError_t cudaStreamCopyAttributes(cudaStream_t dst, cudaStream_t src);
cudaError_t cudaStreamGetAttribute(cudaStream_t stream, cudaLaunchAttributeID attr, cudaLaunchAttributeValue *value);
cudaError_t cudaEventCreate(cudaEvent_t *event);
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags);
cudaError_t cudaEventDestroy(cudaEvent_t event);
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream LANEWISE_DEFAULT(0),
                                     unsigned flags LANEWISE_DEFAULT(0));
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags LANEWISE_DEFAULT(0));
cudaError_t cudaEventSynchronize(cudaEvent_t event);
cudaError_t cudaEventQuery(cudaEvent_t event);
cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end);
cudaError_t cudaLaunchKernel(const void *func, dim3 gridDim, dim3 blockDim, void **args,
                             size_t sharedMem LANEWISE_DEFAULT(0), cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaLaunchCooperativeKernel(const void *func, dim3 gridDim, dim3 blockDim, void **args,
                                        size_t sharedMem LANEWISE_DEFAULT(0), cudaStream_t stream LANEWISE_DEFAULT(0));
cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *config, const void *func, void **args);
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attr, const void *func);
cudaError_t cudaFuncSetAttribute(const void *func, cudaFuncAttribute attr, int value);
cudaError_t cudaFuncSetCacheConfig(const void *func, cudaFuncCache cacheConfig);
cudaError_t cudaFuncSetSharedMemConfig(const void *func, cudaSharedMemConfig config);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *numBlocks, const void *func, int blockSize,
                                                          size_t dynamicSMemSize);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *numBlocks, const void *func, int blockSize,
                                                                   size_t dynamicSMemSize, unsigned flags);
cudaError_t cudaOccupancyMaxActiveClusters(int *numClusters, const void *func, const cudaLaunchConfig_t *launchConfig);
cudaError_t cudaOccupancyMaxPotentialClusterSize(int *clusterSize, const void *func,
                                                 const cudaLaunchConfig_t *launchConfig);
cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *dynamicSmemSize, const void *func, int numBlocks,
                                                      int blockSize);
cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode mode);
cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t stream, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                          const struct cudaGraphEdgeData *edgeData, size_t count,
                                          cudaStreamCaptureMode mode);
cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t *graph);
cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus *status);
cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus *status,
                                     unsigned long long *id LANEWISE_DEFAULT(0), cudaGraph_t *graph LANEWISE_DEFAULT(0),
                                     const cudaGraphNode_t **dependencies LANEWISE_DEFAULT(0),
                                     size_t *count LANEWISE_DEFAULT(0));
cudaError_t cudaStreamGetCaptureInfo_v2(cudaStream_t stream, cudaStreamCaptureStatus *status,
                                        unsigned long long *id LANEWISE_DEFAULT(0),
                                        cudaGraph_t *graph LANEWISE_DEFAULT(0),
                                        const cudaGraphNode_t **dependencies LANEWISE_DEFAULT(0),
                                        size_t *count LANEWISE_DEFAULT(0));
cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t *dependencies, size_t count,
                                                unsigned flags LANEWISE_DEFAULT(0));
cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode *mode);
cudaError_t cudaGraphCreate(cudaGraph_t *graph, unsigned flags);
cudaError_t cudaGraphClone(cudaGraph_t *clone, cudaGraph_t graph);
cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t *found, cudaGraphNode_t node, cudaGraph_t clone);
cudaError_t cudaGraphDestroy(cudaGraph_t graph);
cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node);
cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
                                     size_t count);
cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
                                        size_t count);
cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t *nodes, size_t *count);
cudaError_t cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t *nodes, size_t *count);
cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to, size_t *count);
cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t *nodes, size_t *count);
cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t *nodes, size_t *count);
cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, cudaGraphNodeType *type);
cudaError_t cudaGraphDebugDotPrint(cudaGraph_t graph, const char *path, unsigned flags);
cudaError_t cudaGraphInstantiate(cudaGraphExec_t *executable, cudaGraph_t graph,
                                 unsigned long long flags LANEWISE_DEFAULT(0));
cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *executable, cudaGraph_t graph,
                                          unsigned long long flags LANEWISE_DEFAULT(0));
cudaError_t cudaGraphInstantiateWithLog(cudaGraphExec_t *executable, cudaGraph_t graph, cudaGraphNode_t *errorNode,
                                        char *log, size_t logSize);
cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph,
                                cudaGraphExecUpdateResultInfo *resultInfo);
cudaError_t cudaGraphExecUpdateWithResult(cudaGraphExec_t executable, cudaGraph_t graph, cudaGraphNode_t *errorNode,
                                          cudaGraphExecUpdateResult *updateResult);
cudaError_t cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream);
cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable);
cudaError_t cudaGraphUpload(cudaGraphExec_t executable, cudaStream_t stream);
cudaError_t cudaGraphAddDependencies_v2(cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
                                        const struct cudaGraphEdgeData *edgeData, size_t count);
cudaError_t cudaGraphRemoveDependencies_v2(cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
                                           const struct cudaGraphEdgeData *edgeData, size_t count);
cudaError_t cudaGraphGetEdges_v2(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to,
                                 const struct cudaGraphEdgeData *edgeData, size_t *count);
cudaError_t cudaGraphNodeGetDependencies_v2(cudaGraphNode_t node, cudaGraphNode_t *nodes,
                                            const struct cudaGraphEdgeData *edgeData, size_t *count);
cudaError_t cudaGraphNodeGetDependentNodes_v2(cudaGraphNode_t node, cudaGraphNode_t *nodes,
                                              const struct cudaGraphEdgeData *edgeData, size_t *count);
cudaError_t cudaStreamGetCaptureInfo_v3(cudaStream_t stream, cudaStreamCaptureStatus *status, unsigned long long *id,
                                        cudaGraph_t *graph, const cudaGraphNode_t **dependencies,
                                        const struct cudaGraphEdgeData *edgeData, size_t *count);
cudaError_t cudaStreamUpdateCaptureDependencies_v2(cudaStream_t stream, cudaGraphNode_t *dependencies,
                                                   const struct cudaGraphEdgeData *edgeData, size_t count,
                                                   unsigned flags LANEWISE_DEFAULT(0));
cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                  size_t numDependencies);
cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                   size_t numDependencies, const cudaKernelNodeParams *params);
cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t node, const cudaKernelNodeParams *params);
cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaKernelNodeParams *params);
cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, cudaKernelNodeParams *params);
cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t node, cudaLaunchAttributeID attr,
                                            const cudaLaunchAttributeValue *value);
cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                   size_t numDependencies, const cudaMemcpy3DParms *params);
cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, cudaMemcpy3DParms *params);
cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node, const cudaMemcpy3DParms *params);
cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaMemcpy3DParms *params);
cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                     size_t numDependencies, void *dst, const void *src, size_t count,
                                     cudaMemcpyKind kind);
cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void *dst, const void *src, size_t count,
                                           cudaMemcpyKind kind);
cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t executable, cudaGraphNode_t node, void *dst,
                                               const void *src, size_t count, cudaMemcpyKind kind);
cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *node, cudaGraph_t graph,
                                           const cudaGraphNode_t *dependencies, size_t numDependencies,
                                           const void *symbol, const void *src, size_t count,
                                           size_t offset LANEWISE_DEFAULT(0),
                                           cudaMemcpyKind kind LANEWISE_DEFAULT(cudaMemcpyHostToDevice));
cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, const void *symbol, const void *src,
                                                 size_t count, size_t offset LANEWISE_DEFAULT(0),
                                                 cudaMemcpyKind kind LANEWISE_DEFAULT(cudaMemcpyHostToDevice));
cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                     const void *symbol, const void *src, size_t count,
                                                     size_t offset LANEWISE_DEFAULT(0),
                                                     cudaMemcpyKind kind LANEWISE_DEFAULT(cudaMemcpyHostToDevice));
cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *node, cudaGraph_t graph,
                                             const cudaGraphNode_t *dependencies, size_t numDependencies, void *dst,
                                             const void *symbol, size_t count, size_t offset LANEWISE_DEFAULT(0),
                                             cudaMemcpyKind kind LANEWISE_DEFAULT(cudaMemcpyDeviceToHost));
cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, void *dst, const void *symbol, size_t count,
                                                   size_t offset LANEWISE_DEFAULT(0),
                                                   cudaMemcpyKind kind LANEWISE_DEFAULT(cudaMemcpyDeviceToHost));
cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t executable, cudaGraphNode_t node, void *dst,
                                                       const void *symbol, size_t count,
                                                       size_t offset LANEWISE_DEFAULT(0),
                                                       cudaMemcpyKind kind LANEWISE_DEFAULT(cudaMemcpyDeviceToHost));
cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                   size_t numDependencies, const cudaMemsetParams *params);
cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t node, cudaMemsetParams *params);
cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t node, const cudaMemsetParams *params);
cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaMemsetParams *params);
cudaError_t cudaGraphAddHostNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                 size_t numDependencies, const cudaHostNodeParams *params);
cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t node, cudaHostNodeParams *params);
cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t node, const cudaHostNodeParams *params);
cudaError_t cudaGraphExecHostNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                           const cudaHostNodeParams *params);
cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                       size_t numDependencies, cudaGraph_t childGraph);
cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                 cudaGraph_t childGraph);
cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                        size_t numDependencies, cudaEvent_t event);
cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event);
cudaError_t cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t executable, cudaGraphNode_t node, cudaEvent_t event);
cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                      size_t numDependencies, cudaEvent_t event);
cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event);
cudaError_t cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t executable, cudaGraphNode_t node, cudaEvent_t event);
cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                     size_t numDependencies, cudaMemAllocNodeParams *params);
cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                    size_t numDependencies, void *dptr);
cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned isEnabled);
cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned *isEnabled);
cudaError_t cudaDeviceGetGraphMemAttribute(int device, cudaGraphMemAttributeType attr, void *value);
cudaError_t cudaDeviceSetGraphMemAttribute(int device, cudaGraphMemAttributeType attr, void *value);
cudaError_t cudaDeviceGraphMemTrim(int device);
cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle *handle, cudaGraph_t graph,
                                             unsigned value LANEWISE_DEFAULT(0), unsigned flags LANEWISE_DEFAULT(0));
cudaError_t cudaGraphAddConditionalNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                        size_t numDependencies, cudaConditionalNodeParams *params);
cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t *handle, void *devPtr);
cudaError_t cudaIpcOpenMemHandle(void **devPtr, cudaIpcMemHandle_t handle, unsigned flags);
cudaError_t cudaIpcCloseMemHandle(void *devPtr);
cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t *handle, cudaEvent_t event);
cudaError_t cudaIpcOpenEventHandle(cudaEvent_t *event, cudaIpcEventHandle_t handle);
cudaError_t cudaCreateTextureObject(cudaTextureObject_t *object, const cudaResourceDesc *resDesc,
                                    const cudaTextureDesc *texDesc, const struct cudaResourceViewDesc *resViewDesc);
cudaError_t cudaDestroyTextureObject(cudaTextureObject_t object);
cudaError_t cudaGetTextureObjectResourceDesc(cudaResourceDesc *resDesc, cudaTextureObject_t object);
cudaError_t cudaGetTextureObjectTextureDesc(cudaTextureDesc *texDesc, cudaTextureObject_t object);
cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t *object, const cudaResourceDesc *resDesc);
cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t object);
cudaError_t cudaGetDriverEntryPoint(const char *symbol, void **funcPtr, unsigned long long flags,
                                    cudaDriverEntryPointQueryResult *driverStatus LANEWISE_DEFAULT(0));
cudaError_t cudaGetDriverEntryPointByVersion(const char *symbol, void **funcPtr, unsigned cudaVersion,
                                             unsigned long long flags,
                                             cudaDriverEntryPointQueryResult *driverStatus LANEWISE_DEFAULT(0));

#ifdef __cplusplus
}

template <class Value> static inline cudaError_t cudaMalloc(Value **devPtr, size_t size) {
  return cudaMalloc((void **)devPtr, size);
}

template <class Value>
static inline cudaError_t cudaMallocPitch(Value **devPtr, size_t *pitch, size_t width, size_t height) {
  return cudaMallocPitch((void **)devPtr, pitch, width, height);
}

template <class Value>
static inline cudaError_t cudaMallocManaged(Value **devPtr, size_t size, unsigned flags = cudaMemAttachGlobal) {
  return cudaMallocManaged((void **)devPtr, size, flags);
}

template <class Value> static inline cudaError_t cudaMallocHost(Value **ptr, size_t size) {
  return cudaMallocHost((void **)ptr, size);
}

template <class Value> static inline cudaError_t cudaHostAlloc(Value **ptr, size_t size, unsigned flags) {
  return cudaHostAlloc((void **)ptr, size, flags);
}

template <class Value> static inline cudaError_t cudaMallocHost(Value **ptr, size_t size, unsigned flags) {
  return cudaHostAlloc((void **)ptr, size, flags);
}

template <class Value> static inline cudaError_t cudaHostGetDevicePointer(Value **devPtr, void *ptr, unsigned flags) {
  return cudaHostGetDevicePointer((void **)devPtr, ptr, flags);
}

static inline cudaError_t cudaMemPrefetchAsync(const void *devPtr, size_t count, cudaMemLocation location,
                                               unsigned flags, cudaStream_t stream = 0) {
  return cudaMemPrefetchAsync_v2(devPtr, count, location, flags, stream);
}

static inline cudaError_t cudaMemAdvise(const void *devPtr, size_t count, cudaMemoryAdvise advice,
                                        cudaMemLocation location) {
  return cudaMemAdvise_v2(devPtr, count, advice, location);
}

template <class Value> static inline cudaError_t cudaMallocAsync(Value **devPtr, size_t size, cudaStream_t stream) {
  return cudaMallocAsync((void **)devPtr, size, stream);
}

template <class Value>
static inline cudaError_t cudaMallocFromPoolAsync(Value **devPtr, size_t size, cudaMemPool_t memPool,
                                                  cudaStream_t stream) {
  return cudaMallocFromPoolAsync((void **)devPtr, size, memPool, stream);
}

template <class Value>
static inline cudaError_t cudaMallocAsync(Value **devPtr, size_t size, cudaMemPool_t memPool, cudaStream_t stream) {
  return cudaMallocFromPoolAsync((void **)devPtr, size, memPool, stream);
}

template <class Value>
static inline cudaError_t cudaMemcpyToSymbol(const Value &symbol, const void *src, size_t count, size_t offset = 0,
                                             cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return cudaMemcpyToSymbol((const void *)&symbol, src, count, offset, kind);
}

template <class Value>
static inline cudaError_t cudaMemcpyToSymbolAsync(const Value &symbol, const void *src, size_t count, size_t offset = 0,
                                                  cudaMemcpyKind kind = cudaMemcpyHostToDevice,
                                                  cudaStream_t stream = 0) {
  return cudaMemcpyToSymbolAsync((const void *)&symbol, src, count, offset, kind, stream);
}

template <class Value>
static inline cudaError_t cudaMemcpyFromSymbol(void *dst, const Value &symbol, size_t count, size_t offset = 0,
                                               cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return cudaMemcpyFromSymbol(dst, (const void *)&symbol, count, offset, kind);
}

template <class Value>
static inline cudaError_t cudaMemcpyFromSymbolAsync(void *dst, const Value &symbol, size_t count, size_t offset = 0,
                                                    cudaMemcpyKind kind = cudaMemcpyDeviceToHost,
                                                    cudaStream_t stream = 0) {
  return cudaMemcpyFromSymbolAsync(dst, (const void *)&symbol, count, offset, kind, stream);
}

template <class Value> static inline cudaError_t cudaGetSymbolAddress(void **devPtr, const Value &symbol) {
  return cudaGetSymbolAddress(devPtr, (const void *)&symbol);
}

template <class Value> static inline cudaError_t cudaGetSymbolSize(size_t *size, const Value &symbol) {
  return cudaGetSymbolSize(size, (const void *)&symbol);
}

static inline cudaError_t cudaEventCreate(cudaEvent_t *event, unsigned flags) {
  return cudaEventCreateWithFlags(event, flags);
}

template <class Value>
static inline cudaError_t cudaLaunchKernel(Value *func, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem = 0,
                                           cudaStream_t stream = 0) {
  return cudaLaunchKernel((const void *)func, gridDim, blockDim, args, sharedMem, stream);
}

template <class Value>
static inline cudaError_t cudaLaunchCooperativeKernel(Value *func, dim3 gridDim, dim3 blockDim, void **args,
                                                      size_t sharedMem = 0, cudaStream_t stream = 0) {
  return cudaLaunchCooperativeKernel((const void *)func, gridDim, blockDim, args, sharedMem, stream);
}

template <class Value>
static inline cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *config, Value *func, void **args) {
  return cudaLaunchKernelExC(config, (const void *)func, args);
}

template <class Value> static inline cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attr, Value *func) {
  return cudaFuncGetAttributes(attr, (const void *)func);
}

template <class Value> static inline cudaError_t cudaFuncSetAttribute(Value *func, cudaFuncAttribute attr, int value) {
  return cudaFuncSetAttribute((const void *)func, attr, value);
}

template <class Value> static inline cudaError_t cudaFuncSetCacheConfig(Value *func, cudaFuncCache cacheConfig) {
  return cudaFuncSetCacheConfig((const void *)func, cacheConfig);
}

template <class Value> static inline cudaError_t cudaFuncSetSharedMemConfig(Value *func, cudaSharedMemConfig config) {
  return cudaFuncSetSharedMemConfig((const void *)func, config);
}

template <class Value>
static inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *numBlocks, Value *func, int blockSize,
                                                                        size_t dynamicSMemSize) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, (const void *)func, blockSize, dynamicSMemSize);
}

template <class Value>
static inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *numBlocks, Value *func,
                                                                                 int blockSize, size_t dynamicSMemSize,
                                                                                 unsigned flags) {
  return cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(numBlocks, (const void *)func, blockSize,
                                                                dynamicSMemSize, flags);
}

template <class Value>
static inline cudaError_t cudaOccupancyMaxActiveClusters(int *numClusters, Value *func,
                                                         const cudaLaunchConfig_t *launchConfig) {
  return cudaOccupancyMaxActiveClusters(numClusters, (const void *)func, launchConfig);
}

template <class Value>
static inline cudaError_t cudaOccupancyMaxPotentialClusterSize(int *clusterSize, Value *func,
                                                               const cudaLaunchConfig_t *launchConfig) {
  return cudaOccupancyMaxPotentialClusterSize(clusterSize, (const void *)func, launchConfig);
}

template <class Value>
static inline cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *dynamicSmemSize, Value *func, int numBlocks,
                                                                    int blockSize) {
  return cudaOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize, (const void *)func, numBlocks, blockSize);
}

static inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t *executable, cudaGraph_t graph,
                                               cudaGraphNode_t *errorNode, char *log, size_t logSize) {
  return cudaGraphInstantiateWithLog(executable, graph, errorNode, log, logSize);
}

static inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph, cudaGraphNode_t *errorNode,
                                              cudaGraphExecUpdateResult *updateResult) {
  return cudaGraphExecUpdateWithResult(executable, graph, errorNode, updateResult);
}

static inline cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t *from,
                                                   const cudaGraphNode_t *to, const struct cudaGraphEdgeData *edgeData,
                                                   size_t count) {
  return cudaGraphAddDependencies_v2(graph, from, to, edgeData, count);
}

static inline cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t *from,
                                                      const cudaGraphNode_t *to,
                                                      const struct cudaGraphEdgeData *edgeData, size_t count) {
  return cudaGraphRemoveDependencies_v2(graph, from, to, edgeData, count);
}

static inline cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to,
                                            const struct cudaGraphEdgeData *edgeData, size_t *count) {
  return cudaGraphGetEdges_v2(graph, from, to, edgeData, count);
}

static inline cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t *nodes,
                                                       const struct cudaGraphEdgeData *edgeData, size_t *count) {
  return cudaGraphNodeGetDependencies_v2(node, nodes, edgeData, count);
}

static inline cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t *nodes,
                                                         const struct cudaGraphEdgeData *edgeData, size_t *count) {
  return cudaGraphNodeGetDependentNodes_v2(node, nodes, edgeData, count);
}

static inline cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus *status,
                                                   unsigned long long *id, cudaGraph_t *graph,
                                                   const cudaGraphNode_t **dependencies,
                                                   const struct cudaGraphEdgeData *edgeData, size_t *count) {
  return cudaStreamGetCaptureInfo_v3(stream, status, id, graph, dependencies, edgeData, count);
}

static inline cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t *dependencies,
                                                              const struct cudaGraphEdgeData *edgeData, size_t count,
                                                              unsigned flags = 0) {
  return cudaStreamUpdateCaptureDependencies_v2(stream, dependencies, edgeData, count, flags);
}

template <class Value>
static inline cudaError_t
cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                               size_t numDependencies, const Value &symbol, const void *src, size_t count,
                               size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return cudaGraphAddMemcpyNodeToSymbol(node, graph, dependencies, numDependencies, (const void *)&symbol, src, count,
                                        offset, kind);
}

template <class Value>
static inline cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, const Value &symbol,
                                                               const void *src, size_t count, size_t offset = 0,
                                                               cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return cudaGraphMemcpyNodeSetParamsToSymbol(node, (const void *)&symbol, src, count, offset, kind);
}

template <class Value>
static inline cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                                   const Value &symbol, const void *src, size_t count,
                                                                   size_t offset = 0,
                                                                   cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return cudaGraphExecMemcpyNodeSetParamsToSymbol(executable, node, (const void *)&symbol, src, count, offset, kind);
}

template <class Value>
static inline cudaError_t
cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *dependencies,
                                 size_t numDependencies, void *dst, const Value &symbol, size_t count,
                                 size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return cudaGraphAddMemcpyNodeFromSymbol(node, graph, dependencies, numDependencies, dst, (const void *)&symbol, count,
                                          offset, kind);
}

template <class Value>
static inline cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, void *dst, const Value &symbol,
                                                                 size_t count, size_t offset = 0,
                                                                 cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return cudaGraphMemcpyNodeSetParamsFromSymbol(node, dst, (const void *)&symbol, count, offset, kind);
}

template <class Value>
static inline cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                                     void *dst, const Value &symbol, size_t count,
                                                                     size_t offset = 0,
                                                                     cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return cudaGraphExecMemcpyNodeSetParamsFromSymbol(executable, node, dst, (const void *)&symbol, count, offset, kind);
}

template <class Value>
static inline cudaError_t cudaIpcOpenMemHandle(Value **devPtr, cudaIpcMemHandle_t handle, unsigned flags) {
  return cudaIpcOpenMemHandle((void **)devPtr, handle, flags);
}

#endif
