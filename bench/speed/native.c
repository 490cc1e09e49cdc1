// Runs a benchmark kernel on the first OpenCL device and prints its output, one number to a line.
// Usage: native KERNEL.cl ROUNDS
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

enum { THREADS = 4096, BLOCK = 256, DATA = 65536 };

static void check(cl_int status, const char *what) {
  if (status == CL_SUCCESS) return;
  fprintf(stderr, "%s failed with %d\n", what, status);
  exit(1);
}

int main(int argc, char **argv) {
  static char text[1 << 16];
  static cl_uint data[DATA], out[THREADS];
  FILE *file = argc == 3 ? fopen(argv[1], "r") : NULL;
  check(!file || !fread(text, 1, sizeof text - 1, file), "reading the kernel");
  const char *source = text;
  cl_uint rounds = strtoul(argv[2], NULL, 10);
  for (int i = 0; i < DATA; i++) data[i] = i;

  cl_platform_id platform;
  cl_device_id device;
  check(clGetPlatformIDs(1, &platform, NULL), "finding a platform");
  check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, NULL), "finding a device");
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, NULL);
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  check(clBuildProgram(program, 1, &device, "", NULL, NULL), "building");
  cl_kernel kernel = clCreateKernel(program, "k", NULL);
  cl_mem outBuffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof out, out, NULL);
  cl_mem dataBuffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof data, data, NULL);
  clSetKernelArg(kernel, 0, sizeof outBuffer, &outBuffer);
  clSetKernelArg(kernel, 1, sizeof dataBuffer, &dataBuffer);
  clSetKernelArg(kernel, 2, sizeof rounds, &rounds);
  size_t threads = THREADS, block = BLOCK;
  check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &threads, &block, 0, NULL, NULL), "launching");
  check(clEnqueueReadBuffer(queue, outBuffer, CL_TRUE, 0, sizeof out, out, 0, NULL, NULL), "reading back");
  for (int i = 0; i < THREADS; i++) printf("%u\n", out[i]);
}
