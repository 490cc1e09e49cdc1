// A path is its text, and a list of its components if it has several. Every change makes the list afresh.
namespace std::filesystem {

/** The headers keep a path's type in the low two bits of the pointer to this. */
struct path::_List::_Impl : vector<_Cmpt> {
  static _Impl *of(const _List &list) { return untagged(list._M_impl.get()); }
  static _Impl *untagged(_Impl *tagged) { return (_Impl *)((uintptr_t)tagged & ~3UL); }
};

void path::_List::_Impl_deleter::operator()(_Impl *list) const noexcept { delete _Impl::untagged(list); }
path::_List::_List() : _M_impl((_Impl *)_Type::_Filename) {}
path::_List::_List(const _List &other) { *this = other; }

path::_List &path::_List::operator=(const _List &other) {
  _Impl *theirs = _Impl::of(other);
  _M_impl.reset(theirs ? new _Impl(*theirs) : other._M_impl.get());
  return *this;
}

void path::_List::type(_Type type) noexcept { _M_impl.reset(type == _Type::_Multi ? new _Impl : (_Impl *)type); }
int path::_List::size() const noexcept { return _Impl::of(*this) ? _Impl::of(*this)->size() : 0; }
bool path::_List::empty() const noexcept { return size() == 0; }
const path::_Cmpt *path::_List::begin() const noexcept { return empty() ? nullptr : _Impl::of(*this)->data(); }
const path::_Cmpt *path::_List::end() const noexcept { return begin() + size(); }

/** The root, the names, and an empty name after a final slash. */
static vector<string_view> components_of(string_view text) {
  vector<string_view> parts;
  if (!text.empty() && text[0] == '/')
    parts.push_back(text.substr(0, 1));
  for (size_t start = text.find_first_not_of('/'); start != text.npos;) {
    size_t end = text.find('/', start);
    parts.push_back(text.substr(start, end - start));
    start = text.find_first_not_of('/', end);
    if (end != text.npos && start == text.npos)
      parts.push_back(text.substr(text.size()));
  }
  return parts;
}

void path::_M_split_cmpts() {
  auto type_of = [](string_view part) { return part.substr(0, 1) == "/" ? _Type::_Root_dir : _Type::_Filename; };
  vector<string_view> parts = components_of(_M_pathname);
  _M_cmpts.type(parts.size() > 1 ? _Type::_Multi : type_of(_M_pathname));
  for (size_t i = 0; parts.size() > 1 && i < parts.size(); i++)
    _List::_Impl::of(_M_cmpts)->emplace_back(parts[i], type_of(parts[i]), parts[i].data() - _M_pathname.data());
}

path &path::operator=(const path &other) { return *this = path(other); }
void path::_M_concat(string_view text) { *this = _M_pathname + std::string(text); }
path &path::operator+=(const path &other) { return *this += other.native(); }

void path::_M_append(string_view text) {
  if (text.substr(0, 1) == "/")
    *this = path(text);
  else
    *this = _M_pathname + (has_filename() ? "/" : "") + std::string(text);
}

path &path::operator/=(const path &other) {
  _M_append(other.native());
  return *this;
}

bool path::has_root_name() const noexcept { return false; }
bool path::has_root_directory() const noexcept { return _M_pathname[0] == '/'; }
bool path::has_root_path() const noexcept { return has_root_directory(); }
bool path::has_relative_path() const noexcept { return _M_pathname.find_first_not_of('/') != string::npos; }
bool path::has_parent_path() const noexcept { return !parent_path().empty(); }
bool path::has_filename() const noexcept { return !empty() && _M_pathname.back() != '/'; }

path path::root_name() const { return {}; }
path path::root_directory() const { return has_root_directory() ? "/" : ""; }
path path::root_path() const { return root_directory(); }
path path::relative_path() const { return has_relative_path() ? c_str() + _M_pathname.find_first_not_of('/') : ""; }

path path::parent_path() const {
  if (!has_relative_path())
    return *this;
  if (_M_cmpts.empty())
    return {};
  const _Cmpt &last = _M_cmpts.end()[-2];
  return _M_pathname.substr(0, last._M_pos + last.native().size());
}

path &path::remove_filename() { return *this = _M_pathname.substr(0, _M_pathname.rfind('/') + 1); }
path &path::replace_filename(const path &name) { return *this = path(*this).remove_filename() / name; }

pair<const path::string_type *, size_t> path::_M_find_extension() const noexcept {
  if (!has_filename())
    return {};
  const string_type &name = _M_cmpts.empty() ? native() : _M_cmpts.end()[-1].native();
  size_t dot = name.rfind('.');
  return {&name, dot == 0 || name == ".." ? name.npos : dot};
}

path &path::replace_extension(const path &added) {
  string_type kept = _M_pathname.substr(0, _M_pathname.size() - extension().native().size());
  return *this = kept + (added.empty() || added.native()[0] == '.' ? "" : ".") + added.native();
}

int path::compare(const path &other) const noexcept { return compare(string_view(other.native())); }

int path::compare(string_view other) const noexcept {
  if (int roots = has_root_directory() - (other.substr(0, 1) == "/"))
    return roots;
  vector<string_view> ours = components_of(_M_pathname), theirs = components_of(other);
  return ours < theirs ? -1 : theirs < ours;
}

size_t hash_value(const path &whole) noexcept {
  size_t mixed = 0;
  for (const path &part : whole)
    mixed ^= std::hash<string>()(part.native()) + 0x9e3779b9 + (mixed << 6) + (mixed >> 2);
  return mixed;
}

// These two follow the C++ standard's [fs.path.gen].

path path::lexically_normal() const {
  vector<string_view> kept;
  bool ends_in_slash = false;
  for (string_view part : components_of(_M_pathname)) {
    bool goes_up = part == ".." && !kept.empty() && kept.back() != "..";
    ends_in_slash = goes_up || part == "." || part == "";
    if (!ends_in_slash)
      kept.push_back(part);
    else if (goes_up && kept.back() != "/")
      kept.pop_back();
  }
  if (kept.empty())
    return empty() ? "" : ".";
  path result;
  for (string_view part : kept)
    result /= part;
  return ends_in_slash && kept.back() != ".." ? result / "" : result;
}

path path::lexically_relative(const path &base) const {
  if (is_absolute() != base.is_absolute())
    return {};
  auto [ours, theirs] = mismatch(begin(), end(), base.begin(), base.end());
  int ups = 0;
  for (; theirs != base.end(); ++theirs)
    ups += *theirs == ".." ? -1 : *theirs != "." && !theirs->empty();
  if (ups < 0)
    return {};
  if (ups == 0 && (ours == end() || ours->empty()))
    return ".";
  path result;
  for (; ups > 0; ups--)
    result /= "..";
  for (; ours != end(); ++ours)
    result /= *ours;
  return result;
}

path path::lexically_proximate(const path &base) const {
  path relative = lexically_relative(base);
  return relative.empty() ? *this : relative;
}

} // namespace std::filesystem
