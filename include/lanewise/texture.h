// Texture and surface fetches, by "Texture Fetching" in the CUDA programming guide. They are ordinary loads and stores
// through an object's descriptor, so races and stale objects are found as they are for any access.
#pragma once
#include "api/texture-descriptor.h"

namespace __lanewise {

/** A scalar is its own channel. A vector's is the type of its `x`. */
template <class Value, class = void> struct Texel {
  typedef Value Channel;
};
template <class Value> struct Texel<Value, decltype((void)Value::x)> {
  typedef decltype(Value::x) Channel;
};

/** What a fetch through a texture reference gives. */
template <class Value, bool isNormalized, int channels = sizeof(Value) / sizeof(typename Texel<Value>::Channel)>
struct Fetched {
  typedef Value type;
};
template <class Value> struct Fetched<Value, true, 1> : Fetched<float, false> {};
template <class Value> struct Fetched<Value, true, 2> : Fetched<float2, false> {};
template <class Value> struct Fetched<Value, true, 4> : Fetched<float4, false> {};

#if defined(__CUDA__) || defined(__HIP__)

/** CUDA's numbers for the address modes and the boundary modes. */
enum { WRAP, CLAMP, MIRROR, BORDER };
enum { BOUNDARY_ZERO, BOUNDARY_CLAMP, BOUNDARY_TRAP };

/** The hardware keeps a filter's weights in fixed point, with this as 1. */
constexpr int WEIGHT_ONE = 256;

LANEWISE_DEVICE const LanewiseTexture &textureAt(unsigned long long object) { return *(const LanewiseTexture *)object; }

LANEWISE_DEVICE int clampIndex(int index, int size) { return index < 0 ? 0 : index < size ? index : size - 1; }

/** The texel that an index on one axis leads to, or -1 for the border. */
LANEWISE_DEVICE int addressTexel(const LanewiseTexture &texture, int axis, int index) {
  int size = texture.size[axis];
  if ((unsigned)index < (unsigned)size)
    return index;
  int mode = texture.addressMode[axis];
  if (mode == BORDER)
    return -1;
  if (mode == CLAMP)
    return clampIndex(index, size);
  int period = mode == MIRROR ? 2 * size : size;
  int phase = (index % period + period) % period;
  return phase < size ? phase : period - 1 - phase;
}

/** One channel of a texel, as a float or as the bits of an integer. */
template <class Channel> LANEWISE_DEVICE Channel readChannel(const LanewiseTexture &texture, const char *at) {
  int bytes = texture.channelBytes;
  bool wantsFloat = Channel(0.5) != Channel(0);
  if (bytes == 4)
    return wantsFloat ? Channel(*(const float *)at) : Channel(*(const int *)at);
  if (texture.isFloat)
    return Channel(*(const _Float16 *)at);
  int value = bytes == 1 ? *(const unsigned char *)at : *(const unsigned short *)at;
  int range = 1 << (8 * bytes - texture.isSigned);
  if (value >= range)
    value -= 2 * range;
  if (!texture.normalizesValues)
    return Channel(value);
  return Channel(__builtin_fmaxf(float(value) / float(range - 1), -1));
}

/** A negative index stands for the border. */
template <class Value> LANEWISE_DEVICE Value readTexel(const LanewiseTexture &texture, int x, int y, int z) {
  typedef typename Texel<Value>::Channel Channel;
  Value texel;
  size_t offset = z * texture.slicePitch + y * texture.pitch + (size_t)x * texture.channels * texture.channelBytes;
#pragma unroll
  for (int i = 0; i < int(sizeof(Value) / sizeof(Channel)); i++) {
    Channel &channel = ((Channel *)&texel)[i];
    if ((x | y | z) < 0)
      channel = Channel(texture.borderColor[i]);
    else if (i < texture.channels)
      channel = readChannel<Channel>(texture, texture.texels + offset + i * texture.channelBytes);
    else
      channel = Channel(i == 3);
  }
  return texel;
}

/** The coordinate in units of 1 / `steps` of a texel, rounded down. Far ones saturate, so that no index overflows. */
LANEWISE_DEVICE int fixedPoint(const LanewiseTexture &texture, int axis, float coordinate, int steps, float bias) {
  int mode = texture.addressMode[axis];
  if (mode == WRAP || mode == MIRROR)
    coordinate -= 2 * __builtin_floorf(coordinate / 2);
  double scaled = coordinate;
  // An H100 cuts a normalised coordinate to fixed point before it scales it.
  if (texture.normalizesCoordinates)
    scaled = __builtin_floor(scaled * 0x1p21) * 0x1p-21 * texture.size[axis];
  return int(__builtin_fmin(__builtin_fmax(__builtin_floor(scaled * steps + bias), -0x1p30), 0x1p30));
}

LANEWISE_DEVICE int nearestTexel(const LanewiseTexture &texture, int axis, float coordinate) {
  return addressTexel(texture, axis, fixedPoint(texture, axis, coordinate, 1, 0));
}

/** The two texels around a coordinate, and the weight of the second. */
struct Neighbours {
  int index[2];
  int weight;
};

LANEWISE_DEVICE Neighbours neighboursOf(const LanewiseTexture &texture, int axis, float coordinate) {
  int position = fixedPoint(texture, axis, coordinate, WEIGHT_ONE, 0.5f) - WEIGHT_ONE / 2;
  int first = position >> 8;
  return {{addressTexel(texture, axis, first), addressTexel(texture, axis, first + 1)}, position & (WEIGHT_ONE - 1)};
}

LANEWISE_DEVICE int weightProduct(int a, int b) { return (a * b + WEIGHT_ONE / 2) / WEIGHT_ONE; }

/** Filters within `Slices` slices. As on an H100, the weights of a slice's four texels are rounded to add up exactly.
 */
template <class Value, int Slices>
LANEWISE_DEVICE Value filter(const LanewiseTexture &texture, Neighbours x, Neighbours y, Neighbours z) {
  typedef typename Texel<Value>::Channel Channel;
  constexpr int channels = sizeof(Value) / sizeof(Channel);
  double sums[channels] = {};
#pragma unroll
  for (int slice = 0; slice < Slices; slice++) {
    int whole = slice ? z.weight : WEIGHT_ONE - z.weight;
    int right = weightProduct(whole, x.weight);
    int lowerRight = weightProduct(right, y.weight);
    int upperLeft = weightProduct(whole - right, WEIGHT_ONE - y.weight);
    int weights[4] = {upperLeft, right - lowerRight, whole - right - upperLeft, lowerRight};
#pragma unroll
    for (int corner = 0; corner < 4; corner++) {
      if (weights[corner] == 0)
        continue;
      Value texel = readTexel<Value>(texture, x.index[corner % 2], y.index[corner / 2], z.index[slice]);
#pragma unroll
      for (int i = 0; i < channels; i++)
        sums[i] += weights[corner] * double(((Channel *)&texel)[i]);
    }
  }
  Value result;
#pragma unroll
  for (int i = 0; i < channels; i++)
    ((Channel *)&result)[i] = Channel(sums[i] / WEIGHT_ONE);
  return result;
}

/** A texture of one dimension is sampled as a single row, with y at 0. */
template <class Value> LANEWISE_DEVICE Value sampleLayer(const LanewiseTexture &texture, float x, float y, int layer) {
  int z = clampIndex(layer, texture.size[2]);
  if (!texture.isFiltered)
    return readTexel<Value>(texture, nearestTexel(texture, 0, x), nearestTexel(texture, 1, y), z);
  return filter<Value, 1>(texture, neighboursOf(texture, 0, x), neighboursOf(texture, 1, y), {{z, z}, 0});
}

/** The address of a surface's element, or null if it is outside and the mode says to ignore it. `x` is in bytes. */
template <class Value>
LANEWISE_DEVICE Value *surfaceElement(unsigned long long object, int x, int y, int z, int boundary) {
  const LanewiseTexture &surface = textureAt(object);
  int width = surface.pitch / sizeof(Value);
  bool isInside =
      (unsigned)x < surface.pitch && (unsigned)y < (unsigned)surface.size[1] && (unsigned)z < (unsigned)surface.size[2];
  if (!isInside) {
    if (boundary == BOUNDARY_ZERO)
      return nullptr;
    if (boundary == BOUNDARY_TRAP)
      return (Value *)(surface.texels + surface.slicePitch * surface.size[2]);
    x = clampIndex(x / int(sizeof(Value)), width) * sizeof(Value);
    y = clampIndex(y, surface.size[1]);
    z = clampIndex(z, surface.size[2]);
  }
  return (Value *)(surface.texels + z * surface.slicePitch + y * surface.pitch + x);
}

#endif

} // namespace __lanewise

