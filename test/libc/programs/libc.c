// Prints the same here as when it is built natively.
#include <complex.h>
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __LANEWISE__
#include <cuda_runtime.h> // C must be able to.
#endif

static void say(const char *format, ...) {
  va_list list;
  va_start(list, format);
  vprintf(format, list);
  va_end(list);
}

static double total(int count, ...) {
  va_list list;
  va_start(list, count);
  double sum = 0;
  while (count--) sum += va_arg(list, int) * va_arg(list, double);
  return sum;
}

static int by_last_digit(const void *a, const void *b) { return *(const int *)a % 10 - *(const int *)b % 10; }
static void farewell(void) { puts("bye"); }

static int depth(int n) {
  int row[n + 1], large[100000];
  row[n] = large[99999] = n;
  return n ? depth(n - 1) + ((volatile int *)row)[n] + ((volatile int *)large)[99999] : 0;
}

int main(void) {
  atexit(farewell);
  printf("%d", rand());
  srand(12345), srand48(7);
  say(" %d %.17g %5s|%-4d|%c %lu %g\n", rand(), drand48(), "ab", 3, 'z', -1ul, total(2, 1, 0.5, 3, 2.0));
  int numbers[] = {31, 12, 21, 40, 11, 9};
  qsort(numbers, 6, sizeof(int), by_last_digit);
  for (int i = 0; i < 6; i++) printf("%d ", numbers[i]);
  printf("%d %.6f\n", depth(5), pow(numbers[0], 0.5) + sin(numbers[1]));

  char text[64], *end, word[8], letters[8];
  printf("%d %s\n", snprintf(text, 6, "%d", 1234567 + numbers[0]), text);
  printf("%ld ", strtol(" -0x1fz", &end, 0));
  printf("%s %lu %g %g ", end, strtoul("777", NULL, 8), atof("1.5e3x"), strtod("0x1.8p1", NULL));
  long clamped = strtol("99999999999999999999", NULL, 10);
  printf("%ld %d\n", clamped, errno == ERANGE);
  int whole, used;
  float real;
  double wide;
  int count = sscanf("12, 3.5 -2e2 skip abcdefghij", "%d, %f %lf %*s %3s%[d-g]%n", &whole, &real, &wide, word, letters, &used);
  printf("%d %d %g %g %s %s %d %d %d\n", count, whole, real, wide, word, letters, used, sscanf(" ", "%d", &whole), sscanf("x", "%d", &whole));
  for (char *token = strtok(strcpy(text, "a,b;;c"), ",;"); token; token = strtok(NULL, ",;")) putchar(toupper(*token));
  char *grown = realloc(strdup("hay"), 16);
  printf(" %s %s %d\n", strstr(strcat(grown, "stack"), "st"), strrchr(grown, 'a'), strcasecmp("Ab", "aB"));

  FILE *file = fopen("lanewise-test.txt", "w+");
  for (int i = 0; i < 400; i++) fprintf(file, "%d%c", i, i < 399 ? '\n' : ' ');
  rewind(file);
  printf("%s", fgets(text, sizeof text, file));
  for (count = 0; fscanf(file, "%d", &whole) == 1;) count += whole;
  printf("%d %d %ld\n", count, feof(file), ftell(file));
  char *line = NULL;
  size_t room;
  fseek(file, -7, SEEK_END);
  count = getline(&line, &room, file);
  printf("%d %s", count, line);
  fclose(file);
  struct stat status;
  int descriptor = open("lanewise-test.txt", O_RDWR);
  lseek(descriptor, 2, SEEK_SET), write(descriptor, "x", 1), lseek(descriptor, 0, SEEK_SET), read(descriptor, word, 3), close(descriptor);
  stat("lanewise-test.txt", &status), remove("lanewise-test.txt");
  descriptor = open("lanewise-test.txt", O_WRONLY | O_CREAT, 0600);
  printf("%c %ld %ld\n", word[2], status.st_size, write(descriptor, "new", 3));
  close(descriptor), remove("lanewise-test.txt");

  time_t leap_day = 951825599;
  strftime(text, sizeof text, "%F %r %a %j", gmtime(&leap_day));
  unsigned seed = 3;
  double complex z = cpow(csqrt(-4.0 * numbers[5]) / (1 + I), 2);
  printf("%s %d %.3f %d ", text, rand_r(&seed), cimag(z), div(numbers[0], 7).rem);
  printf("%td %.2Lf\n", (int *)bsearch(&whole, numbers, 6, sizeof(int), by_last_digit) - numbers, sqrtl(numbers[5]) / 4);

  char *args[] = {"p", "-ab", "5", "--size=7", "-b9", "--loud", "rest"};
  struct option options[] = {{"size", required_argument, NULL, 's'}, {"loud", no_argument, NULL, 'l'}, {0}};
  for (int letter; (letter = getopt_long(7, args, "ab:", options, NULL)) != -1;) printf("%c=%s ", letter, optarg ? optarg : "");
  puts(args[optind]);
}
