// nvcc compiles all of this, and clang alone none of it.
#include <cstdio>

template <class Type> struct Box {
  Type value;
  __device__ Box() = default;
  __device__ Type twice() const;
  __host__ __device__ Type thrice() const;
  Type once() const;
  template <int n> __device__ static Type plus(Type x) { return x + n; }
};
template <class Type> Type Box<Type>::twice() const { return 2 * value; }
template <class Type> Type Box<Type>::thrice() const { return 3 * value; }
template <class Type> __device__ Type Box<Type>::once() const { return value; }
template <class Type> __device__ Type same(Type x) { return 0; }
template <> int same<int>(int x) { return x; }
template <class Type> __device__ Type next(Type x) { return Box<Type>::plus<1>(x); }

struct Shape {
  __device__ virtual int sides() const = 0;
  virtual ~Shape() {}
};
struct Square : Shape {
  __device__ Square() {}
  __device__ int sides() const { return 4; }
};

__host__ __device__ int halved(int x);
int halved(int x) { return x / 2; }
__host__ __device__ int own_index() { return threadIdx.x; }

__global__ void kernel(Box<int> box, __device__ int *out) {
  extern __shared__ int sized[4];
  __device__ __shared__ int single;
#pragma unroll
  sized[3] = single = box.twice() + box.once() - same(5);
  switch (own_index()) {
  case 0:
    int sum = sized[3] + single;
    out[0] = next(halved(sum));
  case 1:
    out[1] = (new Square)->sides() + (unsigned)out % 16;
  }
}

main(int count, char **) {
  int zeros[count + 1][2] = {0};
  float some[count + 2] = {1.5f, 2};
  Box<int> box;
  box.value = 5;
  int *out;
  cudaMallocManaged(&out, 2 * sizeof *out);
  kernel<<<1, 1>>>(box, out);
  cudaDeviceSynchronize();
  float sine, cosine;
  sincospif(0.5f, &sine, &cosine);
  printf("%d %d %d %d %g %g %g %g\n", out[0], out[1], box.thrice(), zeros[1][1], some[1], some[2], sine, normcdf(0.0));
}
