# Printed by an H200, with nvcc 13.0 -std=c++17 -arch=sm_90.
program: graph-building.cu
expect:
  exit: 0
  stdout: |
    cudaGraphAddDependencies(graph, &copy, &host, nullptr, 1): 0
    cudaGraphAddDependencies(graph, &copy, &host, nullptr, 1): 1
    built: 1001 1001 1001 1000
    cudaGraphExecKernelNodeSetParams(executable, kernel, &launched): 0
    built: 1020 1020 1020 1000
    cudaGraphNodeSetEnabled(executable, kernel, 0): 0
    built: 1000 1000 1000 1000
    the clone adds 1 with 3 threads
    cudaGraphAddEmptyNode(&child, clone, &kernel, 1): 1
    built: 1001 1001 1001 1000
    cudaGraphInstantiate(&executable, graph): 1
    cudaGraphExecUpdate(executable, captured(1, 300), &info): 0
    captured: 1301 1301 1301 1300
    cudaGraphExecUpdate(executable, captured(2, 1), &info): 910
    result 2
    captured: 15 15 15 15
    captured: 15 15 15 15
    cudaStreamWaitEvent(stream, done): 905, end 901
    cudaStreamWaitEvent(stream, unused): 0, end 0
    cudaStreamSynchronize(other): 900, end 901
    cudaEventSynchronize(done): 900, end 901
    cudaEventQuery(done): 900, end 901
    cudaStreamQuery(other): 900, end 901
    cudaStreamIsCapturing(0, &status): 906, end 0
    cudaStreamAddCallback(stream, callback, nullptr, 0): 900, end 901
    cudaGraphLaunch(executable, stream): 900, end 901
    cudaMallocHost(&pointer, 4): 900, end 901
    cudaMallocAsync(&pointer, 4, other): 900, end 901
    cudaEventRecord(done, stream): 0, end 0
    cudaEventSynchronize(done): 1
    cudaStreamWaitEvent(other, done): 1
