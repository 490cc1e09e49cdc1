// Input of numbers, words and lines, in the C locale.
namespace std {

/** Takes up to `limit` characters while they pass a test, which also sees those that it has taken. */
template <class Test> static string take(istream &in, size_t limit, Test passes) {
  string text;
  int next = in.rdbuf()->sgetc();
  for (; next != EOF && text.size() < limit && passes(next, text); next = in.rdbuf()->snextc())
    text += (char)next;
  if (next == EOF)
    in.setstate(ios_base::eofbit);
  return text;
}

/** Says whether the number fits. If not, `value` is the nearest that does. */
template <class Number> static bool convert(const char *text, char **end, int base, Number &value) {
  using Limits = numeric_limits<Number>;
  if constexpr (Limits::is_integer) {
    bool is_negative = *text == '-';
    unsigned long most = Limits::max() + (unsigned long)(is_negative && Limits::is_signed);
    int saved = exchange(errno, 0);
    unsigned long magnitude = strtoul(text + is_negative, end, base);
    bool fits = exchange(errno, saved) == 0 && magnitude <= most;
    value = !fits ? most : is_negative ? -magnitude : magnitude;
    if (*end == text + is_negative)
      *end = (char *)text;
    return fits;
  } else {
    if constexpr (is_same_v<Number, float>)
      value = strtof(text, end);
    else if constexpr (is_same_v<Number, double>)
      value = strtod(text, end);
    else
      value = strtold(text, end);
    if (!__builtin_isinf(value))
      return true;
    value = value < 0 ? Limits::lowest() : Limits::max();
    return false;
  }
}

template <class Number> static istream &read_number(istream &in, Number &value) {
  using Limits = numeric_limits<Number>;
  if (!istream::sentry(in))
    return in;
  int base = in.flags() & ios_base::hex ? 16 : in.flags() & ios_base::oct ? 8 : 10;
  string text = take(in, string::npos, [&](int next, const string &taken) -> bool {
    if (next == '+' || next == '-')
      return taken.empty() || (!Limits::is_integer && tolower(taken.back()) == 'e');
    if (Limits::is_integer)
      return base == 16 ? isxdigit(next) || tolower(next) == 'x' : isdigit(next);
    return isdigit(next) || (next == '.' && taken.find_first_of(".eE") == string::npos) ||
           (tolower(next) == 'e' && !taken.empty());
  });
  char *end;
  bool fits = convert(text.c_str(), &end, base, value);
  if (*end)
    value = 0;
  if (text.empty() || *end || !fits)
    in.setstate(ios_base::failbit);
  return in;
}

template <> template <> istream &istream::_M_extract(unsigned short &value) { return read_number(*this, value); }
template <> template <> istream &istream::_M_extract(unsigned &value) { return read_number(*this, value); }
template <> template <> istream &istream::_M_extract(long &value) { return read_number(*this, value); }
template <> template <> istream &istream::_M_extract(unsigned long &value) { return read_number(*this, value); }
template <> template <> istream &istream::_M_extract(long long &value) { return read_number(*this, value); }
template <> template <> istream &istream::_M_extract(unsigned long long &value) { return read_number(*this, value); }
template <> template <> istream &istream::_M_extract(float &value) { return read_number(*this, value); }
template <> template <> istream &istream::_M_extract(double &value) { return read_number(*this, value); }
template <> template <> istream &istream::_M_extract(long double &value) { return read_number(*this, value); }
template <> istream &istream::operator>>(short &value) { return read_number(*this, value); }
template <> istream &istream::operator>>(int &value) { return read_number(*this, value); }

template <> template <> istream &istream::_M_extract(bool &value) {
  if (!sentry(*this))
    return *this;
  long number = 0;
  if (flags() & boolalpha) {
    string word = take(*this, 5, [](int next, const string &taken) { return isalpha(next) && taken != "true"; });
    number = word == "true";
    if (!number && word != "false")
      setstate(failbit);
  } else if (read_number(*this, number) && number != 0 && number != 1) {
    setstate(failbit);
  }
  value = number;
  return *this;
}

static string read_word(istream &in, size_t limit) {
  if (in.width() > 0)
    limit = min<size_t>(limit, in.width(0));
  string word = istream::sentry(in) ? take(in, limit, [](int next, const string &) { return !isspace(next); }) : "";
  if (word.empty())
    in.setstate(ios_base::failbit);
  return word;
}

/** Takes the delimiter too. `count` is how many characters that makes. */
static string read_until(istream &in, size_t limit, int delimiter, streamsize &count) {
  count = 0;
  if (!istream::sentry(in, true))
    return "";
  string text = take(in, limit, [&](int next, const string &) { return next != delimiter; });
  count = text.size();
  if (!in.eof() && in.rdbuf()->sgetc() == delimiter) {
    in.rdbuf()->sbumpc();
    count++;
  }
  return text;
}

template <> istream &operator>>(istream &in, string &word) {
  string read = read_word(in, string::npos);
  if (in)
    word = read;
  return in;
}

void __istream_extract(istream &in, char *word, streamsize size) { strcpy(word, read_word(in, size - 1).c_str()); }

template <> istream &getline(istream &in, string &line, char delimiter) {
  streamsize count;
  line = read_until(in, string::npos, (unsigned char)delimiter, count);
  if (count == 0)
    in.setstate(ios_base::failbit);
  return in;
}

template <> istream &istream::getline(char *line, streamsize size, char delimiter) {
  string text = read_until(*this, size - 1, (unsigned char)delimiter, _M_gcount);
  memcpy(line, text.c_str(), text.size() + 1);
  if (_M_gcount == 0 || (_M_gcount == (streamsize)text.size() && !eof()))
    setstate(failbit);
  return *this;
}

template <> istream &istream::ignore(streamsize limit, int delimiter) {
  streamsize count = 0;
  while (count < limit && peek() != EOF) {
    count++;
    if (get() == delimiter)
      break;
  }
  _M_gcount = count;
  return *this;
}

template <> istream &istream::ignore(streamsize limit) { return ignore(limit, EOF); }
template <> istream &ws(istream &in) {
  take(in, string::npos, [](int next, const string &) { return isspace(next); });
  return in;
}

template <> streamsize __copy_streambufs_eof(streambuf *from, streambuf *to, bool &is_at_end) {
  streamsize count = 0;
  for (int next = from->sgetc(); !(is_at_end = next == EOF) && to->sputc(next) != EOF; next = from->snextc())
    count++;
  return count;
}

} // namespace std
