// The first argument picks a case. race-hosts.test.ts says which of them race.
#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <future>
#include <memory>
#include <mutex>
#include <thread>

int total, cells[64];
std::mutex mutex, other;
std::condition_variable changed;
std::atomic<int> ready;

template <class One, class Two> void together(One one, Two two) {
  std::thread first(one), second(two);
  first.join(), second.join();
}

void add(std::mutex &held) {
  std::lock_guard<std::mutex> guard(held);
  total++;
}

template <std::memory_order release, std::memory_order acquire> void handOver() {
  together([] { total = 1, ready.store(1, release); },
           [] {
             while (!ready.load(acquire)) std::this_thread::yield();
             cells[0] = total;
           });
}

__global__ void put(int *data) { data[0] = 1; }
__global__ void count(int *data) { atomicAdd(data, 1); }
__global__ void countEverywhere(int *data) { atomicAdd_system(data, 1); }

void onBothDevices(void (*kernel)(int *), bool waits) {
  int *data;
  cudaEvent_t done;
  cudaMallocManaged(&data, 4), data[0] = 0;
  kernel<<<1, 1>>>(data);
  cudaEventCreate(&done), cudaEventRecord(done);
  cudaSetDevice(1);
  if (waits) cudaStreamWaitEvent(0, done);
  kernel<<<1, 1>>>(data);
  cudaDeviceSynchronize(), cudaSetDevice(0), cudaDeviceSynchronize();
}

__constant__ int factor;
__global__ void scale(int *data) { *data *= factor; }

static void setFactor(bool isOnSameStream) {
  int *data, two = 2;
  cudaStream_t first, second;
  cudaMalloc(&data, 4), cudaMemset(data, 0, 4), cudaStreamCreate(&first), cudaStreamCreate(&second);
  scale<<<1, 1, 0, first>>>(data);
  cudaMemcpyToSymbolAsync(factor, &two, 4, 0, cudaMemcpyHostToDevice, isOnSameStream ? first : second);
  cudaDeviceSynchronize();
}

using Function = int (*)(int);
int onHost(int x) { return x + 1; }
__device__ int onDevice(int x) { return x + 2; }
__device__ Function devicePointer = onDevice;
__global__ void apply(Function function) { function(1); }

static void callThroughPointer(bool isToDevice, bool isByDevice) {
  Function function = onHost;
  if (isToDevice) cudaMemcpyFromSymbol(&function, devicePointer, sizeof function);
  if (isByDevice) apply<<<1, 1>>>(function), cudaDeviceSynchronize();
  else function(1);
}

int main(int, char **argv) {
  auto is = [&](const char *name) { return !strcmp(argv[1], name); };
  int local = 0;
  if (is("unguarded")) together([] { total++; }, [] { total++; });
  if (is("local")) together([&] { local++; }, [&] { local++; });
  if (is("two mutexes")) together([] { add(mutex); }, [] { add(other); });
  if (is("one mutex")) together([] { add(mutex); }, [] { add(mutex); });
  if (is("printf")) together([] { total = 1, free(malloc(8)), printf("%d", total); }, [] { printf("%d", 2), total = 2; });
  if (is("relaxed")) handOver<std::memory_order_release, std::memory_order_relaxed>();
  if (is("acquire")) handOver<std::memory_order_release, std::memory_order_acquire>();
  if (is("overlap")) together([] { for (int i = 0; i < 33; i++) cells[i] = rand(); }, [] { memset(cells + 32, 1, 128); });
  if (is("halves")) together([] { for (int i = 0; i < 32; i++) cells[i] = rand(); }, [] { memset(cells + 32, 1, 128); });
  if (is("joins")) {
    for (int i = 0; i < 3; i++) total++, std::thread([&] { total++, local++; }).join();
    std::promise<void> promise;
    std::future<void> future = promise.get_future();
    std::thread setter([&] { total++, promise.set_value(); });
    future.wait(), total++, setter.join();
  }
  if (is("condition")) {
    together(
        [] {
          std::unique_lock<std::mutex> lock(mutex);
          changed.wait(lock, [] { return total != 0; });
          lock.unlock(), cells[1] = cells[0];
        },
        [] { cells[0] = 1, add(mutex), changed.notify_one(); });
  }
  if (is("shared_ptr")) {
    auto shared = std::make_shared<int>(1);
    std::thread first([shared] { cells[0] = *shared; }), second([shared] { cells[1] = *shared; });
    shared.reset(), first.join(), second.join();
  }
  if (is("launches")) {
    int *data;
    cudaMalloc(&data, 4);
    auto launch = [=] {
      cudaStream_t own;
      cudaStreamCreate(&own), put<<<1, 1, 0, own>>>(data), count<<<1, 1, 0, own>>>(data), cudaStreamSynchronize(own);
    };
    std::thread(launch).join(), std::thread(launch).join();
  }
  if (is("devices")) onBothDevices(count, false);
  if (is("devices, system scope")) onBothDevices(countEverywhere, false);
  if (is("devices, event")) onBothDevices(count, true);
  if (is("constant")) setFactor(false);
  if (is("constant, one stream")) setFactor(true);
  if (is("device calls host")) callThroughPointer(false, true);
  if (is("host calls device")) callThroughPointer(true, false);
  if (is("each calls its own")) callThroughPointer(true, true), callThroughPointer(false, false);
  return total + local + cells[0] + cells[1] < 0 && cells[40] == 7;
}
