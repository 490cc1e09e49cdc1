// Only NPP's basic types, so that a program which names them and makes none of its calls compiles.
#pragma once
#include <cuda_runtime_api.h>

// With the toolkit's own header a program's calls compile too, and are refused only if it makes them.
#if defined(__LANEWISE_TOOLKIT__) && __has_include_next(<npp.h>)
#include_next <npp.h>
#else

typedef unsigned char Npp8u;
typedef signed char Npp8s;
typedef unsigned short Npp16u;
typedef short Npp16s;
typedef unsigned Npp32u;
typedef int Npp32s;
typedef unsigned long long Npp64u;
typedef long long Npp64s;
typedef float Npp32f;
typedef double Npp64f;

// clang-format off
typedef struct __align__(4) { Npp16s re, im; } Npp16sc;
typedef struct __align__(8) { Npp32s re, im; } Npp32sc;
typedef struct __align__(8) { Npp32f re, im; } Npp32fc;
typedef struct __align__(16) { Npp64s re, im; } Npp64sc;
typedef struct __align__(16) { Npp64f re, im; } Npp64fc;

typedef struct { int x, y; } NppiPoint;
typedef struct { int width, height; } NppiSize;
typedef struct { int x, y, width, height; } NppiRect;
typedef struct { int major, minor, build; } NppLibraryVersion;
// clang-format on

typedef struct {
  cudaStream_t hStream;
  int nCudaDeviceId, nMultiProcessorCount, nMaxThreadsPerMultiProcessor, nMaxThreadsPerBlock;
  size_t nSharedMemPerBlock;
  int nCudaDevAttrComputeCapabilityMajor, nCudaDevAttrComputeCapabilityMinor;
  unsigned nStreamFlags;
  int nReserved0;
} NppStreamContext;

typedef enum { NPP_ERROR = -2, NPP_NO_ERROR = 0, NPP_SUCCESS = 0 } NppStatus;

#endif
