// Release 3 of Thrust has no unary_function, so beside such a toolkit this needs the system's.
#include <hipcub/device/device_reduce.hpp>
#include <hipcub/iterator/transform_input_iterator.hpp>
#include <thrust/functional.h>

struct Square : thrust::unary_function<int, int> {
  __host__ __device__ int operator()(int x) const { return x * x; }
};

int main() {
  typedef hipcub::CountingInputIterator<int> Numbers;
  hipcub::TransformInputIterator<int, Square, Numbers> squares(Numbers(0), Square());
  int *sum;
  void *scratch = nullptr;
  size_t bytes;
  hipMallocManaged(&sum, sizeof *sum);
  hipError_t status = hipcub::DeviceReduce::Sum(NULL, bytes, squares, sum, 10);
  hipMalloc(&scratch, bytes);
  status = hipcub::DeviceReduce::Sum(scratch, bytes, squares, sum, 10);
  hipDeviceSynchronize();
  printf("%d\n", *sum);
  return status;
}
