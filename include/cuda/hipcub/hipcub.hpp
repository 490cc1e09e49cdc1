// On an NVIDIA device hipCUB is CUB under another name, and so it is here.
#pragma once
#ifdef __HIP__
#error "hipCUB runs here as CUB, which needs an NVIDIA device. Use --device h100."
#endif
#include <hip/hip_runtime.h>

#include <cub/cub.cuh>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_iterator.h>

#define HIPCUB_HOST __host__
#define HIPCUB_DEVICE __device__
#define HIPCUB_HOST_DEVICE __host__ __device__
#define HIPCUB_FORCEINLINE __forceinline__
#define HIPCUB_SHARED_MEMORY __shared__
#define HIPCUB_RUNTIME_FUNCTION __host__
#define HIPCUB_WARP_THREADS 32
#define HIPCUB_DEVICE_WARP_THREADS 32
#define HIPCUB_HOST_WARP_THREADS 32
#define HipcubDebug(status) CubDebug(status)

#if CUB_VERSION >= 300000
#include <cuda/functional>
#endif

namespace hipcub {
using namespace cub;

// hipCUB keeps the names that CUB 3 dropped in favour of libcu++'s and Thrust's.
#if CUB_VERSION >= 300000
using Sum = ::cuda::std::plus<>;
using Difference = ::cuda::std::minus<>;
using Division = ::cuda::std::divides<>;
using Equality = ::cuda::std::equal_to<>;
using Inequality = ::cuda::std::not_equal_to<>;
using Max = ::cuda::maximum<>;
using Min = ::cuda::minimum<>;
template <class Value, class Offset = ptrdiff_t> using ConstantInputIterator = thrust::constant_iterator<Value, Offset>;
template <class Value, class Offset = ptrdiff_t>
using CountingInputIterator = thrust::counting_iterator<Value, thrust::use_default, thrust::use_default, Offset>;
template <class Offset = ptrdiff_t> using DiscardOutputIterator = thrust::discard_iterator<>;
template <class Value, class Conversion, class Input, class Offset = ptrdiff_t>
using TransformInputIterator = thrust::transform_iterator<Conversion, Input, Value, Value>;
#endif
} // namespace hipcub
