// What is built on the streams of src/libc/host/stdio.ts.
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

FILE *stdin = (FILE *)1;
FILE *stdout = (FILE *)2;
FILE *stderr = (FILE *)3;

// Every write takes effect at once, and each call is atomic, so buffers and locks have nothing to do.
int setvbuf(FILE *file, char *buffer, int mode, size_t size) { return 0; }
void setbuf(FILE *file, char *buffer) {}
void setlinebuf(FILE *file) {}
void setbuffer(FILE *file, char *buffer, size_t size) {}
int fsync(int descriptor) { return 0; }
int fdatasync(int descriptor) { return 0; }
int posix_fadvise(int descriptor, off_t offset, off_t size, int advice) { return 0; }

int getc_unlocked(FILE *file) { return getc(file); }
int fgetc_unlocked(FILE *file) { return getc(file); }
int getchar_unlocked(void) { return getchar(); }
int putc_unlocked(int byte, FILE *file) { return putc(byte, file); }
int fputc_unlocked(int byte, FILE *file) { return putc(byte, file); }
int putchar_unlocked(int byte) { return putchar(byte); }
char *fgets_unlocked(char *line, int size, FILE *file) { return fgets(line, size, file); }
int fputs_unlocked(const char *text, FILE *file) { return fputs(text, file); }
size_t(fread_unlocked)(void *data, size_t size, size_t count, FILE *file) { return fread(data, size, count, file); }
size_t(fwrite_unlocked)(const void *data, size_t size, size_t count, FILE *file) {
  return fwrite(data, size, count, file);
}
int fflush_unlocked(FILE *file) { return fflush(file); }
int feof_unlocked(FILE *file) { return feof(file); }
int ferror_unlocked(FILE *file) { return ferror(file); }

FILE *tmpfile(void) {
  static unsigned count;
  char path[32];
  sprintf(path, ".lanewise-tmpfile-%u", __atomic_fetch_add(&count, 1, __ATOMIC_RELAXED));
  FILE *file = fopen(path, "w+x");
  if (file)
    remove(path);
  return file;
}

int fgetpos(FILE *file, fpos_t *position) {
  position->__pos = ftell(file);
  return position->__pos < 0 ? -1 : 0;
}

int fsetpos(FILE *file, const fpos_t *position) { return fseek(file, position->__pos, SEEK_SET); }

ssize_t getdelim(char **line, size_t *room, int delimiter, FILE *file) {
  size_t length = 0;
  if (!*line)
    *room = 0;
  for (int next; (next = fgetc(file)) != EOF;) {
    if (length + 2 > *room) {
      *room = 2 * length + 120;
      *line = realloc(*line, *room);
    }
    (*line)[length++] = next;
    (*line)[length] = 0;
    if (next == delimiter)
      break;
  }
  return length > 0 ? length : -1;
}

ssize_t __getdelim(char **line, size_t *room, int delimiter, FILE *file) {
  return getdelim(line, room, delimiter, file);
}
ssize_t getline(char **line, size_t *room, FILE *file) { return getdelim(line, room, '\n', file); }

int vasprintf(char **text, const char *format, va_list values) {
  va_list copy;
  va_copy(copy, values);
  int size = vsnprintf(NULL, 0, format, copy) + 1;
  *text = malloc(size);
  return vsnprintf(*text, size, format, values);
}

int asprintf(char **text, const char *format, ...) {
  va_list values;
  va_start(values, format);
  return vasprintf(text, format, values);
}

// A descriptor is a stream by another number. One that is negative stands for a stream that is not open.

static FILE *stream_of(int descriptor) { return (FILE *)(descriptor < 0 ? 4 : descriptor + 1L); }
int fileno(FILE *file) { return (long)file - 1; }
FILE *fdopen(int descriptor, const char *mode) { return stream_of(descriptor); }
int close(int descriptor) { return fclose(stream_of(descriptor)); }