#if defined(__CUDA__) || defined(__HIP__)

template <class Value> LANEWISE_DEVICE Value tex1Dfetch(unsigned long long object, int x) {
  const LanewiseTexture &texture = __lanewise::textureAt(object);
  return (unsigned)x < (unsigned)texture.size[0] ? __lanewise::readTexel<Value>(texture, x, 0, 0) : Value{};
}

template <class Value> LANEWISE_DEVICE Value tex1D(unsigned long long object, float x) {
  return __lanewise::sampleLayer<Value>(__lanewise::textureAt(object), x, 0, 0);
}

template <class Value> LANEWISE_DEVICE Value tex2D(unsigned long long object, float x, float y) {
  return __lanewise::sampleLayer<Value>(__lanewise::textureAt(object), x, y, 0);
}

template <class Value> LANEWISE_DEVICE Value tex1DLayered(unsigned long long object, float x, int layer) {
  return __lanewise::sampleLayer<Value>(__lanewise::textureAt(object), x, 0.5f, layer);
}

template <class Value> LANEWISE_DEVICE Value tex2DLayered(unsigned long long object, float x, float y, int layer) {
  return __lanewise::sampleLayer<Value>(__lanewise::textureAt(object), x, y, layer);
}

template <class Value> LANEWISE_DEVICE Value tex3D(unsigned long long object, float x, float y, float z) {
  using namespace __lanewise;
  const LanewiseTexture &texture = textureAt(object);
  if (!texture.isFiltered)
    return readTexel<Value>(texture, nearestTexel(texture, 0, x), nearestTexel(texture, 1, y),
                            nearestTexel(texture, 2, z));
  return filter<Value, 2>(texture, neighboursOf(texture, 0, x), neighboursOf(texture, 1, y),
                          neighboursOf(texture, 2, z));
}

