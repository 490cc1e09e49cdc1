// The operations on files. Each has a form that gives an error code, and one that throws it.
namespace std::filesystem {

struct filesystem_error::_Impl {
  path first, second;
  string text;

  static __shared_ptr<const _Impl> of(const char *text, initializer_list<path> paths) {
    _Impl made{{}, {}, string("filesystem error: ") + text};
    for (const path &one : paths) {
      (&one == paths.begin() ? made.first : made.second) = one;
      made.text += " [" + one.native() + "]";
    }
    return __make_shared<_Impl>(made);
  }
};

filesystem_error::filesystem_error(const string &text, error_code code)
    : system_error(code, text), _M_impl(_Impl::of(system_error::what(), {})) {}
filesystem_error::filesystem_error(const string &text, const path &first, error_code code)
    : system_error(code, text), _M_impl(_Impl::of(system_error::what(), {first})) {}
filesystem_error::filesystem_error(const string &text, const path &first, const path &second, error_code code)
    : system_error(code, text), _M_impl(_Impl::of(system_error::what(), {first, second})) {}
filesystem_error::~filesystem_error() = default;
const path &filesystem_error::path1() const noexcept { return _M_impl->first; }
const path &filesystem_error::path2() const noexcept { return _M_impl->second; }
const char *filesystem_error::what() const noexcept { return _M_impl->text.c_str(); }

/** Takes errno if a call has failed. */
static bool succeeded(bool is_so, error_code &code) {
  code = is_so ? error_code() : error_code(errno, generic_category());
  return is_so;
}

/** Runs an operation that takes an error code, and throws that. */
template <class Operation, class... Paths>
static auto or_throw(const char *text, Operation operation, const Paths &...paths) {
  error_code code;
  auto result = operation(code);
  if (code)
    throw filesystem_error(text, paths..., code);
  return result;
}

#define THROWING(Result, name, text) \
  Result name(const path &at) { \
    return (Result)or_throw(text, [&](error_code &code) { return name(at, code); }, at); \
  }

static file_status status_by(int (*ask)(const char *, struct stat *), const path &at, error_code &code) {
  struct stat found;
  if (!succeeded(ask(at.c_str(), &found) == 0, code))
    return file_status(errno == ENOENT || errno == ENOTDIR ? file_type::not_found : file_type::none);
  file_type other = S_ISLNK(found.st_mode) ? file_type::symlink : file_type::regular;
  return file_status(S_ISDIR(found.st_mode) ? file_type::directory : other, perms(found.st_mode & 07777));
}

/** That nothing is there is an answer. */
static file_status status_or_throw(int (*ask)(const char *, struct stat *), const path &at) {
  error_code code;
  file_status found = status_by(ask, at, code);
  return status_known(found) ? found : throw filesystem_error("status", at, code);
}

file_status status(const path &at, error_code &code) noexcept { return status_by(stat, at, code); }
file_status symlink_status(const path &at, error_code &code) noexcept { return status_by(lstat, at, code); }
file_status status(const path &at) { return status_or_throw(stat, at); }
file_status symlink_status(const path &at) { return status_or_throw(lstat, at); }

uintmax_t file_size(const path &at, error_code &code) noexcept {
  struct stat found;
  if (succeeded(stat(at.c_str(), &found) == 0, code) && S_ISDIR(found.st_mode))
    code = make_error_code(errc::is_a_directory);
  return code ? -1 : found.st_size;
}

bool is_empty(const path &at, error_code &code) {
  bool is_so = is_directory(at, code) ? directory_iterator(at, code) == directory_iterator() : !file_size(at, code);
  return is_so && !code;
}

path canonical(const path &at, error_code &code) {
  char resolved[PATH_MAX];
  return succeeded(realpath(at.c_str(), resolved), code) ? resolved : "";
}

path read_symlink(const path &at, error_code &code) {
  char target[PATH_MAX];
  ssize_t size = readlink(at.c_str(), target, sizeof target);
  return succeeded(size >= 0, code) ? string(target, size) : "";
}

path weakly_canonical(const path &at, error_code &code) {
  path known;
  auto part = at.begin();
  for (; part != at.end() && exists(known / *part, code); ++part)
    known /= *part;
  if (!known.empty())
    known = canonical(known, code);
  for (; part != at.end(); ++part)
    known /= *part;
  return known.lexically_normal();
}

path current_path(error_code &code) { return canonical(".", code); }
path current_path() { return canonical("."); }
void current_path(const path &at, error_code &code) noexcept { succeeded(chdir(at.c_str()) == 0, code); }
void current_path(const path &at) {
  or_throw("cannot set current path", [&](error_code &code) { return current_path(at, code), 0; });
}

path absolute(const path &at, error_code &code) {
  code = at.empty() ? make_error_code(errc::invalid_argument) : error_code();
  return code ? at : current_path() / at;
}

path relative(const path &at, const path &base, error_code &code) {
  return weakly_canonical(at, code).lexically_relative(weakly_canonical(base, code));
}

path proximate(const path &at, const path &base, error_code &code) {
  return weakly_canonical(at, code).lexically_proximate(weakly_canonical(base, code));
}

path relative(const path &at, const path &base) {
  return weakly_canonical(at).lexically_relative(weakly_canonical(base));
}

path proximate(const path &at, const path &base) {
  return weakly_canonical(at).lexically_proximate(weakly_canonical(base));
}

path temp_directory_path() { return getenv("TMPDIR") ?: "/tmp"; }
path temp_directory_path(error_code &code) { return code.clear(), temp_directory_path(); }

bool create_directory(const path &at, error_code &code) noexcept {
  error_code ignored;
  if (succeeded(mkdir(at.c_str(), 0777) == 0, code))
    return true;
  if (code == errc::file_exists && is_directory(at, ignored))
    code.clear();
  return false;
}

bool create_directories(const path &at, error_code &code) {
  bool has_made = false;
  path above;
  code = at.empty() ? make_error_code(errc::invalid_argument) : error_code();
  for (auto part = at.begin(); part != at.end() && !code; ++part)
    has_made |= create_directory(above /= *part, code);
  return has_made && !code;
}

bool remove(const path &at, error_code &code) noexcept {
  return succeeded(::remove(at.c_str()) == 0, code) || (code == errc::no_such_file_or_directory && (code.clear(), 0));
}

uintmax_t remove_all(const path &at, error_code &code) {
  uintmax_t count = 0;
  if (is_directory(symlink_status(at, code))) {
    for (const directory_entry &entry : directory_iterator(at, code))
      count += remove_all(entry.path(), code);
  }
  count += remove(at, code);
  return code ? -1 : count;
}

void rename(const path &from, const path &to, error_code &code) noexcept {
  succeeded(::rename(from.c_str(), to.c_str()) == 0, code);
}

void rename(const path &from, const path &to) {
  or_throw("cannot rename", [&](error_code &code) { return rename(from, to, code), 0; }, from, to);
}

THROWING(uintmax_t, file_size, "cannot get file size")
THROWING(bool, is_empty, "cannot check if file is empty")
THROWING(path, canonical, "cannot make canonical path")
THROWING(path, weakly_canonical, "cannot make canonical path")
THROWING(path, read_symlink, "read_symlink")
THROWING(path, absolute, "cannot make absolute path")
THROWING(bool, create_directory, "cannot create directory")
THROWING(bool, create_directories, "cannot create directories")
THROWING(bool, remove, "cannot remove")
THROWING(uintmax_t, remove_all, "cannot remove all")

} // namespace std::filesystem
