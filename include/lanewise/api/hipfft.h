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

typedef enum hipfftType {
  HIPFFT_R2C = 42,
  HIPFFT_C2R = 44,
  HIPFFT_C2C = 41,
  HIPFFT_D2Z = 106,
  HIPFFT_Z2D = 108,
  HIPFFT_Z2Z = 105,
} hipfftType;

typedef struct hipXtDesc {
  int version;
  int nGPUs;
  int GPUs[64];
  void *data[64];
  size_t size[64];
  void *hipXtState;
} hipXtDesc;

typedef struct hipLibXtDesc {
  int version;
  hipXtDesc *descriptor;
  int library;
  int subFormat;
  void *libDescriptor;
} hipLibXtDesc;

typedef enum hipfftXtSubFormat {
  HIPFFT_XT_FORMAT_INPUT = 0,
  HIPFFT_XT_FORMAT_OUTPUT = 1,
  HIPFFT_XT_FORMAT_INPLACE = 2,
  HIPFFT_XT_FORMAT_INPLACE_SHUFFLED = 3,
  HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED = 4,
} hipfftXtSubFormat;

typedef enum hipfftXtCopyType {
  HIPFFT_COPY_HOST_TO_DEVICE = 0,
  HIPFFT_COPY_DEVICE_TO_HOST = 1,
  HIPFFT_COPY_DEVICE_TO_DEVICE = 2,
} hipfftXtCopyType;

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
hipfftResult hipfftGetSize1d(hipfftHandle plan, int nx, hipfftType type, int batch, size_t *workSize);
hipfftResult hipfftEstimate1d(int nx, hipfftType type, int batch, size_t *workSize);
hipfftResult hipfftPlan2d(hipfftHandle *plan, int nx, int ny, hipfftType type);
hipfftResult hipfftMakePlan2d(hipfftHandle plan, int nx, int ny, hipfftType type, size_t *workSize);
hipfftResult hipfftGetSize2d(hipfftHandle plan, int nx, int ny, hipfftType type, size_t *workSize);
hipfftResult hipfftEstimate2d(int nx, int ny, hipfftType type, size_t *workSize);
hipfftResult hipfftPlan3d(hipfftHandle *plan, int nx, int ny, int nz, hipfftType type);
hipfftResult hipfftMakePlan3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type, size_t *workSize);
hipfftResult hipfftGetSize3d(hipfftHandle plan, int nx, int ny, int nz, hipfftType type, size_t *workSize);
hipfftResult hipfftEstimate3d(int nx, int ny, int nz, hipfftType type, size_t *workSize);
hipfftResult hipfftPlanMany(hipfftHandle *plan, int rank, int *n, int *inembed, int istride, int idist, int *onembed,
                            int ostride, int odist, hipfftType type, int batch);
hipfftResult hipfftMakePlanMany(hipfftHandle plan, int rank, int *n, int *inembed, int istride, int idist, int *onembed,
                                int ostride, int odist, hipfftType type, int batch, size_t *workSize);
hipfftResult hipfftGetSizeMany(hipfftHandle plan, int rank, int *n, int *inembed, int istride, int idist, int *onembed,
                               int ostride, int odist, hipfftType type, int batch, size_t *workSize);
hipfftResult hipfftEstimateMany(int rank, int *n, int *inembed, int istride, int idist, int *onembed, int ostride,
                                int odist, hipfftType type, int batch, size_t *workSize);
hipfftResult hipfftMakePlanMany64(hipfftHandle plan, int rank, long long *n, long long *inembed, long long istride,
                                  long long idist, long long *onembed, long long ostride, long long odist,
                                  hipfftType type, long long batch, size_t *workSize);
hipfftResult hipfftGetSizeMany64(hipfftHandle plan, int rank, long long *n, long long *inembed, long long istride,
                                 long long idist, long long *onembed, long long ostride, long long odist,
                                 hipfftType type, long long batch, size_t *workSize);
hipfftResult hipfftXtMakePlanMany(hipfftHandle plan, int rank, long long *n, long long *inembed, long long istride,
                                  long long idist, hipDataType inputType, long long *onembed, long long ostride,
                                  long long odist, hipDataType outputType, long long batch, size_t *workSize,
                                  hipDataType executionType);
hipfftResult hipfftXtGetSizeMany(hipfftHandle plan, int rank, long long *n, long long *inembed, long long istride,
                                 long long idist, hipDataType inputType, long long *onembed, long long ostride,
                                 long long odist, hipDataType outputType, long long batch, size_t *workSize,
                                 hipDataType executionType);
hipfftResult hipfftGetSize(hipfftHandle plan, size_t *workSize);
hipfftResult hipfftGetVersion(int *version);
hipfftResult hipfftSetStream(hipfftHandle plan, hipStream_t stream);
hipfftResult hipfftSetAutoAllocation(hipfftHandle plan, int value);
hipfftResult hipfftSetWorkArea(hipfftHandle plan, void *value);
hipfftResult hipfftExecC2C(hipfftHandle plan, hipfftComplex *input, hipfftComplex *output, int direction);
hipfftResult hipfftExecR2C(hipfftHandle plan, hipfftReal *input, hipfftComplex *output);
hipfftResult hipfftExecC2R(hipfftHandle plan, hipfftComplex *input, hipfftReal *output);
hipfftResult hipfftExecZ2Z(hipfftHandle plan, hipfftDoubleComplex *input, hipfftDoubleComplex *output, int direction);
hipfftResult hipfftExecD2Z(hipfftHandle plan, hipfftDoubleReal *input, hipfftDoubleComplex *output);
hipfftResult hipfftExecZ2D(hipfftHandle plan, hipfftDoubleComplex *input, hipfftDoubleReal *output);
hipfftResult hipfftXtExec(hipfftHandle plan, void *input, void *output, int direction);
hipfftResult hipfftXtSetGPUs(hipfftHandle plan, int count, const int *devices);
hipfftResult hipfftXtMalloc(hipfftHandle plan, hipLibXtDesc **result, hipfftXtSubFormat format);
hipfftResult hipfftXtFree(hipLibXtDesc *descriptor);
hipfftResult hipfftXtMemcpy(hipfftHandle plan, void *to, void *from, hipfftXtCopyType direction);
hipfftResult hipfftXtExecDescriptor(hipfftHandle plan, hipLibXtDesc *input, hipLibXtDesc *output, int direction);
hipfftResult hipfftXtExecDescriptorC2C(hipfftHandle plan, hipLibXtDesc *input, hipLibXtDesc *output, int direction);
hipfftResult hipfftXtExecDescriptorZ2Z(hipfftHandle plan, hipLibXtDesc *input, hipLibXtDesc *output, int direction);

#ifdef __cplusplus
}

#endif
