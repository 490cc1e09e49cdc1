# Printed by an H100 80GB HBM3, with nvcc 13.0 -std=c++17 -arch=sm_90 and driver 580.
program: api-edges.cu
expect:
  exit: 0
  stdout: |
    cudaStreamCreateWithFlags(&stream, 2): 1, last 1
    cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, -100): 0, last 0
    priority -5, flags 1
    cudaStreamDestroy(0): 400, last 400
    cudaEventCreateWithFlags(&event, 64): 1, last 1
    cudaEventQuery(event): 0, last 0
    cudaEventElapsedTime(&time, event, event): 400, last 400
    cudaEventElapsedTime(&time, event, untimed): 400, last 400
    cudaEventRecord(nullptr): 400, last 400
    cudaEventDestroy(nullptr): 400, last 400
    cudaStreamWaitEvent(stream, event, 8): 1, last 1
    cudaHostAlloc(&pinned, 64, 64): 1, last 1
    cudaHostAlloc(&pinned, 64, cudaHostAllocPortable): 0, last 0
    flags 3
    cudaHostGetDevicePointer(&pointer, managed, 0): 1, last 1
    cudaHostRegister(device, 64, 0): 1, last 1
    cudaHostRegister(host, 0, 0): 1, last 1
    cudaHostUnregister(pinned): 1, last 1
    cudaMalloc(nullptr, 4): 1, last 1
    cudaGetDevice(nullptr): 1, last 1
    cudaMemPrefetchAsync(managed, 64, here, 0, stream): 0, last 0
    cudaMemPrefetchAsync(device, 64, here, 0, stream): 1, last 1
    cudaMemPrefetchAsync(managed, 64, nowhere, 0, stream): 101, last 101
    cudaMemAdvise(managed, 64, cudaMemAdviseSetReadMostly, here): 0, last 0
    cudaMemAdvise(device, 64, cudaMemAdviseSetReadMostly, here): 1, last 1
    cudaStreamAttachMemAsync(stream, device): 1, last 1
    cudaMemcpyToSymbol(table, host, 4, 0, cudaMemcpyDeviceToHost): 21, last 21
    cudaDeviceCanAccessPeer(&value, 0, 0): 0, last 0
    can 0
    cudaDeviceEnablePeerAccess(0, 0): 217, last 217
    cudaDeviceDisablePeerAccess(0): 705, last 705
    cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync): 0, last 0
    flags 12
    cudaSetDeviceFlags(3): 1, last 1
    cudaDeviceGetLimit(&size, (cudaLimit)99): 1, last 1
    limit 0: error 0, 1024
    limit 1: error 0, 8650752
    limit 2: error 0, 8388608
    limit 3: error 215, 1
    limit 4: error 0, 2048
    limit 5: error 0, 64
    limit 6: error 0, 9830400
    cudaDeviceSetLimit(cudaLimitStackSize, 1 << 20): 1, last 1
    cudaDeviceSetLimit(cudaLimitStackSize, 2001): 0, last 0
    stack 2016
    cudaFuncSetAttribute(nothing, cudaFuncAttributePreferredSharedMemoryCarveout, 101): 1, last 1
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&value, nothing, 0, 0): 1, last 1
    32 blocks with 0 bytes
    32 blocks with 6272 bytes
    31 blocks with 6273 bytes
    4 blocks with 49152 bytes
    0 blocks with 49153 bytes
    error 0, 16 blocks of 128 threads
    error 0, 8 blocks of 256 threads
    error 0, 0 blocks of 2048 threads
    29184 bytes for each of 8 blocks
    versions 90 90, dynamic 49152, carveout -1
    cudaLaunchKernel((void *)callsTheApi, 1, 1, nullptr, 0, 0): 400, last 400
    cudaMallocAsync(&pointer, 1000, stream): 0, last 0
    pool uses 1000 of 33554432
    cudaMemPoolDestroy(pool): 1, last 1
    cudaFreeAsync(device, stream): 0, last 0
    in a callback: 800 800 800
