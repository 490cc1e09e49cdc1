// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
// The texture references of HIP, and of CUDA before release 12. A reference holds a texture object. Both sides use it,
// so src/frontend/clang/repairs turns `texture<...>` into a __managed__ variable of this type.
#pragma once

#define hipTextureType1D 1
#define hipTextureType2D 2
#define hipTextureType3D 3
#define hipTextureType1DLayered 0xf1
#define hipTextureType2DLayered 0xf2

struct hipTextureSettings {
  int normalized;
  hipTextureFilterMode filterMode;
  hipTextureAddressMode addressMode[3];
  hipTextureReadMode readMode;
  hipChannelFormatDesc channelDesc;
  mutable hipTextureObject_t object;
};

template <class Value, int type = hipTextureType1D, hipTextureReadMode mode = hipReadModeElementType>
struct hipTextureReference : hipTextureSettings {
  typedef typename __lanewise::Fetched<Value, mode == hipReadModeNormalizedFloat>::type Result;
  typedef typename __lanewise::Texel<Value>::Channel Channel;

  // hipCreateChannelDesc is not constant in C++11, and a __managed__ variable's initial value must be.
  static constexpr hipChannelFormatKind KIND = Channel(0.5) != Channel(0) ? hipChannelFormatKindFloat
                                               : Channel(-1) < Channel(0) ? hipChannelFormatKindSigned
                                                                          : hipChannelFormatKindUnsigned;
  static constexpr int bitsOf(int channel) {
    return channel * sizeof(Channel) < sizeof(Value) ? 8 * sizeof(Channel) : 0;
  }

  constexpr __host__ __device__ hipTextureReference(int normalized = 0,
                                                    hipTextureFilterMode filter = hipFilterModePoint,
                                                    hipTextureAddressMode address = hipAddressModeClamp)
      : hipTextureSettings{
            normalized, filter, {address, address, address}, mode, {bitsOf(0), bitsOf(1), bitsOf(2), bitsOf(3), KIND},
            0} {}
};

/** A kernel keeps the binding that it was launched with, so a new one waits for those that may still read the old. */
static inline hipError_t hipBindTextureTo(size_t *offset, const hipTextureSettings &texture,
                                          const hipResourceDesc &resource) {
  const hipTextureAddressMode *modes = texture.addressMode;
  hipTextureDesc sampling = {{modes[0], modes[1], modes[2]}, texture.filterMode, texture.readMode};
  sampling.normalizedCoords = texture.normalized;
  if (resource.resType == hipResourceTypeLinear)
    sampling = {{}, hipFilterModePoint, texture.readMode};
  if (offset)
    *offset = 0;
  if (texture.object) {
    hipDeviceSynchronize();
    hipDestroyTextureObject(texture.object);
    texture.object = 0;
  }
  return hipCreateTextureObject(&texture.object, &resource, &sampling, nullptr);
}

static inline hipError_t hipBindTexture(size_t *offset, const hipTextureSettings &texture, const void *data,
                                        const hipChannelFormatDesc &format, size_t size = ~0u) {
  void *base;
  size_t room;
  if (hipError_t error = hipMemGetAddressRange(&base, &room, data))
    return error;
  room -= (const char *)data - (const char *)base;
  hipResourceDesc resource = {hipResourceTypeLinear};
  resource.res.linear = {(void *)data, format, size < room ? size : room};
  return hipBindTextureTo(offset, texture, resource);
}

static inline hipError_t hipBindTexture(size_t *offset, const hipTextureSettings &texture, const void *data,
                                        size_t size = ~0u) {
  return hipBindTexture(offset, texture, data, texture.channelDesc, size);
}

static inline hipError_t hipBindTexture(size_t *offset, const hipTextureSettings *texture, const void *data,
                                        const hipChannelFormatDesc *format, size_t size = ~0u) {
  return hipBindTexture(offset, *texture, data, *format, size);
}

static inline hipError_t hipBindTexture2D(size_t *offset, const hipTextureSettings &texture, const void *data,
                                          const hipChannelFormatDesc &format, size_t width, size_t height,
                                          size_t pitch) {
  hipResourceDesc resource = {hipResourceTypePitch2D};
  resource.res.pitch2D = {(void *)data, format, width, height, pitch};
  return hipBindTextureTo(offset, texture, resource);
}

static inline hipError_t hipBindTexture2D(size_t *offset, const hipTextureSettings &texture, const void *data,
                                          size_t width, size_t height, size_t pitch) {
  return hipBindTexture2D(offset, texture, data, texture.channelDesc, width, height, pitch);
}

static inline hipError_t hipBindTexture2D(size_t *offset, const hipTextureSettings *texture, const void *data,
                                          const hipChannelFormatDesc *format, size_t width, size_t height,
                                          size_t pitch) {
  return hipBindTexture2D(offset, *texture, data, *format, width, height, pitch);
}

/** An array has its own format. */
static inline hipError_t hipBindTextureToArray(const hipTextureSettings &texture, hipArray_const_t array,
                                               const hipChannelFormatDesc & = {}) {
  return hipBindTextureTo(nullptr, texture, {hipResourceTypeArray, {{(hipArray_t)array}}});
}

static inline hipError_t hipBindTextureToArray(const hipTextureSettings *texture, hipArray_const_t array,
                                               const hipChannelFormatDesc *) {
  return hipBindTextureToArray(*texture, array);
}

// Kernels that have been launched may still read the object, so it stays until the next binding.
static inline hipError_t hipUnbindTexture(const hipTextureSettings &) { return hipSuccess; }
static inline hipError_t hipUnbindTexture(const hipTextureSettings *) { return hipSuccess; }

#define LANEWISE_REFERENCE_FORM(fetch) \
  template <class Value, int type, hipTextureReadMode mode, class... Coordinates> \
  LANEWISE_DEVICE typename hipTextureReference<Value, type, mode>::Result fetch( \
      const hipTextureReference<Value, type, mode> &texture, Coordinates... coordinates) { \
    return fetch<typename hipTextureReference<Value, type, mode>::Result>(texture.object, coordinates...); \
  }
LANEWISE_REFERENCE_FORM(tex1Dfetch)
LANEWISE_REFERENCE_FORM(tex1D)
LANEWISE_REFERENCE_FORM(tex2D)
LANEWISE_REFERENCE_FORM(tex3D)
LANEWISE_REFERENCE_FORM(tex1DLayered)
LANEWISE_REFERENCE_FORM(tex2DLayered)
#undef LANEWISE_REFERENCE_FORM
