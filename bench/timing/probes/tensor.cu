// The tensor cores, asynchronous copies and their barriers, timed with clock64. Every wait is bounded.
//   nvcc -gencode=arch=compute_90a,code=sm_90a -O3 -std=c++17 tensor.cu
#include <cstdint>
#include <cstdio>

constexpr int ROUNDS = 64;
__device__ long long elapsed;
__device__ unsigned sink;

/** What a step can use. */
struct State {
  unsigned d[128], shared, barrier, turn;
  double wide[8][4];
  const char *global;

  __device__ uint64_t descriptor(int offset) const { return (shared + offset) / 16 | 64ull << 32 | 1ull << 62; }

  __device__ void await(unsigned parity) const {
    unsigned done = 0;
    for (int tries = 0; tries < 64 && !done; tries++)
      asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"
                   : "=r"(done) : "r"(barrier), "r"(parity) : "memory");
  }
};

// The first pass warms the instruction cache and L2.
template <class Step> __global__ void __launch_bounds__(Step::THREADS) repeat(char *global, int rounds, size_t spacing) {
  extern __shared__ __align__(1024) char tile[];
  __shared__ uint64_t barrier;
  State s = {};
  s.shared = __cvta_generic_to_shared(tile), s.barrier = __cvta_generic_to_shared(&barrier);
  s.global = global + blockIdx.x * spacing;
  for (int i = threadIdx.x; i < 65536 / 4; i += blockDim.x) ((unsigned *)tile)[i] = 0;
  for (int i = 0; i < 128; i++) s.d[i] = ((volatile unsigned *)tile)[threadIdx.x];
  if (threadIdx.x == 0) asm volatile("mbarrier.init.shared.b64 [%0], 1;" ::"r"(s.barrier));
  asm volatile("fence.proxy.async;" ::: "memory");
#pragma unroll 1
  for (int pass = 0; pass < 2; pass++) {
    __syncthreads();
    long long start = clock64();
#pragma unroll 1
    for (s.turn = 0; s.turn < rounds; s.turn++) Step::step(s);
    __syncthreads();
    if (threadIdx.x + blockIdx.x == 0) elapsed = clock64() - start;
  }
  unsigned all = 0;
  for (unsigned word : s.d) all ^= word;
  for (auto &sums : s.wide) all ^= unsigned(sums[0] + sums[1] + sums[2] + sums[3]);
  if (all) sink = all;
}

char *memory;

template <class Step> void measure(const char *name, int blocks = 1, int cluster = 1) {
  cudaFuncSetAttribute(repeat<Step>, cudaFuncAttributeMaxDynamicSharedMemorySize, 160 << 10);
  cudaLaunchAttribute attribute = {cudaLaunchAttributeClusterDimension};
  attribute.val.clusterDim = {unsigned(cluster), 1, 1};
  cudaLaunchConfig_t config = {dim3(blocks), dim3(Step::THREADS), 160 << 10, 0, &attribute, 1};
  cudaLaunchKernelEx(&config, repeat<Step>, memory, ROUNDS, size_t(64 << 10));
  long long cycles = 0;
  cudaError_t error = cudaMemcpyFromSymbol(&cycles, elapsed, sizeof cycles);
  printf("%-52s %4d threads %3d blocks %8.1f%s\n", name, Step::THREADS, blocks, double(cycles) / ROUNDS, error ? " FAILED" : "");
}

#define STEP(Name, ...)                                                                                                \
  template <int Threads, int Count> struct Name {                                                                      \
    static constexpr int THREADS = Threads;                                                                            \
    __device__ static void step(State &s) { __VA_ARGS__; }                                                             \
  };
#define EACH _Pragma("unroll") for (int i = 0; i < Count; i++)
#define R4(i) "+r"(s.d[i]), "+r"(s.d[i + 1]), "+r"(s.d[i + 2]), "+r"(s.d[i + 3])
#define R16(i) R4(i), R4(i + 4), R4(i + 8), R4(i + 12)
#define R64(i) R16(i), R16(i + 16), R16(i + 32), R16(i + 48)

// Eight products, in `Count` independent chains.
#define MMA(Name, text)                                                                                                \
  STEP(Name, _Pragma("unroll") for (int i = 0; i < 8; i++) asm volatile("mma.sync.aligned." text                       \
       : R4(i % Count * 4) : "r"(s.d[120]), "r"(s.d[121]), "r"(s.d[122]), "r"(s.d[123]), "r"(s.d[64 + 2 * i]), "r"(s.d[65 + 2 * i])))
