// What libstdc++'s headers leave to its compiled library for <filesystem>. It is all built on POSIX's calls.
#include <algorithm>
#include <dirent.h>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>
#include <vector>

// clang-format off
#include "filesystem-paths.cpp"
#include "filesystem-operations.cpp"
#include "filesystem-listings.cpp"
// clang-format on
