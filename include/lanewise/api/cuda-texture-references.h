// The texture references of HIP, and of CUDA before release 12. A reference holds a texture object. Both sides use it,
// so src/frontend/clang/repairs turns `texture<...>` into a __managed__ variable of this type.
#pragma once

#define cudaTextureType1D 1
#define cudaTextureType2D 2
#define cudaTextureType3D 3
#define cudaTextureType1DLayered 0xf1
#define cudaTextureType2DLayered 0xf2

struct cudaTextureSettings {
  int normalized;
  cudaTextureFilterMode filterMode;
  cudaTextureAddressMode addressMode[3];
  cudaTextureReadMode readMode;
  cudaChannelFormatDesc channelDesc;
  mutable cudaTextureObject_t object;
};

template <class Value, int type = cudaTextureType1D, cudaTextureReadMode mode = cudaReadModeElementType>
struct cudaTextureReference : cudaTextureSettings {
  typedef typename __lanewise::Fetched<Value, mode == cudaReadModeNormalizedFloat>::type Result;
  typedef typename __lanewise::Texel<Value>::Channel Channel;

  // cudaCreateChannelDesc is not constant in C++11, and a __managed__ variable's initial value must be.
  static constexpr cudaChannelFormatKind KIND = Channel(0.5) != Channel(0) ? cudaChannelFormatKindFloat
                                                : Channel(-1) < Channel(0) ? cudaChannelFormatKindSigned
                                                                           : cudaChannelFormatKindUnsigned;
  static constexpr int bitsOf(int channel) {
    return channel * sizeof(Channel) < sizeof(Value) ? 8 * sizeof(Channel) : 0;
  }

  constexpr __host__ __device__ cudaTextureReference(int normalized = 0,
                                                     cudaTextureFilterMode filter = cudaFilterModePoint,
                                                     cudaTextureAddressMode address = cudaAddressModeClamp)
      : cudaTextureSettings{
            normalized, filter, {address, address, address}, mode, {bitsOf(0), bitsOf(1), bitsOf(2), bitsOf(3), KIND},
            0} {}
};

/** A kernel keeps the binding that it was launched with, so a new one waits for those that may still read the old. */
static inline cudaError_t cudaBindTextureTo(size_t *offset, const cudaTextureSettings &texture,
                                            const cudaResourceDesc &resource) {
  const cudaTextureAddressMode *modes = texture.addressMode;
  cudaTextureDesc sampling = {{modes[0], modes[1], modes[2]}, texture.filterMode, texture.readMode};
  sampling.normalizedCoords = texture.normalized;
  if (resource.resType == cudaResourceTypeLinear)
    sampling = {{}, cudaFilterModePoint, texture.readMode};
  if (offset)
    *offset = 0;
  if (texture.object) {
    cudaDeviceSynchronize();
    cudaDestroyTextureObject(texture.object);
    texture.object = 0;
  }
  return cudaCreateTextureObject(&texture.object, &resource, &sampling, nullptr);
}

static inline cudaError_t cudaBindTexture(size_t *offset, const cudaTextureSettings &texture, const void *data,
                                          const cudaChannelFormatDesc &format, size_t size = ~0u) {
  void *base;
  size_t room;
  if (cudaError_t error = cudaMemGetAddressRange(&base, &room, data))
    return error;
  room -= (const char *)data - (const char *)base;
  cudaResourceDesc resource = {cudaResourceTypeLinear};
  resource.res.linear = {(void *)data, format, size < room ? size : room};
  return cudaBindTextureTo(offset, texture, resource);
}

static inline cudaError_t cudaBindTexture(size_t *offset, const cudaTextureSettings &texture, const void *data,
                                          size_t size = ~0u) {
  return cudaBindTexture(offset, texture, data, texture.channelDesc, size);
}

static inline cudaError_t cudaBindTexture(size_t *offset, const cudaTextureSettings *texture, const void *data,
                                          const cudaChannelFormatDesc *format, size_t size = ~0u) {
  return cudaBindTexture(offset, *texture, data, *format, size);
}

static inline cudaError_t cudaBindTexture2D(size_t *offset, const cudaTextureSettings &texture, const void *data,
                                            const cudaChannelFormatDesc &format, size_t width, size_t height,
                                            size_t pitch) {
  cudaResourceDesc resource = {cudaResourceTypePitch2D};
  resource.res.pitch2D = {(void *)data, format, width, height, pitch};
  return cudaBindTextureTo(offset, texture, resource);
}

static inline cudaError_t cudaBindTexture2D(size_t *offset, const cudaTextureSettings &texture, const void *data,
                                            size_t width, size_t height, size_t pitch) {
  return cudaBindTexture2D(offset, texture, data, texture.channelDesc, width, height, pitch);
}

static inline cudaError_t cudaBindTexture2D(size_t *offset, const cudaTextureSettings *texture, const void *data,
                                            const cudaChannelFormatDesc *format, size_t width, size_t height,
                                            size_t pitch) {
  return cudaBindTexture2D(offset, *texture, data, *format, width, height, pitch);
}

/** An array has its own format. */
static inline cudaError_t cudaBindTextureToArray(const cudaTextureSettings &texture, cudaArray_const_t array,
                                                 const cudaChannelFormatDesc & = {}) {
  return cudaBindTextureTo(nullptr, texture, {cudaResourceTypeArray, {{(cudaArray_t)array}}});
}

static inline cudaError_t cudaBindTextureToArray(const cudaTextureSettings *texture, cudaArray_const_t array,
                                                 const cudaChannelFormatDesc *) {
  return cudaBindTextureToArray(*texture, array);
}

// Kernels that have been launched may still read the object, so it stays until the next binding.
static inline cudaError_t cudaUnbindTexture(const cudaTextureSettings &) { return cudaSuccess; }
static inline cudaError_t cudaUnbindTexture(const cudaTextureSettings *) { return cudaSuccess; }

#define LANEWISE_REFERENCE_FORM(fetch) \
  template <class Value, int type, cudaTextureReadMode mode, class... Coordinates> \
  LANEWISE_DEVICE typename cudaTextureReference<Value, type, mode>::Result fetch( \
      const cudaTextureReference<Value, type, mode> &texture, Coordinates... coordinates) { \
    return fetch<typename cudaTextureReference<Value, type, mode>::Result>(texture.object, coordinates...); \
  }
LANEWISE_REFERENCE_FORM(tex1Dfetch)
LANEWISE_REFERENCE_FORM(tex1D)
LANEWISE_REFERENCE_FORM(tex2D)
LANEWISE_REFERENCE_FORM(tex3D)
LANEWISE_REFERENCE_FORM(tex1DLayered)
LANEWISE_REFERENCE_FORM(tex2DLayered)
#undef LANEWISE_REFERENCE_FORM
