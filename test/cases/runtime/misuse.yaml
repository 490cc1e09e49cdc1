# Printed by an H200, with nvcc 13.0 -std=c++17 -arch=sm_90 and driver 580.
program: misuse.cu
expect:
  exit: 0
  stdout: |
    cudaStreamEndCapture(s, &graph): 0
    result(): 3
    cudaStreamEndCapture(s, &graph): 0
    cudaGraphExecUpdate(run, captured([] { add<<<1, 1, 0, s>>>(device, 10); }), &info): 0
    result(): 13
    cudaStreamEndCapture(s, &graph): 0
    cudaGraphExecUpdate(run, captured([] { cudaMemsetAsync(device, 0, 4, s); }), &info): 910
    info.result: 3
    cudaStreamEndCapture(s, &graph): 0
    cudaGraphExecUpdate(run, captured([] {}), &info): 910
    info.result: 2
    cudaStreamEndCapture(s, &graph): 0
    result(): 5
    cudaGraphInstantiate(&run, nullptr): 1
    cudaGraphLaunch(nullptr, s): 1
    cudaStreamEndCapture(s, &graph): 0
    cudaGraphClone(&clone, graph): 801
    cudaGraphInstantiate(&run, graph): 0
    cudaGraphInstantiate(&second, graph): 801
    cudaGraphLaunch(run, s): 0
    cudaGraphLaunch(run, s): 1
    cudaFreeAsync(kept, s): 0
    cudaGraphLaunch(run, s): 0
    cudaFree(kept): 0
    cudaStreamEndCapture(s, &graph): 0
    cudaGraphInstantiateWithFlags(&run, graph, cudaGraphInstantiateFlagAutoFreeOnLaunch): 0
    cudaGraphLaunch(run, s): 0
    cudaGraphLaunch(run, s): 0
    cudaGraphInstantiate(&second, graph): 0
    cudaGraphLaunch(second, s): 1
    cudaFreeAsync(kept, s): 1
    cudaStreamEndCapture(s, &graph): 0
    cudaStreamWaitEvent(s, before): 905
    cudaStreamEndCapture(s, &graph): 901
    cudaStreamWaitEvent(s, before, cudaEventWaitExternal): 0
    cudaStreamEndCapture(s, &graph): 0
    cudaEventQuery(before): 900
    cudaStreamEndCapture(s, &graph): 901
    cudaMemset(device, 0, 4): 906
    cudaStreamEndCapture(s, &graph): 901
    cudaFree(nullptr): 900
    cudaStreamEndCapture(s, &graph): 901
    cudaFreeHost(nullptr): 900
    cudaStreamEndCapture(s, &graph): 901
    cudaMemcpy2DAsync(device, 4, pinned, 4, 8, 2, cudaMemcpyDefault, s): 12
    cudaStreamEndCapture(s, &graph): 0
    cudaStreamSynchronize(t): 900
    cudaStreamEndCapture(s, &graph): 901
    cudaMemcpyToSymbol(table, pinned, 4): 906
    cudaStreamEndCapture(s, &graph): 901
    cudaGetLastError() != cudaSuccess: 1
    cudaStreamEndCapture(s, &graph): 901
    cudaStreamEndCapture(s, &graph): 0
    cudaGraphLaunch(run, s): 900
    cudaStreamEndCapture(s, &graph): 901
    cudaEventQuery(inside): 1
    cudaEventSynchronize(inside): 1
    cudaEventElapsedTime(&time, before, inside): 1
    cudaStreamWaitEvent(t, inside): 1
    cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice): 0
    cudaMallocArray(&array, &three, 4, 2): 20
    cudaMallocArray(&array, &format, 1 << 20, 2): 1
    cudaMallocArray(&array, &format, 131073): 1
    cudaMallocArray(&array, &format, 1, 65537): 1
    cudaMalloc3DArray(&array, &format, make_cudaExtent(1, 1, 32768)): 0
    cudaMalloc3DArray(&array, &format, make_cudaExtent(16385, 1, 1)): 1
    cudaMalloc3DArray(&array, &format, make_cudaExtent(1, 1, 2049), cudaArrayLayered): 1
    cudaMallocArray(&array, &format, 4, 2): 0
    cudaMemcpy2DToArray(array, 0, 0, host, 4, 16, 2, cudaMemcpyHostToDevice): 12
    cudaMallocManaged(&pointer, 0): 0
    cudaMallocManaged(&pointer, 4, 0): 1
    cudaMalloc(&pointer, (size_t)-4): 2
    cudaMallocAsync(&pointer, (size_t)1 << 50, s): 2
    cudaHostGetDevicePointer(&pointer, host, 0): 1
    cudaCreateTextureObject(&texture, &resource, &sampling, nullptr): 0
    result(): 0
    result(): 0
    cudaCreateTextureObject(&texture, &resource, &sampling, nullptr): 1
