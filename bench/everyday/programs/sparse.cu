// A sparse matrix times a vector, one thread to a row: loops of different lengths, and gathers.
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>
using Words = std::vector<unsigned>;
constexpr int ROWS = 200000;

static void plain(const Words &starts, const Words &columns, Words &x, int rounds) {
  Words y(ROWS);
  for (int round = 0; round < rounds; round++, x.swap(y))
    for (int row = 0; row < ROWS; row++) {
      unsigned sum = 1;
      for (unsigned at = starts[row]; at < starts[row + 1]; at++) sum += at * x[columns[at]];
      y[row] = sum;
    }
}

#ifdef __CUDACC__
__global__ void multiply(const unsigned *starts, const unsigned *columns, const unsigned *x, unsigned *y) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= ROWS) return;
  unsigned sum = 1;
  for (unsigned at = starts[row]; at < starts[row + 1]; at++) sum += at * x[columns[at]];
  y[row] = sum;
}
static unsigned *upload(const Words &values) {
  unsigned *copy;
  cudaMalloc(&copy, sizeof(unsigned) * values.size());
  cudaMemcpy(copy, values.data(), sizeof(unsigned) * values.size(), cudaMemcpyHostToDevice);
  return copy;
}
static void solve(const Words &starts, const Words &columns, Words &x, int rounds) {
  unsigned *dstarts = upload(starts), *dcolumns = upload(columns), *dx = upload(x), *dy = upload(x);
  for (int round = 0; round < rounds; round++, std::swap(dx, dy))
    multiply<<<(ROWS + 127) / 128, 128>>>(dstarts, dcolumns, dx, dy);
  cudaMemcpy(x.data(), dx, sizeof(unsigned) * ROWS, cudaMemcpyDeviceToHost);
}
#else
#define solve plain
#endif

int main(int argc, char **argv) {
  int rounds = argc > 1 ? atoi(argv[1]) : 30;
  Words starts{0}, columns, got(ROWS, 1);
  for (int row = 0; row < ROWS; row++) {
    for (int count = 1 + rand() % 16; count > 0; count--) columns.push_back(rand() % ROWS);
    starts.push_back(columns.size());
  }
  Words want = got;
  solve(starts, columns, got, rounds), plain(starts, columns, want, rounds);
  puts(got == want ? "right" : "wrong");
  return got != want;
}
