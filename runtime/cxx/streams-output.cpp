// Numbers are written through the printf format that the stream's flags stand for.
namespace std {

template <class... Values> static ostream &print(ostream &out, const char *conversion, char letter, Values... values) {
  ios_base::fmtflags flags = out.flags();
  bool is_marked = flags & (*conversion == '.' ? ios_base::showpoint : ios_base::showbase);
  char format[16] = "%", *end = format + 1;
  if (flags & ios_base::showpos)
    *end++ = '+';
  if (is_marked)
    *end++ = '#';
  while (*conversion)
    *end++ = *conversion++;
  *end = flags & ios_base::uppercase && strchr("xega", letter) ? toupper(letter) : letter;
  char usual[64];
  size_t length = snprintf(usual, sizeof usual, format, values...);
  if (length < sizeof usual && !(flags & ios_base::internal))
    return __ostream_insert(out, usual, length);
  string text(length, 0);
  snprintf(&text[0], length + 1, format, values...);
  streamsize padding = out.width() - text.size();
  if ((flags & ios_base::internal) && padding > 0)
    text.insert(min(text.find_first_not_of("+-"), text.size()) + 2 * (text.find("0x") < 2), padding, out.fill());
  return out << text;
}

template <class Integer> static ostream &print_integer(ostream &out, Integer value) {
  ios_base::fmtflags base = out.flags() & ios_base::basefield;
  // The usual case needs no call to the simulator.
  if ((out.flags() & (ios_base::basefield | ios_base::showpos | ios_base::internal)) == ios_base::dec) {
    char digits[24];
    return __ostream_insert(out, digits, to_chars(digits, end(digits), value).ptr - digits);
  }
  return print(out, "ll",
               base == ios_base::hex   ? 'x'
               : base == ios_base::oct ? 'o'
               : Integer(-1) < 0       ? 'd'
                                       : 'u',
               value);
}

template <> template <> ostream &ostream::_M_insert(long value) { return print_integer(*this, value); }
template <> template <> ostream &ostream::_M_insert(unsigned long value) { return print_integer(*this, value); }
template <> template <> ostream &ostream::_M_insert(long long value) { return print_integer(*this, value); }
template <> template <> ostream &ostream::_M_insert(unsigned long long value) { return print_integer(*this, value); }
template <> template <> ostream &ostream::_M_insert(const void *value) { return print(*this, "#l", 'x', value); }
template <> template <> ostream &ostream::_M_insert(bool value) {
  return flags() & boolalpha ? *this << (value ? "true" : "false") : _M_insert<long>(value);
}

template <class Real> static ostream &print_real(ostream &out, const char *conversion, Real value) {
  ios_base::fmtflags style = out.flags() & ios_base::floatfield;
  char letter = style == ios_base::fixed ? 'f' : style == ios_base::scientific ? 'e' : style ? 'a' : 'g';
  return print(out, conversion, letter, letter == 'a' ? -1 : (int)out.precision(), value);
}

template <> template <> ostream &ostream::_M_insert(double value) { return print_real(*this, ".*", value); }
template <> template <> ostream &ostream::_M_insert(long double value) { return print_real(*this, ".*L", value); }

} // namespace std