FILE *__lanewise_dup(FILE *file, FILE *twin);
int dup(int descriptor) { return fileno(__lanewise_dup(stream_of(descriptor), NULL)); }
int dup2(int descriptor, int twin) {
  return twin < 0 ? fail_with(EBADF) : fileno(__lanewise_dup(stream_of(descriptor), stream_of(twin)));
}

int isatty(int descriptor) {
  errno = ENOTTY;
  return 0;
}

int dprintf(int descriptor, const char *format, ...) {
  va_list values;
  va_start(values, format);
  return vfprintf(stream_of(descriptor), format, values);
}

ssize_t read(int descriptor, void *data, size_t size) {
  FILE *file = stream_of(descriptor);
  clearerr(file);
  size_t count = fread(data, 1, size, file);
  return count == 0 && ferror(file) ? fail_with(EBADF) : count;
}

ssize_t write(int descriptor, const void *data, size_t size) {
  return fwrite(data, 1, size, stream_of(descriptor)) == size ? size : -1;
}

off_t lseek(int descriptor, off_t offset, int whence) {
  return fseek(stream_of(descriptor), offset, whence) ? -1 : ftell(stream_of(descriptor));
}

ssize_t pread(int descriptor, void *data, size_t size, off_t offset) {
  off_t position = lseek(descriptor, 0, SEEK_CUR);
  ssize_t count = lseek(descriptor, offset, SEEK_SET) < 0 ? -1 : read(descriptor, data, size);
  lseek(descriptor, position, SEEK_SET);
  return count;
}

ssize_t pwrite(int descriptor, const void *data, size_t size, off_t offset) {
  off_t position = lseek(descriptor, 0, SEEK_CUR);
  ssize_t count = lseek(descriptor, offset, SEEK_SET) < 0 ? -1 : write(descriptor, data, size);
  lseek(descriptor, position, SEEK_SET);
  return count;
}

int access(const char *path, int mode) {
  FILE *file = fopen(path, mode & W_OK ? "r+" : "r");
  if (file)
    return fclose(file);
  return errno == EISDIR ? 0 : -1;
}

int open(const char *path, int flags, ...) {
  if (flags & O_CREAT) {
    FILE *created = fopen(path, flags & O_EXCL ? "wx" : "a");
    if (!created)
      return -1;
    fclose(created);
  }
  if ((flags & O_ACCMODE) == O_RDONLY)
    return fileno(fopen(path, "r"));
  if (access(path, W_OK) != 0)
    return -1;
  return fileno(fopen(path, flags & O_TRUNC ? "w+" : flags & O_APPEND ? "a+" : "r+"));
}

int creat(const char *path, mode_t mode) { return open(path, O_CREAT | O_WRONLY | O_TRUNC, mode); }

int fstat(int descriptor, struct stat *result) {
  off_t position = lseek(descriptor, 0, SEEK_CUR);
  if (position < 0)
    return -1;
  off_t size = lseek(descriptor, 0, SEEK_END);
  *result = (struct stat){.st_mode = S_IFREG | 0644, .st_nlink = 1, .st_size = size, .st_blksize = 4096};
  lseek(descriptor, position, SEEK_SET);
  return 0;
}

int stat(const char *path, struct stat *result) {
  int descriptor = open(path, O_RDONLY);
  if (descriptor >= 0) {
    fstat(descriptor, result);
    return close(descriptor);
  }
  if (errno != EISDIR)
    return -1;
  *result = (struct stat){.st_mode = S_IFDIR | 0755, .st_nlink = 2, .st_size = 4096, .st_blksize = 4096};
  return 0;
}

int mkstemp(char *path) {
  char *suffix = strlen(path) < 6 ? "" : path + strlen(path) - 6;
  if (strcmp(suffix, "XXXXXX") != 0)
    return fail_with(EINVAL);
  for (int number = 0;; number++) {
    sprintf(suffix, "%06d", number);
    int descriptor = open(path, O_CREAT | O_EXCL | O_RDWR);
    if (descriptor >= 0 || errno != EEXIST)
      return descriptor;
  }
}
