// Clocks, sleeps and the calendar. A thread's clock moves only when it is read or slept on, so that what a program
// prints does not depend on how fast it is simulated. The local time is UTC.
#include "simulator.h"

#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/timeb.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

#define CLOCKS_PER_NANOSECOND 2
#define DAY 86400

long __lanewise_clock(void);

long __lanewise_now(void) { return __lanewise_clock() / CLOCKS_PER_NANOSECOND; }
clock_t clock(void) { return __lanewise_now() / (SECOND / CLOCKS_PER_SEC); }
double difftime(time_t end, time_t start) { return end - start; }

time_t time(time_t *result) {
  time_t now = __lanewise_now() / SECOND;
  if (result)
    *result = now;
  return now;
}

int clock_gettime(clockid_t which, struct timespec *result) {
  long now = __lanewise_now();
  *result = (struct timespec){now / SECOND, now % SECOND};
  return 0;
}

int clock_getres(clockid_t which, struct timespec *result) {
  *result = (struct timespec){0, 1};
  return 0;
}

int timespec_get(struct timespec *result, int base) {
  clock_gettime(CLOCK_REALTIME, result);
  return base;
}

int gettimeofday(struct timeval *result, void *zone) {
  long now = __lanewise_now();
  *result = (struct timeval){now / SECOND, now % SECOND / 1000};
  return 0;
}

int ftime(struct timeb *result) {
  long now = __lanewise_now();
  *result = (struct timeb){now / SECOND, now % SECOND / 1000000};
  return 0;
}

clock_t times(struct tms *result) {
  *result = (struct tms){__lanewise_now() / (SECOND / TICKS_PER_SECOND)};
  return result->tms_utime;
}

int getrusage(__rusage_who_t who, struct rusage *result) {
  memset(result, 0, sizeof *result);
  return gettimeofday(&result->ru_utime, NULL);
}

/** A shorter sleep is taken for a pause in a polling loop. A longer one lets other threads get on with their work. */
#define LONG_SLEEP (SECOND / 100)

/** It reads no clock and gives no result, so a hang proof can step over it. */
__attribute__((noinline)) void __lanewise_long_sleep(long duration) {
  for (long deadline = __lanewise_timer_deadline(duration); !__lanewise_timer_expired(deadline);)
    __lanewise_sleep(0);
  __lanewise_timer_stop();
}

static int pause_for(long duration) {
  if (duration >= LONG_SLEEP && !__libc_single_threaded) {
    __lanewise_long_sleep(duration);
    return 0;
  }
  for (; duration > SECOND; duration -= SECOND)
    __lanewise_sleep(SECOND);
  __lanewise_sleep(duration);
  return 0;
}

int sched_yield(void) { return pause_for(0); }
int usleep(useconds_t microseconds) { return pause_for(1000L * microseconds); }
unsigned sleep(unsigned seconds) { return pause_for(SECOND * seconds); }

int nanosleep(const struct timespec *duration, struct timespec *left) {
  if (duration->tv_sec < 0 || duration->tv_nsec < 0 || duration->tv_nsec >= SECOND)
    return fail_with(EINVAL);
  return pause_for(nanoseconds_in(duration));
}

int clock_nanosleep(clockid_t which, int flags, const struct timespec *time, struct timespec *left) {
  long duration = nanoseconds_in(time) - (flags & TIMER_ABSTIME ? __lanewise_now() : 0);
  return pause_for(duration < 0 ? 0 : duration);
}

static int days_in_year(int year) { return 365 + (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)); }
static int days_in_month(int month, int year) { return month == 1 ? days_in_year(year) - 337 : 31 - month % 7 % 2; }
static long modulo(long value, long divisor) { return (value % divisor + divisor) % divisor; }

struct tm *gmtime_r(const time_t *time, struct tm *result) {
  long second = modulo(*time, DAY);
  long day = (*time - second) / DAY;
  int year = 1970;
  int month = 0;
  *result = (struct tm){second % 60, second / 60 % 60, second / 3600, .tm_wday = modulo(day + 4, 7), .tm_zone = "UTC"};
  while (day < 0)
    day += days_in_year(--year);
  while (day >= days_in_year(year))
    day -= days_in_year(year++);
  result->tm_yday = day;
  while (day >= days_in_month(month, year))
    day -= days_in_month(month++, year);
  result->tm_year = year - 1900;
  result->tm_mon = month;
  result->tm_mday = day + 1;
  return result;
}

time_t timegm(struct tm *date) {
  int month = modulo(date->tm_mon, 12);
  int year = 1900 + date->tm_year + (date->tm_mon - month) / 12;
  long day = date->tm_mday - 1;
  while (month > 0)
    day += days_in_month(--month, year);
  while (year > 1970)
    day += days_in_year(--year);
  while (year < 1970)
    day -= days_in_year(year++);
  time_t time = DAY * day + 3600L * date->tm_hour + 60L * date->tm_min + date->tm_sec;
  gmtime_r(&time, date);
  return time;
}

