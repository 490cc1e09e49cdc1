// Numbers are written through the printf format that the stream's flags stand for.
namespace std {

template <class... Values> static ostream &print(ostream &out, const char *conversion, char letter, Values... values) {
  ios_base::fmtflags flags = out.flags();
  bool is_marked = flags & (*conversion == '.' ? ios_base::showpoint : ios_base::showbase);
  char format[16];
  snprintf(format, sizeof format, "%%%s%s%s%c", flags & ios_base::showpos ? "+" : "", is_marked ? "#" : "", conversion,
           flags & ios_base::uppercase && strchr("xega", letter) ? toupper(letter) : letter);
  string text(snprintf(nullptr, 0, format, values...), 0);
  snprintf(&text[0], text.size() + 1, format, values...);
  streamsize padding = out.width() - text.size();
  if ((flags & ios_base::internal) && padding > 0) text.insert(min(text.find_first_not_of("+-"), text.size()) + 2 * (text.find("0x") < 2), padding, out.fill());
  return out << text;
}

template <class Integer> static ostream &print_integer(ostream &out, Integer value) {
  ios_base::fmtflags base = out.flags() & ios_base::basefield;
  return print(out, "ll", base == ios_base::hex ? 'x' : base == ios_base::oct ? 'o' : Integer(-1) < 0 ? 'd' : 'u', value);
}

template <> template <> ostream &ostream::_M_insert(long value) { return print_integer(*this, value); }
template <> template <> ostream &ostream::_M_insert(unsigned long value) { return print_integer(*this, value); }
template <> template <> ostream &ostream::_M_insert(long long value) { return print_integer(*this, value); }
template <> template <> ostream &ostream::_M_insert(unsigned long long value) { return print_integer(*this, value); }
template <> template <> ostream &ostream::_M_insert(const void *value) { return print(*this, "#l", 'x', value); }
template <> template <> ostream &ostream::_M_insert(bool value) { return flags() & boolalpha ? *this << (value ? "true" : "false") : _M_insert<long>(value); }

template <> template <> ostream &ostream::_M_insert(double value) {
  fmtflags style = flags() & floatfield;
  char letter = style == fixed ? 'f' : style == scientific ? 'e' : style ? 'a' : 'g';
  return print(*this, ".*", letter, letter == 'a' ? -1 : (int)precision(), value);
}

template <> template <> ostream &ostream::_M_insert(long double value) { return _M_insert<double>(value); }

} // namespace std
