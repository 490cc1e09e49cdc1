// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

#define HIPFFT_FORWARD (-1)
#define HIPFFT_INVERSE 1

typedef enum hipfftResult_t {
  HIPFFT_SUCCESS = 0,
  HIPFFT_INVALID_PLAN = 1,
  HIPFFT_ALLOC_FAILED = 2,
  HIPFFT_INVALID_TYPE = 3,
  HIPFFT_INVALID_VALUE = 4,
  HIPFFT_INTERNAL_ERROR = 5,
  HIPFFT_EXEC_FAILED = 6,
  HIPFFT_SETUP_FAILED = 7,
  HIPFFT_INVALID_SIZE = 8,
  HIPFFT_UNALIGNED_DATA = 9,
  HIPFFT_INCOMPLETE_PARAMETER_LIST = 10,
  HIPFFT_INVALID_DEVICE = 11,
  HIPFFT_PARSE_ERROR = 12,
  HIPFFT_NO_WORKSPACE = 13,
  HIPFFT_NOT_IMPLEMENTED = 14,
  HIPFFT_LICENSE_ERROR = 15,
  HIPFFT_NOT_SUPPORTED = 16,
  HIPFFT_MISSING_DEPENDENCY = 17,
  HIPFFT_NVRTC_FAILURE = 18,
  HIPFFT_NVJITLINK_FAILURE = 19,
  HIPFFT_NVSHMEM_FAILURE = 20,
} hipfftResult;

typedef int hipfftHandle;

typedef enum hipfftType_t {
  HIPFFT_R2C = 42,
  HIPFFT_C2R = 44,
  HIPFFT_C2C = 41,
  HIPFFT_D2Z = 106,
  HIPFFT_Z2D = 108,
  HIPFFT_Z2Z = 105,
} hipfftType;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname hipfftSetStream hipfftSetStream_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

hipfftResult hipfftCreate(hipfftHandle *plan);
hipfftResult hipfftDestroy(hipfftHandle plan);
hipfftResult hipfftPlan1d(hipfftHandle *plan, int nx, hipfftType type, int batch);
hipfftResult hipfftMakePlan1d(hipfftHandle plan, int nx, hipfftType type, int batch, size_t *workSize);
hipfftResult hipfftPlan2d(hipfftHandle *plan, int nx, int ny, hipfftType type);
hipfftResult hipfftMakePlan2d(hipfftHandle plan, int nx, int ny, hipfftType type, size_t *workSize);
hipfftResult hipfftPlan3d(hipfftHandle *plan, int nx, int ny, int nz, hipfftType type);
hipfftResult hipfftMakePlan3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type, size_t *workSize);
hipfftResult hipfftPlanMany(hipfftHandle *plan, int rank, int *n, int *inembed, int istride, int idist, int *onembed,
                            int ostride, int odist, hipfftType type, int batch);
hipfftResult hipfftMakePlanMany(hipfftHandle plan, int rank, int *n, int *inembed, int istride, int idist, int *onembed,
                                int ostride, int odist, hipfftType type, int batch, size_t *workSize);
hipfftResult hipfftSetStream(hipfftHandle plan, hipStream_t stream);
hipfftResult hipfftGetSize(hipfftHandle plan, size_t *workSize);
hipfftResult hipfftExecC2C(hipfftHandle plan, hipfftComplex *idata, hipfftComplex *odata, int direction);
hipfftResult hipfftExecR2C(hipfftHandle plan, hipfftReal *idata, hipfftComplex *odata);
hipfftResult hipfftExecC2R(hipfftHandle plan, hipfftComplex *idata, hipfftReal *odata);
hipfftResult hipfftExecZ2Z(hipfftHandle plan, hipfftDoubleComplex *idata, hipfftDoubleComplex *odata, int direction);
hipfftResult hipfftExecD2Z(hipfftHandle plan, hipfftDoubleReal *idata, hipfftDoubleComplex *odata);
hipfftResult hipfftExecZ2D(hipfftHandle plan, hipfftDoubleComplex *idata, hipfftDoubleReal *odata);

#ifdef __cplusplus
}

#endif
