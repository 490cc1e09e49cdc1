// Breadth-first search over a ring with chords. The host launches until a level finds nothing new.
#include <iostream>
#include <queue>
#include <vector>

struct Graph {
  int nodes;
  int *first, *targets;
};

__global__ void expand(Graph graph, int *depth, int level, int *changed) {
  int node = blockIdx.x * blockDim.x + threadIdx.x;
  if (node >= graph.nodes || atomicAdd(&depth[node], 0) != level) return;
  for (int edge = graph.first[node]; edge < graph.first[node + 1]; edge++)
    if (atomicCAS(&depth[graph.targets[edge]], -1, level + 1) == -1) atomicOr(changed, 1);
}

static int *to_device(const std::vector<int> &values) {
  int *copy;
  cudaMalloc(&copy, values.size() * sizeof(int));
  cudaMemcpy(copy, values.data(), values.size() * sizeof(int), cudaMemcpyHostToDevice);
  return copy;
}

int main(int argc, char **argv) {
  int nodes = argc > 1 ? atoi(argv[1]) : 100;
  std::vector<int> first{0}, targets, depth(nodes, -1);
  for (int node = 0; node < nodes; node++) {
    targets.insert(targets.end(), {(node + 1) % nodes, 3 * node % nodes});
    first.push_back(targets.size());
  }
  depth[0] = 0;
  std::vector<int> expected = depth;
  std::queue<int> queue;
  for (queue.push(0); !queue.empty(); queue.pop())
    for (int edge = first[queue.front()]; edge < first[queue.front() + 1]; edge++)
      if (expected[targets[edge]] < 0) expected[targets[edge]] = expected[queue.front()] + 1, queue.push(targets[edge]);

  Graph graph{nodes, to_device(first), to_device(targets)};
  int *device_depth = to_device(depth), *changed = to_device({0}), levels = 0;
  for (int again = 1; again; levels++) {
    cudaMemset(changed, 0, sizeof(int));
    expand<<<(nodes + 63) / 64, 64>>>(graph, device_depth, levels, changed);
    cudaMemcpy(&again, changed, sizeof(int), cudaMemcpyDeviceToHost);
  }
  cudaMemcpy(depth.data(), device_depth, nodes * sizeof(int), cudaMemcpyDeviceToHost);
  std::cout << nodes << " nodes in " << levels << " levels: " << (depth == expected ? "right" : "wrong") << std::endl;
  return depth != expected;
}
