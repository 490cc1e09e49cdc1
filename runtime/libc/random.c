// Random numbers, in the sequences that glibc gives.
#include <stdint.h>
#include <stdlib.h>

// `random` is x[i] = x[i - 3] + x[i - 31], seeded by a Lehmer generator.

#define LAG 31

static uint32_t lagged[LAG];
/** Negative until it is seeded. */
static int oldest = -1;

static inline long next_lagged(void) {
  int at = oldest;
  uint32_t next = lagged[at + 3 < LAG ? at + 3 : at + 3 - LAG] += lagged[at];
  oldest = at + 1 < LAG ? at + 1 : 0;
  return next >> 1;
}

__attribute__((noinline)) void srandom(unsigned seed) {
  long word = seed ? (int)seed : 1;
  for (int i = 0; i < LAG; i++) {
    lagged[i] = word;
    word = (16807 * word % INT32_MAX + INT32_MAX) % INT32_MAX;
  }
  oldest = 0;
  for (int i = 0; i < 10 * LAG; i++)
    next_lagged();
}

long random(void) {
  if (oldest < 0)
    srandom(1);
  return next_lagged();
}

int rand(void) { return random(); }
void srand(unsigned seed) { srandom(seed); }

static uint64_t state48;

static uint64_t after48(uint64_t state) { return (0x5deece66d * state + 11) % (1L << 48); }
static uint64_t next48(void) { return state48 = after48(state48); }

static uint64_t next48_in(unsigned short words[3]) {
  uint64_t state = after48(words[0] | (uint64_t)words[1] << 16 | (uint64_t)words[2] << 32);
  for (int i = 0; i < 3; i++)
    words[i] = state >> 16 * i;
  return state;
}

void srand48(long seed) { state48 = (uint64_t)(uint32_t)seed << 16 | 0x330e; }
double drand48(void) { return next48() * 0x1p-48; }
long lrand48(void) { return next48() >> 17; }
long mrand48(void) { return (int)(next48() >> 16); }
double erand48(unsigned short words[3]) { return next48_in(words) * 0x1p-48; }
long nrand48(unsigned short words[3]) { return next48_in(words) >> 17; }
long jrand48(unsigned short words[3]) { return (int)(next48_in(words) >> 16); }

#ifdef __GLIBC__
int srand48_r(long seed, struct drand48_data *state) {
  *state = (struct drand48_data){.__x = {0x330e, seed, seed >> 16}};
  return 0;
}

int drand48_r(struct drand48_data *state, double *result) {
  *result = erand48(state->__x);
  return 0;
}

int lrand48_r(struct drand48_data *state, long *result) {
  *result = nrand48(state->__x);
  return 0;
}
#endif

/** 11, 10 and 10 bits, from three steps of a linear congruence. */
int rand_r(unsigned *seed) {
  int result = 0;
  for (int i = 0; i < 3; i++) {
    *seed = *seed * 1103515245 + 12345;
    result = result << 10 ^ (*seed >> 16) % (i == 0 ? 2048 : 1024);
  }
  return result;
}
