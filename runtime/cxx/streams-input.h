namespace std {

/** Takes up to `limit` characters while they pass a test, which also sees those that it has taken. */
template <class Test> static string take(istream &in, size_t limit, Test passes) {
  string text;
  int next = in.rdbuf()->sgetc();
  for (; next != EOF && text.size() < limit && passes(next, text); next = in.rdbuf()->snextc()) text += (char)next;
  if (next == EOF) in.setstate(ios_base::eofbit);
  return text;
}

template <class Number> static istream &read_number(istream &in, Number &value) {
  using Limits = numeric_limits<Number>;
  if (!istream::sentry(in)) return in;
  int base = in.flags() & ios_base::hex ? 16 : in.flags() & ios_base::oct ? 8 : 10;
  string text = take(in, string::npos, [&](int next, const string &taken) -> bool {
    if (next == '+' || next == '-') return taken.empty() || (!Limits::is_integer && tolower(taken.back()) == 'e');
    if (Limits::is_integer) return base == 16 ? isxdigit(next) || tolower(next) == 'x' : isdigit(next);
    return isdigit(next) || (next == '.' && taken.find_first_of(".eE") == string::npos) || (tolower(next) == 'e' && !taken.empty());
  });
  char *end;
  bool fits = true;
  if constexpr (!Limits::is_integer) {
    value = strtod(text.c_str(), &end);
  } else {
    auto wide = [&] {
      if constexpr (Limits::is_signed) return strtoll(text.c_str(), &end, base);
      else return strtoull(text.c_str(), &end, base);
    }();
    value = wide > Limits::max() ? Limits::max() : wide < Limits::min() ? Limits::min() : wide;
    fits = value == wide;
  }
  if (text.empty() || *end || !fits) in.setstate(ios_base::failbit);
  return in;
}

#define EXTRACT(Number) template <> template <> istream &istream::_M_extract(Number &value) { return read_number(*this, value); }
EXTRACT(bool) EXTRACT(unsigned short) EXTRACT(unsigned) EXTRACT(long) EXTRACT(unsigned long) EXTRACT(long long)
EXTRACT(unsigned long long) EXTRACT(float) EXTRACT(double) EXTRACT(long double)
template <> istream &istream::operator>>(short &value) { return read_number(*this, value); }
template <> istream &istream::operator>>(int &value) { return read_number(*this, value); }

static string read_word(istream &in, size_t limit) {
  if (in.width() > 0) limit = min<size_t>(limit, in.width(0));
  string word = istream::sentry(in) ? take(in, limit, [](int next, const string &) { return !isspace(next); }) : "";
  if (word.empty()) in.setstate(ios_base::failbit);
  return word;
}

/** Takes the delimiter too. `count` is how many characters that makes. */
static string read_until(istream &in, size_t limit, int delimiter, streamsize &count) {
  count = 0;
  if (!istream::sentry(in, true)) return "";
  string text = take(in, limit, [&](int next, const string &) { return next != delimiter; });
  count = text.size();
  if (!in.eof() && in.rdbuf()->sgetc() == delimiter) in.rdbuf()->sbumpc(), count++;
  return text;
}

template <> istream &operator>>(istream &in, string &word) {
  string read = read_word(in, string::npos);
  if (in) word = read;
  return in;
}

void __istream_extract(istream &in, char *word, streamsize size) { strcpy(word, read_word(in, size - 1).c_str()); }

template <> istream &getline(istream &in, string &line, char delimiter) {
  streamsize count;
  line = read_until(in, string::npos, (unsigned char)delimiter, count);
  if (count == 0) in.setstate(ios_base::failbit);
  return in;
}

template <> istream &istream::getline(char *line, streamsize size, char delimiter) {
  string text = read_until(*this, size - 1, (unsigned char)delimiter, _M_gcount);
  memcpy(line, text.c_str(), text.size() + 1);
  if (_M_gcount == 0 || (_M_gcount == (streamsize)text.size() && !eof())) setstate(failbit);
  return *this;
}

template <> istream &istream::ignore(streamsize limit, int delimiter) {
  streamsize count = 0;
  while (count < limit && peek() != EOF && (count++, get() != delimiter)) {}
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
  for (int next = from->sgetc(); !(is_at_end = next == EOF) && to->sputc(next) != EOF; next = from->snextc()) count++;
  return count;
}

} // namespace std
