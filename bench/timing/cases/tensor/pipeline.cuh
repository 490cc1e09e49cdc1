#pragma once
#include <stdint.h>

__device__ inline uint32_t shared_address(const void *pointer) { return __cvta_generic_to_shared(pointer); }

__device__ inline void init(uint64_t *barrier, int count) {
  asm volatile("mbarrier.init.shared.b64 [%0], %1; fence.proxy.async.shared::cta;" ::"r"(shared_address(barrier)), "r"(count) : "memory");
}

__device__ inline void arrive(uint64_t *barrier) {
  asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(shared_address(barrier)) : "memory");
}

__device__ inline void expect(uint64_t *barrier, int bytes) {
  asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;" ::"r"(shared_address(barrier)), "r"(bytes) : "memory");
}

__device__ inline void wait(uint64_t *barrier, int parity) {
  for (uint32_t done = 0; !done;)
    asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"
                 : "=r"(done)
                 : "r"(shared_address(barrier)), "r"(parity)
                 : "memory");
}
