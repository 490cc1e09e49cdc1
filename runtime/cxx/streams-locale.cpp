// There is one locale. It knows the classes of characters and their order, and how to write a time.
namespace std {

/** Where the headers' own `use_facet` looks, which serves a type such as `const ctype<char>`. It is laid out as
 * `_Impl`. */
static struct {
  int references;
  const locale::facet **facets = &characters;
  size_t count = 1;
  const locale::facet *characters;
} facet_table;

locale::locale() throw() : _M_impl((_Impl *)&facet_table) {}
locale::locale(const locale &) throw() : locale() {}
locale::~locale() throw() {}
const locale &locale::operator=(const locale &) throw() { return *this; }

string locale::name() const { return "C"; }
bool locale::operator==(const locale &) const throw() { return true; }
locale locale::global(const locale &) { return {}; }

locale::locale(const char *name) : locale() {
  if (!name || !setlocale(LC_ALL, name))
    __throw_runtime_error("locale::facet::_S_create_c_locale name not valid");
}

const locale &locale::classic() {
  [[clang::no_destroy]] static const locale only;
  return only;
}

locale ios_base::imbue(const locale &) throw() { return {}; }

ios_base::ios_base() throw() {}
ios_base::~ios_base() {}
bool ios_base::sync_with_stdio(bool) { return true; }

void ios_base::_M_init() throw() {
  _M_precision = 6;
  _M_width = 0;
  _M_flags = skipws | dec;
}

void ios_base::_M_swap(ios_base &other) noexcept {
  std::swap(_M_precision, other._M_precision);
  std::swap(_M_width, other._M_width);
  std::swap(_M_flags, other._M_flags);
  std::swap(_M_exception, other._M_exception);
  std::swap(_M_streambuf_state, other._M_streambuf_state);
}

void ios_base::_M_move(ios_base &other) noexcept {
  _M_precision = other._M_precision;
  _M_width = other._M_width;
  _M_flags = other._M_flags;
  _M_exception = other._M_exception;
  _M_streambuf_state = other._M_streambuf_state;
}

locale::facet::~facet() {}
ctype<char>::ctype(const mask *table, bool, size_t) : _M_table(table), _M_widen_ok(0), _M_narrow_ok(0) {}
ctype<char>::~ctype() {}
char ctype<char>::do_toupper(char c) const { return ::toupper((unsigned char)c); }
char ctype<char>::do_tolower(char c) const { return ::tolower((unsigned char)c); }

const char *ctype<char>::do_toupper(char *first, const char *last) const {
  for (; first < last; first++)
    *first = do_toupper(*first);
  return last;
}

const char *ctype<char>::do_tolower(char *first, const char *last) const {
  for (; first < last; first++)
    *first = do_tolower(*first);
  return last;
}

struct Characters : ctype<char> {
  static mask classes_of(int c) {
    return (isspace(c) ? space : 0) | (isdigit(c) ? digit : 0) | (isupper(c) ? upper | alpha : 0) |
           (islower(c) ? lower | alpha : 0) | (ispunct(c) ? punct : 0) | (isxdigit(c) ? xdigit : 0) |
           (isprint(c) ? print : 0) | (iscntrl(c) ? cntrl : 0) | (isblank(c) ? blank : 0);
  }

  using ctype::ctype;

  static const Characters *instance() {
    static mask classes[table_size];
    alignas(Characters) static char storage[sizeof(Characters)];
    Characters *self = (Characters *)storage;
    if (self->_M_widen_ok)
      return self;
    new (storage) Characters(classes);
    for (size_t c = 0; c < table_size; c++) {
      self->_M_widen[c] = c;
      classes[c] = c < 128 ? classes_of(c) : 0;
    }
    self->_M_widen_ok = 1;
    return self;
  }
};

/** The headers' inline code names it, though the only facet has its table filled already. */
void ctype<char>::_M_widen_init() const {}

locale::id ctype<char>::id;

size_t locale::id::_M_id() const throw() {
  if (this != &std::ctype<char>::id)
    __lanewise_refuse("the program uses a facet of std::locale that is not supported");
  if (!facet_table.characters)
    facet_table.characters = Characters::instance();
  return 0;
}

template <> const ctype<char> &use_facet(const locale &) { return *Characters::instance(); }
template <> void ios::_M_cache_locale(const locale &) { _M_ctype = Characters::instance(); }

/** A facet that has no state, and whose constructor would need a real locale. */
template <class Facet> static const Facet &stateless() {
  alignas(Facet) static const char storage[sizeof(Facet)] = {};
  return *(const Facet *)storage;
}

typedef ostreambuf_iterator<char> Writer;

template <>
Writer time_put<char>::put(Writer out, ios_base &, char, const tm *time, const char *first, const char *last) const {
  string format(first, last), text(64 * format.size() + 1, 0);
  return copy_n(text.begin(), strftime(&text[0], text.size(), format.c_str(), time), out);
}

template <> const time_put<char> &use_facet(const locale &) { return stateless<time_put<char>>(); }

// Regular expressions ask how characters sort.
template <> collate<char>::collate(size_t) {}
template <> collate<char>::~collate() {}
template <> string collate<char>::do_transform(const char *first, const char *last) const { return {first, last}; }
template <> int collate<char>::do_compare(const char *a, const char *a_end, const char *b, const char *b_end) const {
  return clamp(string(a, a_end).compare(string(b, b_end)), -1, 1);
}

template <> const collate<char> &use_facet(const locale &) {
  struct Order : collate<char> {};
  [[clang::no_destroy]] static const Order only;
  return only;
}

/** No stream has callbacks or words of its own to copy. */
template <> ios &ios::copyfmt(const ios &other) {
  flags(other.flags());
  width(other.width());
  precision(other.precision());
  tie(other.tie());
  fill(other.fill());
  exceptions(other.exceptions());
  return *this;
}

} // namespace std