#define WHOLE " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
MMA(F16, "m16n8k16.row.col.f32.f16.f16.f32" WHOLE)
MMA(F16Short, "m16n8k8.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5}, {%8}, {%0, %1, %2, %3};")
MMA(F16Halves, "m16n8k16.row.col.f16.f16.f16.f16 {%0, %1}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1};")
MMA(Tf32, "m16n8k8.row.col.f32.tf32.tf32.f32" WHOLE)
MMA(S8, "m16n8k32.row.col.s32.s8.s8.s32" WHOLE)
MMA(S4, "m16n8k64.row.col.s32.s4.s4.s32" WHOLE)
MMA(B1, "m16n8k256.row.col.s32.b1.b1.s32.and.popc" WHOLE)
MMA(E4m3, "m16n8k32.row.col.f32.e4m3.e4m3.f32" WHOLE)
STEP(F64, _Pragma("unroll") for (int i = 0; i < 8; i++) asm volatile(
  "mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %4}, {%4}, {%0, %1, %2, %3};"
  : "+d"(s.wide[i % Count][0]), "+d"(s.wide[i % Count][1]), "+d"(s.wide[i % Count][2]), "+d"(s.wide[i % Count][3]) : "d"(__hiloint2double(s.d[0], s.d[1]))))

// `Count` products on one set of accumulators, and a wait for them. The factors come first among the operands.
#define WGMMA(Name, text, ...)                                                                                         \
  STEP(Name, asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); uint64_t a = s.descriptor(0), b = s.descriptor(8192); \
       EACH asm volatile("wgmma.mma_async.sync.aligned." text : "+l"(a), "+l"(b), __VA_ARGS__);                        \
       asm volatile("wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;" : __VA_ARGS__::"memory"))
#define TEN(n) ", %" #n "0, %" #n "1, %" #n "2, %" #n "3, %" #n "4, %" #n "5, %" #n "6, %" #n "7, %" #n "8, %" #n "9"
#define D4 "%2, %3, %4, %5"
#define D8 D4 ", %6, %7, %8, %9"
#define D16 D8 ", %10, %11, %12, %13, %14, %15, %16, %17"
#define D32 D8 TEN(1) TEN(2) ", %30, %31, %32, %33"
#define D58 D8 TEN(1) TEN(2) TEN(3) TEN(4) TEN(5)
#define D64 D58 ", %60, %61, %62, %63, %64, %65"
#define D128 D58 TEN(6) TEN(7) TEN(8) TEN(9) TEN(10) TEN(11) TEN(12)
#define SHARED_A "}, %0, %1, 1, 1, 1, 0, 0;"
WGMMA(Ss8, "m64n8k16.f32.f16.f16 {" D4 SHARED_A, R4(0))
WGMMA(Ss32, "m64n32k16.f32.f16.f16 {" D16 SHARED_A, R16(0))
WGMMA(Ss64, "m64n64k16.f32.f16.f16 {" D32 SHARED_A, R16(0), R16(16))
WGMMA(Ss128, "m64n128k16.f32.f16.f16 {" D64 SHARED_A, R64(0))
WGMMA(Ss256, "m64n256k16.f32.f16.f16 {" D128 SHARED_A, R64(0), R64(64))
WGMMA(Rs8, "m64n8k16.f32.f16.f16 {" D4 "}, {%6, %7, %8, %9}, %1, 1, 1, 1, 0;", R4(0), R4(4))
WGMMA(Rs32, "m64n32k16.f32.f16.f16 {" D16 "}, {%18, %19, %20, %21}, %1, 1, 1, 1, 0;", R16(0), R4(16))
WGMMA(Rs128, "m64n128k16.f32.f16.f16 {" D64 "}, {%66, %67, %68, %69}, %1, 1, 1, 1, 0;", R64(0), R4(64))
WGMMA(Ss128E4m3, "m64n128k32.f32.e4m3.e4m3 {" D64 "}, %0, %1, 1, 1, 1;", R64(0))
WGMMA(Ss128Tf32, "m64n128k8.f32.tf32.tf32 {" D64 "}, %0, %1, 1, 1, 1;", R64(0))

#define LDMATRIX(Name, modifiers)                                                                                      \
  STEP(Name, _Pragma("unroll") for (int i = 0; i < 8; i++) asm volatile(                                               \
       "ldmatrix.sync.aligned.m8n8.x4" modifiers ".shared.b16 {%0, %1, %2, %3}, [%4];"                                 \
       : R4(i % Count * 4) : "r"(s.shared + threadIdx.x % 32 * 16 + 512 * i + s.d[i % Count * 4]) : "memory"))
