// The clock moves only when it is read or slept on, so that output does not depend on the schedule.

#define SECOND 1000000000L
#define NANOSECONDS_PER_READING 10000
static long nanoseconds;

long __lanewise_now(void) { return nanoseconds += NANOSECONDS_PER_READING; }
clock_t clock(void) { return __lanewise_now() / (SECOND / CLOCKS_PER_SEC); }
double difftime(time_t end, time_t start) { return end - start; }

time_t time(time_t *result) {
  time_t now = __lanewise_now() / SECOND;
  return result ? *result = now : now;
}

int clock_gettime(clockid_t which, struct timespec *result) {
  long now = __lanewise_now();
  *result = (struct timespec){now / SECOND, now % SECOND};
  return 0;
}

int gettimeofday(struct timeval *result, void *zone) {
  long now = __lanewise_now();
  *result = (struct timeval){now / SECOND, now % SECOND / 1000};
  return 0;
}

static int pause_for(long duration) {
  nanoseconds += duration;
  __lanewise_sleep(0);
  return 0;
}

int sched_yield(void) { return pause_for(0); }
int usleep(unsigned microseconds) { return pause_for(1000L * microseconds); }
unsigned sleep(unsigned seconds) { return pause_for(SECOND * seconds); }
int nanosleep(const struct timespec *duration, struct timespec *left) { return pause_for(SECOND * duration->tv_sec + duration->tv_nsec); }

clock_t times(struct tms *result) {
  *result = (struct tms){__lanewise_now() / (SECOND / TICKS_PER_SECOND)};
  return result->tms_utime;
}

int clock_getres(clockid_t which, struct timespec *result) { return *result = (struct timespec){0, 1}, 0; }
int timespec_get(struct timespec *result, int base) { return clock_gettime(0, result), base; }

int getrusage(int who, struct rusage *result) {
  memset(result, 0, sizeof *result);
  return gettimeofday(&result->ru_utime, NULL);
}

// The calendar, from 1970 on. The local time is UTC.

static int days_in_year(int year) { return 365 + (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)); }
static int days_in_month(int month, int year) { return month == 1 ? days_in_year(year) - 337 : 31 - month % 7 % 2; }

struct tm *gmtime_r(const time_t *time, struct tm *result) {
  long day = *time / 86400, second = *time % 86400;
  int year = 1970, month = 0;
  *result = (struct tm){second % 60, second / 60 % 60, second / 3600, .tm_wday = (day + 4) % 7, .tm_zone = "UTC"};
  while (day >= days_in_year(year)) day -= days_in_year(year++);
  result->tm_yday = day;
  while (day >= days_in_month(month, year)) day -= days_in_month(month++, year);
  result->tm_year = year - 1900, result->tm_mon = month, result->tm_mday = day + 1;
  return result;
}

static struct tm date;
struct tm *gmtime(const time_t *time) { return gmtime_r(time, &date); }
struct tm *localtime(const time_t *time) { return gmtime(time); }
struct tm *localtime_r(const time_t *time, struct tm *result) { return gmtime_r(time, result); }

static const char *const DAYS[] = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
static const char *const MONTHS[] = {"January", "February", "March",     "April",   "May",      "June",
                                     "July",    "August",   "September", "October", "November", "December"};

/** As in glibc, a conversion that is not known is copied as it stands. */
static int format_field(char *field, size_t size, char letter, const struct tm *t) {
  switch (letter) {
#define FIELD(letter, ...) case letter: return snprintf(field, size, __VA_ARGS__);
#define COMPOUND(letter, format) case letter: return strftime(field, size, format, t);
    FIELD('a', "%.3s", DAYS[t->tm_wday]) FIELD('A', "%s", DAYS[t->tm_wday])
    FIELD('b', "%.3s", MONTHS[t->tm_mon]) FIELD('B', "%s", MONTHS[t->tm_mon])
    FIELD('Y', "%d", t->tm_year + 1900) FIELD('y', "%02d", t->tm_year % 100) FIELD('m', "%02d", t->tm_mon + 1)
    FIELD('d', "%02d", t->tm_mday) FIELD('e', "%2d", t->tm_mday) FIELD('j', "%03d", t->tm_yday + 1)
    FIELD('H', "%02d", t->tm_hour) FIELD('I', "%02d", (t->tm_hour + 11) % 12 + 1) FIELD('p', t->tm_hour < 12 ? "AM" : "PM")
    FIELD('M', "%02d", t->tm_min) FIELD('S', "%02d", t->tm_sec)
    FIELD('Z', "UTC") FIELD('z', "+0000") FIELD('n', "\n") FIELD('t', "\t") FIELD('%', "%%")
    COMPOUND('F', "%Y-%m-%d") COMPOUND('D', "%m/%d/%y") COMPOUND('x', "%D") COMPOUND('R', "%H:%M")
    COMPOUND('T', "%R:%S") COMPOUND('X', "%T") COMPOUND('r', "%I:%M:%S %p") COMPOUND('c', "%a %b %e %T %Y")
  default: return snprintf(field, size, "%%%c", letter);
  }
}

size_t strftime(char *text, size_t size, const char *format, const struct tm *time) {
  size_t length = 0;
  for (char field[32]; *format; format++) {
    field[0] = *format;
    size_t added = *format == '%' && format[1] ? format_field(field, sizeof field, *++format, time) : 1;
    if (length + added >= size) return 0;
    memcpy(text + length, field, added);
    length += added;
  }
  if (size > 0) text[length] = 0;
  return length;
}

char *asctime(const struct tm *time) {
  static char text[32];
  strftime(text, sizeof text, "%c\n", time);
  return text;
}

char *ctime(const time_t *time) { return asctime(gmtime(time)); }
