// Error numbers and their messages, as glibc words them.
#include "simulator.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const MESSAGES[] = {
    [0] = "Success",
    [EPERM] = "Operation not permitted",
    [ENOENT] = "No such file or directory",
    [ESRCH] = "No such process",
    [EINTR] = "Interrupted system call",
    [EIO] = "Input/output error",
    [ENXIO] = "No such device or address",
    [E2BIG] = "Argument list too long",
    [ENOEXEC] = "Exec format error",
    [EBADF] = "Bad file descriptor",
    [ECHILD] = "No child processes",
    [EAGAIN] = "Resource temporarily unavailable",
    [ENOMEM] = "Cannot allocate memory",
    [EACCES] = "Permission denied",
    [EFAULT] = "Bad address",
    [ENOTBLK] = "Block device required",
    [EBUSY] = "Device or resource busy",
    [EEXIST] = "File exists",
    [EXDEV] = "Invalid cross-device link",
    [ENODEV] = "No such device",
    [ENOTDIR] = "Not a directory",
    [EISDIR] = "Is a directory",
    [EINVAL] = "Invalid argument",
    [ENFILE] = "Too many open files in system",
    [EMFILE] = "Too many open files",
    [ENOTTY] = "Inappropriate ioctl for device",
    [ETXTBSY] = "Text file busy",
    [EFBIG] = "File too large",
    [ENOSPC] = "No space left on device",
    [ESPIPE] = "Illegal seek",
    [EROFS] = "Read-only file system",
    [EMLINK] = "Too many links",
    [EPIPE] = "Broken pipe",
    [EDOM] = "Numerical argument out of domain",
    [ERANGE] = "Numerical result out of range",
    [EDEADLK] = "Resource deadlock avoided",
    [ENAMETOOLONG] = "File name too long",
    [ENOLCK] = "No locks available",
    [ENOSYS] = "Function not implemented",
    [ENOTEMPTY] = "Directory not empty",
    [ELOOP] = "Too many levels of symbolic links",
    [ENODATA] = "No data available",
    [ETIME] = "Timer expired",
    [EPROTO] = "Protocol error",
    [EBADMSG] = "Bad message",
    [EOVERFLOW] = "Value too large for defined data type",
    [EILSEQ] = "Invalid or incomplete multibyte or wide character",
    [EMSGSIZE] = "Message too long",
    [EOPNOTSUPP] = "Operation not supported",
    [EADDRINUSE] = "Address already in use",
    [ECONNRESET] = "Connection reset by peer",
    [ENOBUFS] = "No buffer space available",
    [ETIMEDOUT] = "Connection timed out",
    [ECONNREFUSED] = "Connection refused",
    [EALREADY] = "Operation already in progress",
    [EINPROGRESS] = "Operation now in progress",
    [ECANCELED] = "Operation canceled",
};

char *__lanewise_program_name(void);

int *__errno_location(void) { return &current_thread()->error; }

char *strerror_r(int code, char *buffer, size_t size) {
  if (code >= 0 && code < sizeof MESSAGES / sizeof *MESSAGES && MESSAGES[code])
    return (char *)MESSAGES[code];
  snprintf(buffer, size, "Unknown error %d", code);
  return buffer;
}

/** What `strerror_r` is in a program that asks for POSIX's form. */
int __xpg_strerror_r(int code, char *buffer, size_t size) {
  char unknown[32];
  const char *message = strerror_r(code, unknown, sizeof unknown);
  if (snprintf(buffer, size, "%s", message) >= size)
    return ERANGE;
  return message == unknown ? EINVAL : 0;
}

char *strerror(int code) {
  static char unknown[32];
  return strerror_r(code, unknown, sizeof unknown);
}

void perror(const char *text) {
  fprintf(stderr, "%s%s%s\n", text ? text : "", text && *text ? ": " : "", strerror(errno));
}

static void complain(const char *program, int code, const char *format, va_list values) {
  fprintf(stderr, "%s: ", program);
  if (format)
    vfprintf(stderr, format, values);
  fprintf(stderr, "%s%s\n", code >= 0 && format ? ": " : "", code >= 0 ? strerror(code) : "");
}

void error(int status, int code, const char *format, ...) {
  va_list values;
  va_start(values, format);
  complain(__lanewise_program_name(), code ? code : -1, format, values);
  if (status)
    exit(status);
}

void warn(const char *format, ...) {
  va_list values;
  va_start(values, format);
  complain(basename(__lanewise_program_name()), errno, format, values);
}

void warnx(const char *format, ...) {
  va_list values;
  va_start(values, format);
  complain(basename(__lanewise_program_name()), -1, format, values);
}

void err(int status, const char *format, ...) {
  va_list values;
  va_start(values, format);
  complain(basename(__lanewise_program_name()), errno, format, values);
  exit(status);
}

void errx(int status, const char *format, ...) {
  va_list values;
  va_start(values, format);
  complain(basename(__lanewise_program_name()), -1, format, values);
  exit(status);
}

/** For the many functions that fail by setting errno and giving -1. */
static int fail_with(int code) {
  errno = code;
  return -1;
}