// There are no mipmaps, so every level is the first.
template <class Value> LANEWISE_DEVICE Value tex1DLod(unsigned long long object, float x, float level) {
  return tex1D<Value>(object, x);
}

template <class Value> LANEWISE_DEVICE Value tex2DLod(unsigned long long object, float x, float y, float level) {
  return tex2D<Value>(object, x, y);
}

template <class Value>
LANEWISE_DEVICE Value tex3DLod(unsigned long long object, float x, float y, float z, float level) {
  return tex3D<Value>(object, x, y, z);
}

/** One channel of the four texels that a filter would use, from the lower left and against the clock. */
template <class Value> LANEWISE_DEVICE Value tex2Dgather(unsigned long long object, float x, float y, int channel = 0) {
  using namespace __lanewise;
  const LanewiseTexture &texture = textureAt(object);
  Neighbours column = neighboursOf(texture, 0, x), row = neighboursOf(texture, 1, y);
  auto read = [&](int i, int j) {
    Value texel = readTexel<Value>(texture, column.index[i], row.index[j], 0);
    return (&texel.x)[channel];
  };
  return Value{read(0, 1), read(1, 1), read(1, 0), read(0, 0)};
}

/** The longest component chooses the face, as in the guide's table of cubemap fetches. */
template <class Value>
LANEWISE_DEVICE Value texCubemapLayered(unsigned long long object, float x, float y, float z, int layer) {
  float alongX = __builtin_fabsf(x), alongY = __builtin_fabsf(y), alongZ = __builtin_fabsf(z);
  int face = 4 + (z < 0);
  float longest = alongZ, s = z < 0 ? -x : x, t = -y;
  if (alongX > alongY && alongX > alongZ) {
    face = x < 0;
    longest = alongX;
    s = x < 0 ? z : -z;
  } else if (alongY > alongZ) {
    face = 2 + (y < 0);
    longest = alongY;
    s = x;
    t = y < 0 ? -z : z;
  }
  const LanewiseTexture &texture = __lanewise::textureAt(object);
  return __lanewise::sampleLayer<Value>(texture, (s / longest + 1) / 2, (t / longest + 1) / 2, 6 * layer + face);
}

