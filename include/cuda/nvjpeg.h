// Only nvJPEG's handles and basic types, so that a program which names them and makes none of its calls compiles.
#pragma once
#include <cuda_runtime_api.h>

// With the toolkit's own header a program's calls compile too, and are refused only if it makes them.
#if defined(__LANEWISE_TOOLKIT__) && __has_include_next(<nvjpeg.h>)
#include_next <nvjpeg.h>
#else

#define NVJPEG_MAX_COMPONENT 4

typedef struct nvjpegHandle *nvjpegHandle_t;
typedef struct nvjpegJpegState *nvjpegJpegState_t;
typedef struct nvjpegJpegStream *nvjpegJpegStream_t;
typedef struct nvjpegJpegDecoder *nvjpegJpegDecoder_t;
typedef struct nvjpegDecodeParams *nvjpegDecodeParams_t;
typedef struct nvjpegBufferPinned *nvjpegBufferPinned_t;
typedef struct nvjpegBufferDevice *nvjpegBufferDevice_t;
typedef struct nvjpegEncoderState *nvjpegEncoderState_t;
typedef struct nvjpegEncoderParams *nvjpegEncoderParams_t;

typedef struct {
  unsigned char *channel[NVJPEG_MAX_COMPONENT];
  size_t pitch[NVJPEG_MAX_COMPONENT];
} nvjpegImage_t;

typedef enum {
  NVJPEG_STATUS_SUCCESS,
  NVJPEG_STATUS_NOT_INITIALIZED,
  NVJPEG_STATUS_INVALID_PARAMETER,
  NVJPEG_STATUS_BAD_JPEG,
  NVJPEG_STATUS_JPEG_NOT_SUPPORTED,
  NVJPEG_STATUS_ALLOCATOR_FAILURE,
  NVJPEG_STATUS_EXECUTION_FAILED,
  NVJPEG_STATUS_ARCH_MISMATCH,
  NVJPEG_STATUS_INTERNAL_ERROR,
  NVJPEG_STATUS_IMPLEMENTATION_NOT_SUPPORTED,
} nvjpegStatus_t;

typedef enum {
  NVJPEG_OUTPUT_UNCHANGED,
  NVJPEG_OUTPUT_YUV,
  NVJPEG_OUTPUT_Y,
  NVJPEG_OUTPUT_RGB,
  NVJPEG_OUTPUT_BGR,
  NVJPEG_OUTPUT_RGBI,
  NVJPEG_OUTPUT_BGRI,
} nvjpegOutputFormat_t;

// Programs test this to see whether the header was included.
#define NVJPEGAPI
#endif
