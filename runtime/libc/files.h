// What is built on the streams of src/host/libc/stdio.ts.
#include <fcntl.h>
#include <sys/stat.h>

FILE *fopen(const char *path, const char *mode);
int fclose(FILE *file);
int fgetc(FILE *file);
int fseek(FILE *file, long offset, int whence);
long ftell(FILE *file);
size_t fread(void *data, size_t size, size_t count, FILE *file);
size_t fwrite(const void *data, size_t size, size_t count, FILE *file);

int setvbuf(FILE *file, char *buffer, int mode, size_t size) { return 0; }
void setbuf(FILE *file, char *buffer) {}

long getdelim(char **line, size_t *room, int delimiter, FILE *file) {
  size_t length = 0;
  if (!*line) *room = 0;
  for (int next = ~delimiter; next != delimiter && (next = fgetc(file)) >= 0; (*line)[length] = 0) {
    if (length + 2 > *room) *line = realloc(*line, *room = 2 * length + 120);
    (*line)[length++] = next;
  }
  return length > 0 ? length : -1;
}

long __getdelim(char **line, size_t *room, int delimiter, FILE *file) { return getdelim(line, room, delimiter, file); }
long getline(char **line, size_t *room, FILE *file) { return getdelim(line, room, '\n', file); }

int asprintf(char **text, const char *format, ...) {
  va_list values;
  va_start(values, format);
  int size = vsnprintf(NULL, 0, format, values) + 1;
  va_start(values, format);
  return vsnprintf(*text = malloc(size), size, format, values);
}

// A descriptor is a stream by another number.

static FILE *stream_of(int descriptor) { return (FILE *)(descriptor + 1L); }
int fileno(FILE *file) { return (long)file - 1; }
int isatty(int descriptor) { return 0; }
FILE *fdopen(int descriptor, const char *mode) { return stream_of(descriptor); }
int close(int descriptor) { return fclose(stream_of(descriptor)); }
ssize_t read(int descriptor, void *data, size_t size) { return fread(data, 1, size, stream_of(descriptor)); }
ssize_t write(int descriptor, const void *data, size_t size) { return fwrite(data, 1, size, stream_of(descriptor)) == size ? size : -1; }
off_t lseek(int descriptor, off_t offset, int whence) { return fseek(stream_of(descriptor), offset, whence) ? -1 : ftell(stream_of(descriptor)); }

int access(const char *path, int mode) {
  FILE *file = fopen(path, mode & W_OK ? "r+" : "r");
  return file ? fclose(file) : -1;
}

int open(const char *path, int flags, ...) {
  if (flags & O_CREAT) {
    if (flags & O_EXCL && access(path, F_OK) == 0) return errno = EEXIST, -1;
    FILE *created = fopen(path, "a");
    if (created) fclose(created);
  }
  if ((flags & O_ACCMODE) == O_RDONLY) return fileno(fopen(path, "r"));
  if (access(path, W_OK) != 0) return -1;
  return fileno(fopen(path, flags & O_TRUNC ? "w+" : flags & O_APPEND ? "a+" : "r+"));
}

int fstat(int descriptor, struct stat *result) {
  off_t position = lseek(descriptor, 0, SEEK_CUR);
  *result = (struct stat){.st_mode = S_IFREG | 0644, .st_nlink = 1, .st_size = lseek(descriptor, 0, SEEK_END)};
  return lseek(descriptor, position, SEEK_SET) < 0 ? -1 : 0;
}

int stat(const char *path, struct stat *result) {
  int descriptor = open(path, O_RDONLY);
  return descriptor < 0 ? -1 : (fstat(descriptor, result), close(descriptor));
}
