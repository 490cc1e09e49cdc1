// Prints the bits of what `long double` computes. long-double.txt is this program's output on x86-64 with glibc.
#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static volatile long double EDGES[] = {0,
                                       -0.0L,
                                       1,
                                       -1,
                                       0.1L,
                                       -2.5L,
                                       1 + LDBL_EPSILON,
                                       1 - LDBL_EPSILON / 2,
                                       0x1p63L,
                                       0x1p64L,
                                       3e9L,
                                       -7.25e18L,
                                       LDBL_MAX,
                                       LDBL_MIN,
                                       LDBL_TRUE_MIN,
                                       -LDBL_MIN / 3,
                                       1e-310L,
                                       1e-42L,
                                       1e39L,
                                       1e309L,
                                       INFINITY,
                                       -INFINITY,
                                       NAN,
                                       0x1.00000000000008p0L};
#define COUNT (sizeof EDGES / sizeof *EDGES)

static unsigned long digest;
static void mix(unsigned long bits) { digest = (digest ^ bits ^ digest >> 29) * 0x100000001b3; }

static void mix_float(long double value) {
  unsigned long words[2] = {0, 0};
  if (value == value)
    memcpy(words, &value, 10);
  mix(words[0]);
  mix(words[1] + (value != value));
}

#define OVER_PAIRS(record, expression) \
  digest = 0; \
  for (int i = 0; i < COUNT * COUNT; i++) { \
    long double a = EDGES[i / COUNT]; \
    long double b = EDGES[i % COUNT]; \
    record(expression); \
  } \
  printf("%s: %016lx\n", #expression, digest);

/** Fifty-eight bits, since glibc's last one is not always the nearest. */
#define NEARLY(expression) printf("%s: %015lx\n", #expression, (long)(frexpl(expression, &power) * 0x1p58L));

__attribute__((noinline)) static long double weighted(int count, ...) {
  va_list terms;
  va_start(terms, count);
  long double sum = 0;
  while (count-- > 0) {
    int weight = va_arg(terms, int);
    sum += weight * va_arg(terms, long double);
  }
  va_end(terms);
  return sum;
}

int main(void) {
  int power;
  long double whole;
  OVER_PAIRS(mix_float, a + b)
  OVER_PAIRS(mix_float, a - b)
  OVER_PAIRS(mix_float, a * b)
  OVER_PAIRS(mix_float, a / b)
  OVER_PAIRS(mix, (a < b) + 2 * (a >= b) + 4 * (a == b) + 8 * (a != b) + 16 * !(a > b))
  OVER_PAIRS(mix_float, (double)(a * b))
  OVER_PAIRS(mix_float, (float)(a * b))
  OVER_PAIRS(mix_float, (long)(a * b))
  OVER_PAIRS(mix_float, (int)(a + b))
  OVER_PAIRS(mix_float, (unsigned long)fminl(fabsl(a + b), 1.8e19L))
  OVER_PAIRS(mix, !!isinf(a) + 2 * !!isnormal(a) + 4 * !!signbit(-b) + 8 * !!isfinite(b))
  OVER_PAIRS(mix_float, sqrtl(a * b))
  OVER_PAIRS(mix_float, floorl(a + b) + ceill(a) * roundl(b) - rintl(a - b))
  OVER_PAIRS(mix_float, nextafterl(a, b))
  OVER_PAIRS(mix_float, copysignl(modfl(a, &whole), b))
  OVER_PAIRS(mix_float, fmodl(a / 1e4920L, 0.7L))
  OVER_PAIRS(mix_float, fmal(a, b, -(a * b)))
  long double x = EDGES[4];
  NEARLY(weighted(2, 3, x, -1, 1 / 3.0L))
  NEARLY(expl(x * 1000))
  NEARLY(logl(x))
  NEARLY(powl(x, 2.5L))
  NEARLY(sinl(x * 1e9L))
  NEARLY(atan2l(x, -3))
  NEARLY(tanhl(x))
  NEARLY(cbrtl(x))
  NEARLY(erfl(x))
}
