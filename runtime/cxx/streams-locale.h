// There is one locale, and it knows only the classes of characters.
namespace std {

locale::locale() throw() {}
locale::locale(const locale &) throw() {}
locale::~locale() throw() {}
const locale &locale::operator=(const locale &) throw() { return *this; }

locale ios_base::imbue(const locale &) throw() { return {}; }

ios_base::ios_base() throw() {}
ios_base::~ios_base() {}
bool ios_base::sync_with_stdio(bool) { return true; }

void ios_base::_M_init() throw() {
  _M_precision = 6;
  _M_width = 0;
  _M_flags = skipws | dec;
}

/** It is never constructed: only its inline members are called. */
struct Characters : ctype<char> {
  static mask classes_of(int c) {
    return (isspace(c) ? space : 0) | (isdigit(c) ? digit : 0) | (isupper(c) ? upper | alpha : 0) | (islower(c) ? lower | alpha : 0) |
           (ispunct(c) ? punct : 0) | (isxdigit(c) ? xdigit : 0) | (isprint(c) ? print : 0) | (iscntrl(c) ? cntrl : 0) | (isblank(c) ? blank : 0);
  }

  static const Characters *instance() {
    static mask classes[table_size];
    alignas(Characters) static char storage[sizeof(Characters)];
    Characters *self = (Characters *)storage;
    if (self->_M_widen_ok) return self;
    for (size_t c = 0; c < table_size; c++) self->_M_widen[c] = c, classes[c] = c < 128 ? classes_of(c) : 0;
    self->_M_table = classes;
    self->_M_widen_ok = 1;
    return self;
  }
};

template <> const ctype<char> &use_facet(const locale &) { return *Characters::instance(); }
template <> void ios::_M_cache_locale(const locale &) { _M_ctype = Characters::instance(); }

} // namespace std