struct tm *gmtime(const time_t *time) {
  static struct tm date;
  return gmtime_r(time, &date);
}

time_t mktime(struct tm *date) { return timegm(date); }
struct tm *localtime(const time_t *time) { return gmtime(time); }
struct tm *localtime_r(const time_t *time, struct tm *result) { return gmtime_r(time, result); }
void tzset(void) {}

static const char *const DAYS[] = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
static const char *const MONTHS[] = {"January", "February", "March",     "April",   "May",      "June",
                                     "July",    "August",   "September", "October", "November", "December"};

/** The conversions that stand for fixed text, or for others. */
static const char *const EXPANSIONS[128] = {
    ['c'] = "%a %b %e %T %Y",
    ['D'] = "%m/%d/%y",
    ['F'] = "%Y-%m-%d",
    ['h'] = "%b",
    ['n'] = "\n",
    ['r'] = "%I:%M:%S %p",
    ['R'] = "%H:%M",
    ['t'] = "\t",
    ['T'] = "%R:%S",
    ['x'] = "%D",
    ['X'] = "%T",
    ['z'] = "+0000",
    ['Z'] = "UTC",
};

static int format_field(char *field, size_t size, char letter, const struct tm *t) {
  if (letter > 0 && EXPANSIONS[(int)letter])
    return strftime(field, size, EXPANSIONS[(int)letter], t);
  struct tm copy = *t;
  switch (letter) {
  case 'a':
    return snprintf(field, size, "%.3s", DAYS[t->tm_wday]);
  case 'A':
    return snprintf(field, size, "%s", DAYS[t->tm_wday]);
  case 'b':
    return snprintf(field, size, "%.3s", MONTHS[t->tm_mon]);
  case 'B':
    return snprintf(field, size, "%s", MONTHS[t->tm_mon]);
  case 'C':
    return snprintf(field, size, "%02d", (t->tm_year + 1900) / 100);
  case 'd':
    return snprintf(field, size, "%02d", t->tm_mday);
  case 'e':
    return snprintf(field, size, "%2d", t->tm_mday);
  case 'H':
    return snprintf(field, size, "%02d", t->tm_hour);
  case 'I':
    return snprintf(field, size, "%02d", (t->tm_hour + 11) % 12 + 1);
  case 'j':
    return snprintf(field, size, "%03d", t->tm_yday + 1);
  case 'm':
    return snprintf(field, size, "%02d", t->tm_mon + 1);
  case 'M':
    return snprintf(field, size, "%02d", t->tm_min);
  case 'p':
    return snprintf(field, size, t->tm_hour < 12 ? "AM" : "PM");
  case 's':
    return snprintf(field, size, "%ld", timegm(&copy));
  case 'S':
    return snprintf(field, size, "%02d", t->tm_sec);
  case 'u':
    return snprintf(field, size, "%d", (t->tm_wday + 6) % 7 + 1);
  case 'U':
    return snprintf(field, size, "%02d", (t->tm_yday + 7 - t->tm_wday) / 7);
  case 'w':
    return snprintf(field, size, "%d", t->tm_wday);
  case 'W':
    return snprintf(field, size, "%02d", (t->tm_yday + 7 - (t->tm_wday + 6) % 7) / 7);
  case 'y':
    return snprintf(field, size, "%02d", t->tm_year % 100);
  case 'Y':
    return snprintf(field, size, "%d", t->tm_year + 1900);
  case '%':
    return snprintf(field, size, "%%");
  default:
    snprintf(field, size, "%%%c in strftime is not supported", letter);
    __lanewise_refuse(field);
    return 0;
  }
}

size_t strftime(char *text, size_t size, const char *format, const struct tm *time) {
  size_t length = 0;
  for (char field[48]; *format; format++) {
    field[0] = *format;
    size_t added = *format == '%' && format[1] ? format_field(field, sizeof field, *++format, time) : 1;
    if (length + added >= size)
      return 0;
    memcpy(text + length, field, added);
    length += added;
  }
  if (size > 0)
    text[length] = 0;
  return length;
}

char *asctime_r(const struct tm *time, char *text) {
  strftime(text, 26, "%c\n", time);
  return text;
}

char *asctime(const struct tm *time) {
  static char text[26];
  return asctime_r(time, text);
}

char *ctime(const time_t *time) { return asctime(gmtime(time)); }

char *ctime_r(const time_t *time, char *text) {
  struct tm date;
  return asctime_r(gmtime_r(time, &date), text);
}
