// Runs each line of forms.txt on a GPU of sm_90, and prints it again with a hash of its results as its first word.
//
//   nvcc record.cu -o /tmp/record && /tmp/record [RAW-RESULTS-FILE] < forms.txt > /tmp/forms.txt
#include <cuda_runtime.h>

#include <fstream>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

constexpr int GRID = 4, BLOCK = 256, BYTES_PER_THREAD = 16;

static void check(cudaError_t status, const std::string &code) {
  if (status == cudaSuccess) return;
  std::cerr << code << ": " << cudaGetErrorString(status) << '\n';
  exit(1);
}

static std::string replaced(std::string text, const std::string &name, const std::string &value) {
  return text.replace(text.find(name), name.size(), value);
}

static unsigned fnv1a(const std::vector<char> &bytes) {
  unsigned hash = 2166136261;
  for (unsigned char byte : bytes) hash = (hash ^ byte) * 16777619;
  return hash;
}

int main(int count, char **arguments) {
  std::string frame, hash, table, code;
  std::getline(std::ifstream("form.ptx"), frame, '\0');
  std::ofstream raw(count > 1 ? arguments[1] : "/dev/null");
  std::vector<char> results(GRID * BLOCK * BYTES_PER_THREAD);
  void *out, *parameters[] = {&out};
  check(cudaMalloc(&out, results.size()), "cudaMalloc");
  while (std::getline(std::cin >> hash >> table >> std::ws, code)) {
    const std::string ptx = replaced(replaced(frame, "$TABLE", table), "$CODE", code);
    cudaLibrary_t library;
    cudaKernel_t kernel;
    check(cudaLibraryLoadData(&library, ptx.c_str(), nullptr, nullptr, 0, nullptr, nullptr, 0), code);
    check(cudaLibraryGetKernel(&kernel, library, "k"), code);
    check(cudaLaunchKernel((const void *)kernel, GRID, BLOCK, parameters, 0, nullptr), code);
    check(cudaMemcpy(results.data(), out, results.size(), cudaMemcpyDeviceToHost), code);
    check(cudaLibraryUnload(library), code);
    raw.write(results.data(), results.size());
    std::cout << std::hex << std::setfill('0') << std::setw(8) << fnv1a(results) << ' ' << table << ' ' << code << '\n';
  }
}
