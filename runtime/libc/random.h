// Random numbers, in the sequences that glibc gives: x[i] = x[i - 3] + x[i - 31], seeded by a Lehmer generator.

static uint32_t lagged[31];
static int oldest = -1;
void srandom(unsigned seed);

long random(void) {
  if (oldest < 0) srandom(1);
  uint32_t next = lagged[(oldest + 3) % 31] += lagged[oldest];
  oldest = (oldest + 1) % 31;
  return next >> 1;
}

void srandom(unsigned seed) {
  long word = seed ? (int)seed : 1;
  for (int i = 0; i < 31; i++) {
    lagged[i] = word;
    word = (16807 * word % INT32_MAX + INT32_MAX) % INT32_MAX;
  }
  oldest = 0;
  for (int i = 0; i < 310; i++) random();
}

int rand(void) { return random(); }
void srand(unsigned seed) { srandom(seed); }

static uint64_t state48;
static uint64_t next48(void) { return state48 = (0x5deece66d * state48 + 11) % (1L << 48); }
void srand48(long seed) { state48 = (uint64_t)(uint32_t)seed << 16 | 0x330e; }
double drand48(void) { return next48() * 0x1p-48; }
long lrand48(void) { return next48() >> 17; }
long mrand48(void) { return (int)(next48() >> 16); }

/** 11, 10 and 10 bits, from three steps of a linear congruence. */
int rand_r(unsigned *seed) {
  int result = 0;
  for (int i = 0; i < 3; i++) {
    *seed = *seed * 1103515245 + 12345;
    result = result << 10 ^ (*seed >> 16) % (i == 0 ? 2048 : 1024);
  }
  return result;
}