template <class Value> LANEWISE_DEVICE Value texCubemap(unsigned long long object, float x, float y, float z) {
  return texCubemapLayered<Value>(object, x, y, z, 0);
}

template <class Value>
LANEWISE_DEVICE Value surf3Dread(unsigned long long object, int x, int y, int z,
                                 int boundary = __lanewise::BOUNDARY_TRAP) {
  const Value *element = __lanewise::surfaceElement<Value>(object, x, y, z, boundary);
  return element ? *element : Value{};
}

template <class Value>
LANEWISE_DEVICE Value surf2DLayeredread(unsigned long long object, int x, int y, int layer,
                                        int boundary = __lanewise::BOUNDARY_TRAP) {
  return surf3Dread<Value>(object, x, y, layer, boundary);
}

template <class Value>
LANEWISE_DEVICE Value surf2Dread(unsigned long long object, int x, int y, int boundary = __lanewise::BOUNDARY_TRAP) {
  return surf3Dread<Value>(object, x, y, 0, boundary);
}

template <class Value>
LANEWISE_DEVICE Value surf1Dread(unsigned long long object, int x, int boundary = __lanewise::BOUNDARY_TRAP) {
  return surf3Dread<Value>(object, x, 0, 0, boundary);
}

template <class Value>
LANEWISE_DEVICE void surf3Dwrite(Value value, unsigned long long object, int x, int y, int z,
                                 int boundary = __lanewise::BOUNDARY_TRAP) {
  if (Value *element = __lanewise::surfaceElement<Value>(object, x, y, z, boundary))
    *element = value;
}

template <class Value>
LANEWISE_DEVICE void surf2DLayeredwrite(Value value, unsigned long long object, int x, int y, int layer,
                                        int boundary = __lanewise::BOUNDARY_TRAP) {
  surf3Dwrite(value, object, x, y, layer, boundary);
}

template <class Value>
LANEWISE_DEVICE void surf2Dwrite(Value value, unsigned long long object, int x, int y,
                                 int boundary = __lanewise::BOUNDARY_TRAP) {
  surf3Dwrite(value, object, x, y, 0, boundary);
}

template <class Value>
LANEWISE_DEVICE void surf1Dwrite(Value value, unsigned long long object, int x,
                                 int boundary = __lanewise::BOUNDARY_TRAP) {
  surf3Dwrite(value, object, x, 0, 0, boundary);
}

// Each fetch has a second form, which stores the texel through its first argument.
#define LANEWISE_STORING_FORM(fetch) \
  template <class Value, class... Arguments> \
  LANEWISE_DEVICE void fetch(Value *texel, unsigned long long object, Arguments... arguments) { \
    *texel = fetch<Value>(object, arguments...); \
  }
LANEWISE_STORING_FORM(tex1Dfetch)
LANEWISE_STORING_FORM(tex1D)
LANEWISE_STORING_FORM(tex2D)
LANEWISE_STORING_FORM(tex3D)
LANEWISE_STORING_FORM(tex1DLayered)
LANEWISE_STORING_FORM(tex2DLayered)
LANEWISE_STORING_FORM(texCubemap)
LANEWISE_STORING_FORM(texCubemapLayered)
LANEWISE_STORING_FORM(surf1Dread)
LANEWISE_STORING_FORM(surf2Dread)
LANEWISE_STORING_FORM(surf3Dread)
LANEWISE_STORING_FORM(surf2DLayeredread)
#undef LANEWISE_STORING_FORM

#endif
