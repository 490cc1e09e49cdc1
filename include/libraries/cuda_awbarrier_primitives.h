// The C interface of an mbarrier, which must be in shared memory.
#pragma once

typedef __UINT64_TYPE__ __mbarrier_t;
typedef __UINT64_TYPE__ __mbarrier_token_t;

#define LANEWISE_MBARRIER(text, result, barrier, ...) \
  asm volatile("mbarrier." text ";" : result : "l"(barrier), ##__VA_ARGS__ : "memory")
#define LANEWISE_MBARRIER_TEST(text, barrier, operand) \
  unsigned passes; \
  asm volatile("{ .reg .pred p; mbarrier." text ".b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }" \
               : "=r"(passes) \
               : "l"(barrier), operand \
               : "memory"); \
  return passes

LANEWISE_DEVICE unsigned __mbarrier_maximum_count() { return (1 << 20) - 1; }
LANEWISE_DEVICE void __mbarrier_init(__mbarrier_t *barrier, unsigned count) {
  LANEWISE_MBARRIER("init.b64 [%0], %1", , barrier, "r"(count));
}
LANEWISE_DEVICE void __mbarrier_inval(__mbarrier_t *barrier) { LANEWISE_MBARRIER("inval.b64 [%0]", , barrier); }
LANEWISE_DEVICE __mbarrier_token_t __mbarrier_arrive(__mbarrier_t *barrier, unsigned count = 1) {
  __mbarrier_token_t token;
  LANEWISE_MBARRIER("arrive.b64 %0, [%1], %2", "=l"(token), barrier, "r"(count));
  return token;
}
LANEWISE_DEVICE __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t *barrier) {
  __mbarrier_token_t token;
  LANEWISE_MBARRIER("arrive_drop.b64 %0, [%1]", "=l"(token), barrier);
  return token;
}
LANEWISE_DEVICE bool __mbarrier_test_wait(__mbarrier_t *barrier, __mbarrier_token_t token) {
  LANEWISE_MBARRIER_TEST("test_wait", barrier, "l"(token));
}
LANEWISE_DEVICE bool __mbarrier_test_wait_parity(__mbarrier_t *barrier, bool parity) {
  LANEWISE_MBARRIER_TEST("test_wait.parity", barrier, "r"((unsigned)parity));
}
LANEWISE_DEVICE bool __mbarrier_try_wait(__mbarrier_t *barrier, __mbarrier_token_t token, unsigned) {
  return __mbarrier_test_wait(barrier, token);
}
LANEWISE_DEVICE bool __mbarrier_try_wait_parity(__mbarrier_t *barrier, bool parity, unsigned) {
  return __mbarrier_test_wait_parity(barrier, parity);
}
LANEWISE_DEVICE unsigned __mbarrier_token_pending_count(__mbarrier_token_t token) {
  unsigned count;
  asm("mbarrier.pending_count.b64 %0, %1;" : "=r"(count) : "l"(token));
  return count;
}
