// There is one locale, and it knows only the classes of characters.
namespace std {

locale::locale() throw() {}
locale::locale(const locale &) throw() {}
locale::~locale() throw() {}
const locale &locale::operator=(const locale &) throw() { return *this; }

string locale::name() const { return "C"; }
bool locale::operator==(const locale &) const throw() { return true; }
locale locale::global(const locale &) { return {}; }

locale::locale(const char *name) {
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

/** The only facet. */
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

template <> const ctype<char> &use_facet(const locale &) { return *Characters::instance(); }
template <> void ios::_M_cache_locale(const locale &) { _M_ctype = Characters::instance(); }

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
