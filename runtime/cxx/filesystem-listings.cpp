// The iterators over a folder, which read all its names when they come to it.
namespace std::filesystem {

struct __cxx11::_Dir {
  /** The next is last. */
  vector<directory_entry> entries;

  /** Without a place for the error, it is thrown. */
  _Dir(const path &at, error_code *error, const char *who) {
    error_code code;
    if (DIR *folder = opendir(at.c_str()); succeeded(folder, code)) {
      while (dirent *found = readdir(folder)) {
        if (string_view name = found->d_name; name != "." && name != "..")
          entries.emplace_back().assign(at / name, code);
      }
      closedir(folder);
      reverse(entries.begin(), entries.end());
      code.clear();
    }
    if (error)
      *error = code;
    else if (code)
      throw filesystem_error(string(who) + " cannot open directory", at, code);
  }
};

directory_iterator::directory_iterator(const path &at, directory_options, error_code *error)
    : _M_dir(__make_shared<_Dir>(at, error, "directory iterator")) {
  if (_M_dir->entries.empty())
    _M_dir.reset();
}

const directory_entry &directory_iterator::operator*() const noexcept { return _M_dir->entries.back(); }
directory_iterator &directory_iterator::increment(error_code &code) { return code.clear(), ++*this; }

directory_iterator &directory_iterator::operator++() {
  _M_dir->entries.pop_back();
  if (_M_dir->entries.empty())
    _M_dir.reset();
  return *this;
}

struct recursive_directory_iterator::_Dir_stack : vector<_Dir> {
  directory_options options;
  bool descends = true;
};

typedef recursive_directory_iterator Walk;

Walk::recursive_directory_iterator(const path &at, directory_options options, error_code *error)
    : _M_dirs(__make_shared<_Dir_stack>()) {
  _M_dirs->options = options;
  if (_M_dirs->emplace_back(at, error, "recursive directory iterator").entries.empty())
    _M_dirs.reset();
}

Walk::~recursive_directory_iterator() = default;
Walk &Walk::operator=(const Walk &) noexcept = default;
Walk &Walk::operator=(Walk &&) noexcept = default;
directory_options Walk::options() const noexcept { return _M_dirs->options; }
int Walk::depth() const noexcept { return _M_dirs->size() - 1; }
bool Walk::recursion_pending() const noexcept { return _M_dirs->descends; }
void Walk::disable_recursion_pending() noexcept { _M_dirs->descends = false; }
const directory_entry &Walk::operator*() const noexcept { return _M_dirs->back().entries.back(); }

Walk &Walk::increment(error_code &code) {
  _Dir_stack &open = *_M_dirs;
  directory_entry left = std::move(open.back().entries.back());
  open.back().entries.pop_back();
  bool follows = (options() & directory_options::follow_directory_symlink) != directory_options::none;
  code.clear();
  if (open.descends && left.is_directory() && (follows || !left.is_symlink()))
    open.emplace_back(left.path(), &code, "");
  open.descends = true;
  while (!open.empty() && open.back().entries.empty())
    open.pop_back();
  if (open.empty())
    _M_dirs.reset();
  return *this;
}

Walk &Walk::operator++() {
  return *or_throw("cannot increment recursive directory iterator", [&](error_code &code) { return &increment(code); });
}

void Walk::pop() {
  _M_dirs->back().entries.resize(1);
  disable_recursion_pending();
  ++*this;
}

} // namespace std::filesystem

template class std::__shared_ptr<std::filesystem::_Dir>;
template class std::__shared_ptr<std::filesystem::recursive_directory_iterator::_Dir_stack>;
