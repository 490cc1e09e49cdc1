// The corners in which a C library can differ from glibc.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <libgen.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

static void parse(const char *letters, int form, const char *line) {
  static int flag;
  static const struct option options[] = {{"size", required_argument, NULL, 's'},
                                          {"silent", no_argument, &flag, 7},
                                          {"level", optional_argument, NULL, 'l'},
                                          {0}};
  char *argv[16] = {"p"};
  int argc = 1;
  for (char *word = strtok(strdup(line), " "); word; word = strtok(NULL, " "))
    argv[argc++] = word;
  optind = 0;
  opterr = 0;
  for (;;) {
    int found = form == 0   ? getopt(argc, argv, letters)
                : form == 1 ? getopt_long(argc, argv, letters, options, NULL)
                            : getopt_long_only(argc, argv, letters, options, NULL);
    if (found == -1)
      break;
    printf("%d(%s)@%d ", found, optarg ? optarg : "", optind);
    if (found == '?' || found == ':')
      printf("!%d ", optopt);
  }
  for (int i = 1; i < argc; i++)
    printf("%s%s ", i == optind ? "| " : "", argv[i]);
  puts("");
}

static void options(void) {
  parse("n:v", 0, "in.txt -n 5 out.txt -v last");
  parse("n:v", 0, "a -vn7 b -- -v c");
  parse("+n:v", 0, "-v a -n 5");
  parse("-n:v", 0, "a -v b");
  parse(":n:o::", 0, "-x -ofast -o a -n");
  parse("v", 1, "a --size 3 --si --sil b --level=2 --level --size=4 --silent=1 --none --size");
  parse("vl", 2, "-size 3 a -v -vl -lev=1");
}

#define ERRNO_OF(call) \
  do { \
    errno = 0; \
    volatile double result = (call); \
    printf("%d ", errno); \
  } while (0)

static void errors(void) {
  volatile double zero = 0;
  volatile double big = 1000;
  ERRNO_OF(log(zero));
  ERRNO_OF(log(zero - 1));
  ERRNO_OF(sqrt(zero - 1));
  ERRNO_OF(sqrtf(big));
  ERRNO_OF(exp(big));
  ERRNO_OF(exp(-big));
  ERRNO_OF(expf(big / 10));
  ERRNO_OF(pow(big, big));
  ERRNO_OF(pow(zero, -1.5));
  ERRNO_OF(pow(zero, big));
  ERRNO_OF(pow(-big, 0.5 + zero));
  ERRNO_OF(acos(big));
  ERRNO_OF(atanh(1 + zero));
  ERRNO_OF(fmod(big, zero));
  ERRNO_OF(sin(big / zero));
  ERRNO_OF(tgamma(zero));
  ERRNO_OF(tgamma(zero - 1));
  ERRNO_OF(lgamma(zero));
  ERRNO_OF(ldexp(big, 2000));
  ERRNO_OF(cosh(big));
  puts("");
  ERRNO_OF(strtol("99999999999999999999", NULL, 10));
  ERRNO_OF(strtoul("-1", NULL, 10));
  ERRNO_OF(strtol("1", NULL, 1));
  ERRNO_OF(strtod("1e999", NULL));
  ERRNO_OF(strtod("1e-320", NULL));
  ERRNO_OF(strtod("0x1p-1074", NULL));
  ERRNO_OF(strtof("1e39", NULL));
  void *(*volatile allocate)(size_t) = malloc;
  ERRNO_OF(!allocate((size_t)big << 50));
  ERRNO_OF(!fopen("missing.txt", "r"));
  ERRNO_OF(!fopen("missing.txt", "q"));
  ERRNO_OF(open("missing.txt", O_RDONLY));
  ERRNO_OF(close(-1));
  ERRNO_OF(remove("missing.txt"));
  ERRNO_OF(setenv("a=b", "c", 1));
  printf("%s; %s; %s\n", strerror(EDOM), strerror(ETIMEDOUT), strerror(4242));
}

static void numbers(void) {
  const char *texts[] = {"1.00000005960464477550",
                         "1.000000059604644775390625",
                         "7.038531e-26",
                         "0x1.000001000000001p0",
                         "1e-45",
                         "3.4028235677973366e38",
                         "-inf",
                         "1e4000",
                         "0.1"};
  for (int i = 0; i < sizeof texts / sizeof *texts; i++)
    printf("%a %a %La\n", strtof(texts[i], NULL), strtod(texts[i], NULL), strtold(texts[i], NULL));
  long double third = strtold("1", NULL) / 3;
  printf("%d %.25Lf %Lg %.20Le %.3La %.0La %d\n", 1, third, third * 1e300L * 1e300L, -third, third, 15.9L, 2);
  printf("%.21Lg %.21Lg\n", sqrtl(2 + 0 * third), expl(third));
}

static void formats(void) {
  long double real;
  float single;
  char *word;
  int count;
  unsigned wrapped;
  int fields =
      sscanf("0.1 1.00000005960464477550 hello -1", "%Lf %f %ms %u%n", &real, &single, &word, &wrapped, &count);
  printf("%d %.22Lf %a %s %u %d\n", fields, real, single, word, wrapped, count);
  printf("%d %d %d\n", sscanf("", "%d", &count), sscanf("-", "%d", &count), sscanf("1", "%*d %d", &count));
  printf("%ls %.2ls%n|", L"wide", L"cut", &count);
  printf("%d %d %d\n", count, strcmp(word, "help") < 0, memcmp(word, "hellp", 5) < 0);
}

static void system_calls(void) {
  setenv("LANES", "32", 1);
  setenv("LANES", "64", 0);
  printf("%s ", getenv("LANES"));
  unsetenv("LANES");
  printf("%d ", !getenv("LANES"));
  char *pages = mmap(NULL, 100, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  printf("%d ", pages[4095]);
  printf("%d %s %s ", munmap(pages, 100), dirname(strdup("/a/b//c/")), basename(strdup("a/b/")));
  struct tm date = {.tm_year = 60, .tm_mon = 13, .tm_mday = 30};
  char text[64];
  printf("%ld ", timegm(&date));
  strftime(text, sizeof text, "%F %a %j %U %u", &date);
  puts(text);
}

static void files(void) {
  struct stat status;
  ERRNO_OF(mkdir("results", 0755));
  ERRNO_OF(mkdir("results", 0755));
  ERRNO_OF(!fopen("results", "w"));
  printf("%d\n", stat("results", &status) == 0 && S_ISDIR(status.st_mode));
  FILE *log = fopen("results/log", "w");
  fputs("12 ab", log);
  ERRNO_OF(mkdir("results/log", 0755));
  printf("%d\n", freopen("results/other", "w", log) == log);
  int number = 0;
  freopen("results/log", "r", stdin);
  scanf("%d ", &number);
  printf("%d %c\n", number, getchar_unlocked());
  FILE *scratch = tmpfile();
  putc_unlocked('x', scratch);
  rewind(scratch);
  putchar_unlocked(getc_unlocked(scratch));
  printf("%d ", feof_unlocked(scratch));
  ERRNO_OF(!freopen("missing.txt", "r", scratch));
  char name[] = "results/XXXXXX", target[8];
  printf("%d ", mkstemp(name) >= 0 && realpath(name, NULL));
  ERRNO_OF(readlink(name, target, sizeof target) < 0);
  ERRNO_OF(!realpath("missing.txt", NULL));
  puts("");
}

int main(void) {
  options();
  errors();
  numbers();
  formats();
  system_calls();
  files();
}