LDMATRIX(Ldmatrix, "")
LDMATRIX(LdmatrixTransposed, ".trans")

STEP(Empty, asm volatile("" ::: "memory"))
STEP(ProxyFence, EACH asm volatile("fence.proxy.async.shared::cta;" ::: "memory"))
STEP(FullProxyFence, EACH asm volatile("fence.proxy.async;" ::: "memory"))
STEP(ArriveAndWait, asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(s.barrier) : "memory"); s.await(s.turn & 1))
STEP(PassingWait, EACH s.await(1))
STEP(ClusterBarrier, asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory"))
STEP(RelaxedClusterBarrier, asm volatile("barrier.cluster.arrive.relaxed; barrier.cluster.wait;" ::: "memory"))
STEP(RemoteLoad, unsigned peer; asm("mapa.shared::cluster.u32 %0, %1, %2;" : "=r"(peer) : "r"(s.shared), "r"(blockIdx.x ^ 1));
     EACH asm volatile("ld.shared::cluster.u32 %0, [%1];" : "=r"(s.d[0]) : "r"(peer + (s.d[0] >> 31) * 4) : "memory");
     asm volatile("barrier.cluster.arrive.relaxed; barrier.cluster.wait;" ::: "memory"))
STEP(CpAsync, EACH asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(s.shared + 16 * (threadIdx.x + i * Threads)), "l"(s.global + 16 * (threadIdx.x + i * Threads)) : "memory");
     asm volatile("cp.async.wait_all;" ::: "memory"))
// `Count` is the bytes.
STEP(BulkLoad, asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %3;"
                            "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%1], [%2], %3, [%0];"
                            ::"r"(s.barrier), "r"(s.shared), "l"(s.global), "n"(Count) : "memory"); s.await(s.turn & 1))
#define BULK_STORE(Name, wait)                                                                                         \
  STEP(Name, asm volatile("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], %2; cp.async.bulk.commit_group;"    \
                          "cp.async.bulk.wait_group" wait " 0;" ::"l"(s.global), "r"(s.shared), "n"(Count) : "memory"))
BULK_STORE(BulkStore, "")
BULK_STORE(BulkStoreRead, ".read")

#define ONE(Name, threads, count, ...) measure<Name<threads, count>>(#Name " " #count, ##__VA_ARGS__);
#define CHAINS(Name) ONE(Name, 32, 1) ONE(Name, 32, 8) ONE(Name, 256, 8)
#define BATCHES(Name) ONE(Name, 128, 1) ONE(Name, 128, 8) ONE(Name, 256, 8)
#define SIZES(Name) ONE(Name, 1, 16) ONE(Name, 1, 4096) ONE(Name, 1, 32768) ONE(Name, 1, 32768, 132)

int main() {
  cudaMalloc(&memory, 132 << 16), cudaMemset(memory, 0, 132 << 16);
  puts("Cycles for each step.");
  ONE(Empty, 32, 1)
  CHAINS(F16) CHAINS(F16Short) CHAINS(F16Halves) CHAINS(Tf32) CHAINS(S8) CHAINS(S4) CHAINS(B1) CHAINS(E4m3) CHAINS(F64)
  BATCHES(Ss8) BATCHES(Ss32) BATCHES(Ss64) BATCHES(Ss128) BATCHES(Ss256) BATCHES(Rs8) BATCHES(Rs32) BATCHES(Rs128)
  BATCHES(Ss128E4m3) BATCHES(Ss128Tf32)
  CHAINS(Ldmatrix) CHAINS(LdmatrixTransposed)
  ONE(ProxyFence, 32, 1) ONE(FullProxyFence, 32, 1) ONE(ArriveAndWait, 1, 1) ONE(PassingWait, 32, 1) ONE(PassingWait, 32, 8)
  ONE(ClusterBarrier, 128, 1, 2, 2) ONE(RelaxedClusterBarrier, 128, 1, 2, 2) ONE(RemoteLoad, 32, 8, 2, 2)
  ONE(CpAsync, 32, 1) ONE(CpAsync, 128, 1) ONE(CpAsync, 128, 16) ONE(CpAsync, 128, 16, 132)
  SIZES(BulkLoad) SIZES(BulkStore) SIZES(BulkStoreRead)
}
