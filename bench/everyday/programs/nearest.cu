// The four nearest neighbours of each point: structures, a local array, and a function that is not inlined.
#include <cstdio>
#include <cstdlib>
#include <vector>
#ifndef __CUDACC__
#define __host__
#define __device__
#endif
struct alignas(16) Point {
  int x, y, z, w;
};
using Points = std::vector<Point>;
using Ints = std::vector<int>;
constexpr int KEPT = 4;

__host__ __device__ __attribute__((noinline)) static void insert(int *best, int distance) {
  int at = KEPT - 1;
  for (; at > 0 && best[at - 1] > distance; at--) best[at] = best[at - 1];
  best[at] = distance;
}

__host__ __device__ static int reach(const Point *points, int n, Point p) {
  int best[KEPT];
  for (int &distance : best) distance = 1 << 30;
  for (int j = 0; j < n; j++) {
    Point q = points[j];
    int distance = (p.x - q.x) * (p.x - q.x) + (p.y - q.y) * (p.y - q.y) + (p.z - q.z) * (p.z - q.z) + q.w;
    if (distance < best[KEPT - 1]) insert(best, distance);
  }
  return best[KEPT - 1];
}

static void plain(const Points &points, Ints &out) {
  for (size_t i = 0; i < points.size(); i++) out[i] = reach(points.data(), points.size(), points[i]);
}

#ifdef __CUDACC__
__global__ void nearest(const Point *points, int n, int *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = reach(points, n, points[i]);
}
static void solve(const Points &points, Ints &out) {
  int n = points.size(), *dout;
  Point *dpoints;
  cudaMalloc(&dpoints, sizeof(Point) * n), cudaMalloc(&dout, sizeof(int) * n);
  cudaMemcpy(dpoints, points.data(), sizeof(Point) * n, cudaMemcpyHostToDevice);
  nearest<<<(n + 127) / 128, 128>>>(dpoints, n, dout);
  cudaMemcpy(out.data(), dout, sizeof(int) * n, cudaMemcpyDeviceToHost);
  cudaFree(dpoints), cudaFree(dout);
}
#else
#define solve plain
#endif

int main(int argc, char **argv) {
  Points points(argc > 1 ? atoi(argv[1]) : 10000);
  for (Point &point : points) point = {rand() % 1000, rand() % 1000, rand() % 1000, rand() % 10};
  Ints got(points.size()), want(points.size());
  solve(points, got), plain(points, want);
  puts(got == want ? "right" : "wrong");
  return got != want;
}
