// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

typedef enum hiprandStatus {
  HIPRAND_STATUS_SUCCESS = 0,
  HIPRAND_STATUS_VERSION_MISMATCH = 100,
  HIPRAND_STATUS_NOT_INITIALIZED = 101,
  HIPRAND_STATUS_ALLOCATION_FAILED = 102,
  HIPRAND_STATUS_TYPE_ERROR = 103,
  HIPRAND_STATUS_OUT_OF_RANGE = 104,
  HIPRAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
  HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
  HIPRAND_STATUS_LAUNCH_FAILURE = 201,
  HIPRAND_STATUS_PREEXISTING_FAILURE = 202,
  HIPRAND_STATUS_INITIALIZATION_FAILED = 203,
  HIPRAND_STATUS_ARCH_MISMATCH = 204,
  HIPRAND_STATUS_INTERNAL_ERROR = 999,
} hiprandStatus_t;

typedef struct hiprandGenerator_st *hiprandGenerator_t;

typedef enum hiprandRngType {
  HIPRAND_RNG_PSEUDO_DEFAULT = 100,
  HIPRAND_RNG_PSEUDO_XORWOW = 101,
  HIPRAND_RNG_PSEUDO_MRG32K3A = 121,
  HIPRAND_RNG_PSEUDO_MTGP32 = 141,
  HIPRAND_RNG_PSEUDO_MT19937 = 142,
  HIPRAND_RNG_PSEUDO_PHILOX4_32_10 = 161,
  HIPRAND_RNG_QUASI_DEFAULT = 200,
  HIPRAND_RNG_QUASI_SOBOL32 = 201,
  HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 202,
  HIPRAND_RNG_QUASI_SOBOL64 = 203,
  HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 204,
} hiprandRngType_t;

typedef enum hiprandOrdering_t {
  HIPRAND_ORDERING_PSEUDO_BEST = 100,
  HIPRAND_ORDERING_PSEUDO_DEFAULT = 101,
  HIPRAND_ORDERING_PSEUDO_SEEDED = 102,
  HIPRAND_ORDERING_PSEUDO_LEGACY = 103,
  HIPRAND_ORDERING_PSEUDO_DYNAMIC = 104,
  HIPRAND_ORDERING_QUASI_DEFAULT = 201,
} hiprandOrdering_t;

typedef unsigned hiprandDirectionVectors32_t[32];

typedef enum hiprandDirectionVectorSet_t {
  HIPRAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
  HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102,
  HIPRAND_DIRECTION_VECTORS_64_JOEKUO6 = 103,
  HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104,
} hiprandDirectionVectorSet_t;

typedef unsigned long long hiprandDirectionVectors64_t[64];

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname hiprandSetStream hiprandSetStream_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

hiprandStatus_t hiprandCreateGenerator(hiprandGenerator_t *generator, hiprandRngType_t type);
hiprandStatus_t hiprandCreateGeneratorHost(hiprandGenerator_t *generator, hiprandRngType_t type);
hiprandStatus_t hiprandDestroyGenerator(hiprandGenerator_t object);
hiprandStatus_t hiprandGetVersion(int *version);
hiprandStatus_t hiprandSetStream(hiprandGenerator_t generator, hipStream_t stream);
hiprandStatus_t hiprandSetPseudoRandomGeneratorSeed(hiprandGenerator_t generator, unsigned long long value);
hiprandStatus_t hiprandSetQuasiRandomGeneratorDimensions(hiprandGenerator_t generator, unsigned value);
hiprandStatus_t hiprandSetGeneratorOffset(hiprandGenerator_t generator, unsigned long long value);
hiprandStatus_t hiprandSetGeneratorOrdering(hiprandGenerator_t generator, hiprandOrdering_t order);
hiprandStatus_t hiprandGenerateSeeds(hiprandGenerator_t generator);
hiprandStatus_t hiprandGenerate(hiprandGenerator_t generator, unsigned *output, size_t n);
hiprandStatus_t hiprandGenerateUniform(hiprandGenerator_t generator, float *output, size_t n);
hiprandStatus_t hiprandGenerateUniformDouble(hiprandGenerator_t generator, double *output, size_t n);
hiprandStatus_t hiprandGenerateNormal(hiprandGenerator_t generator, float *output, size_t n, float mean, float stddev);
hiprandStatus_t hiprandGenerateNormalDouble(hiprandGenerator_t generator, double *output, size_t n, double mean,
                                            double stddev);
hiprandStatus_t hiprandGenerateLogNormal(hiprandGenerator_t generator, float *output, size_t n, float mean,
                                         float stddev);
hiprandStatus_t hiprandGenerateLogNormalDouble(hiprandGenerator_t generator, double *output, size_t n, double mean,
                                               double stddev);
hiprandStatus_t hiprandGeneratePoisson(hiprandGenerator_t generator, unsigned *output, size_t n, double lambda);
hiprandStatus_t hiprandGetDirectionVectors32(hiprandDirectionVectors32_t **vectors, hiprandDirectionVectorSet_t set);
hiprandStatus_t hiprandGetDirectionVectors64(hiprandDirectionVectors64_t **vectors, hiprandDirectionVectorSet_t set);

#ifdef __cplusplus
}

#endif
