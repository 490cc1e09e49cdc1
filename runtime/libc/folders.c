// Folders and links, built on src/libc/host/paths.ts.
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Each gives a block to free, or null.
char *__lanewise_realpath(const char *path);
char *__lanewise_readlink(const char *path);
char *__lanewise_opendir(const char *path);

char *realpath(const char *path, char *resolved) {
  char *found = __lanewise_realpath(path);
  if (!found || !resolved)
    return found;
  strcpy(resolved, found);
  free(found);
  return resolved;
}

char *canonicalize_file_name(const char *path) { return realpath(path, NULL); }
char *get_current_dir_name(void) { return realpath(".", NULL); }

char *getcwd(char *path, size_t size) {
  char *found = get_current_dir_name();
  if (!found || (!path && size == 0))
    return found;
  char *result = strlen(found) < size ? strcpy(path ? path : malloc(size), found) : NULL;
  if (!result)
    errno = ERANGE;
  free(found);
  return result;
}

ssize_t readlink(const char *path, char *target, size_t size) {
  char *found = __lanewise_readlink(path);
  if (!found)
    return -1;
  size = strnlen(found, size);
  memcpy(target, found, size);
  free(found);
  return size;
}

int lstat(const char *path, struct stat *result) {
  int error = errno;
  char *target = __lanewise_readlink(path);
  if (!target)
    return errno == EINVAL ? (errno = error, stat(path, result)) : -1;
  *result = (struct stat){.st_mode = S_IFLNK | 0777, .st_nlink = 1, .st_size = strlen(target), .st_blksize = 4096};
  free(target);
  return 0;
}

/** Removes what is at the path if it is a folder, or else if it is none. */
static int remove_kind(const char *path, int is_folder) {
  struct stat status;
  if (lstat(path, &status) != 0)
    return -1;
  return S_ISDIR(status.st_mode) == is_folder ? remove(path) : fail_with(is_folder ? ENOTDIR : EISDIR);
}

int unlink(const char *path) { return remove_kind(path, 0); }
int rmdir(const char *path) { return remove_kind(path, 1); }

char *mkdtemp(char *path) {
  int descriptor = mkstemp(path);
  return descriptor < 0 || close(descriptor) || remove(path) || mkdir(path, 0700) ? NULL : path;
}

/** The playground's headers give an entry's name no length of its own. */
#define NAME_BYTES 256
#define ENTRY_BYTES (sizeof(struct dirent) + NAME_BYTES)

struct __dirstream {
  char *path;
  /** What the folder held when it was opened, with a slash after each name. */
  char *names;
  char *next;
  struct dirent *entry;
};

DIR *opendir(const char *path) {
  char *names = __lanewise_opendir(path);
  if (!names)
    return NULL;
  DIR *folder = malloc(sizeof *folder);
  *folder = (DIR){strdup(path), names, names, calloc(1, ENTRY_BYTES)};
  return folder;
}

struct dirent *readdir(DIR *folder) {
  char *end = strchr(folder->next, '/');
  if (!end)
    return NULL;
  struct dirent *entry = folder->entry;
  snprintf(entry->d_name, NAME_BYTES, "%.*s", (int)(end - folder->next), folder->next);
  folder->next = end + 1;
  char path[strlen(folder->path) + NAME_BYTES + 1];
  sprintf(path, "%s/%s", folder->path, entry->d_name);
  struct stat status;
  int error = errno;
  entry->d_type = lstat(path, &status) == 0 ? IFTODT(status.st_mode) : DT_UNKNOWN;
  errno = error;
  entry->d_ino++;
  return entry;
}

void rewinddir(DIR *folder) { folder->next = folder->names; }

int closedir(DIR *folder) {
  free(folder->path);
  free(folder->names);
  free(folder->entry);
  free(folder);
  return 0;
}

int alphasort(const struct dirent **a, const struct dirent **b) { return strcmp((*a)->d_name, (*b)->d_name); }

int scandir(const char *path, struct dirent ***list, int (*keeps)(const struct dirent *),
            int (*compare)(const struct dirent **, const struct dirent **)) {
  DIR *folder = opendir(path);
  if (!folder)
    return -1;
  int count = 0;
  *list = malloc(strlen(folder->names) * sizeof **list);
  for (struct dirent *entry; (entry = readdir(folder));) {
    if (!keeps || keeps(entry))
      (*list)[count++] = memcpy(malloc(ENTRY_BYTES), entry, ENTRY_BYTES);
  }
  closedir(folder);
  if (compare)
    qsort(*list, count, sizeof **list, (int (*)(const void *, const void *))compare);
  return count;
}
