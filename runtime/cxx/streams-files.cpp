// A file's stream buffer is a FILE. It writes through at once, and reads ahead by a block. A standard stream, which C's
// functions share, has no block and looks ahead by one character.
namespace std {

constexpr size_t READ_AHEAD = 8192;

__basic_file<char>::__basic_file(__c_lock *) throw() : _M_cfile(nullptr) {}
__basic_file<char>::~__basic_file() {}
bool __basic_file<char>::is_open() const throw() { return _M_cfile; }
FILE *__basic_file<char>::file() throw() { return _M_cfile; }

__basic_file<char> *__basic_file<char>::sys_open(FILE *file, ios_base::openmode) {
  _M_cfile = file;
  return this;
}

template <> filebuf::basic_filebuf() : _M_buf(nullptr) {}

template <> filebuf *filebuf::open(const char *path, ios_base::openmode mode) {
  bool reads = mode & ios_base::in;
  bool writes = mode & (ios_base::out | ios_base::app);
  char kind = mode & ios_base::app ? 'a' : reads && !(mode & ios_base::trunc) ? 'r' : 'w';
  char letters[] = {kind, reads && writes ? '+' : 'b', 0};
  FILE *file = is_open() ? nullptr : fopen(path, letters);
  if (!file)
    return nullptr;
  if (mode & ios_base::ate)
    fseek(file, 0, SEEK_END);
  _M_file.sys_open(file, mode);
  _M_buf = reads ? (char *)malloc(READ_AHEAD) : nullptr;
  return this;
}

template <> filebuf *filebuf::close() {
  if (!is_open())
    return nullptr;
  fclose(_M_file.file());
  _M_file.sys_open(nullptr, ios_base::openmode());
  free(exchange(_M_buf, nullptr));
  setg(nullptr, nullptr, nullptr);
  return this;
}

template <> void filebuf::swap(filebuf &other) {
  streambuf::swap(other);
  FILE *own = _M_file.file();
  _M_file.sys_open(other._M_file.file(), ios_base::openmode());
  other._M_file.sys_open(own, ios_base::openmode());
  std::swap(_M_buf, other._M_buf);
}

template <> filebuf::basic_filebuf(filebuf &&other) : basic_filebuf() { swap(other); }

template <> filebuf &filebuf::operator=(filebuf &&other) {
  close();
  swap(other);
  return *this;
}

template <> int filebuf::underflow() {
  FILE *file = _M_file.file();
  if (!_M_buf)
    return file ? ungetc(fgetc(file), file) : EOF;
  clearerr(file);
  setg(_M_buf, _M_buf, _M_buf + fread(_M_buf, 1, READ_AHEAD, file));
  return gptr() < egptr() ? (unsigned char)*gptr() : EOF;
}

template <> streamsize filebuf::xsgetn(char *data, streamsize size) {
  if (_M_buf && size < (streamsize)READ_AHEAD)
    return streambuf::xsgetn(data, size);
  streamsize held = min<streamsize>(size, egptr() - gptr());
  memcpy(data, gptr(), held);
  gbump(held);
  if (held == size || !is_open())
    return held;
  setg(nullptr, nullptr, nullptr);
  return held + fread(data + held, 1, size - held, _M_file.file());
}

template <> streampos filebuf::seekoff(streamoff offset, ios_base::seekdir origin, ios_base::openmode) {
  if (origin == ios_base::cur)
    offset -= egptr() - gptr();
  setg(nullptr, nullptr, nullptr);
  return is_open() && fseek(_M_file.file(), offset, origin) == 0 ? ftell(_M_file.file()) : -1;
}

template <> streampos filebuf::seekpos(streampos position, ios_base::openmode mode) {
  return seekoff(position, ios_base::beg, mode);
}

template <> int filebuf::pbackfail(int character) {
  if (seekoff(-1, ios_base::cur, ios_base::in) == -1 || underflow() == EOF)
    return EOF;
  if (character != EOF && _M_buf)
    *gptr() = character;
  return sgetc();
}

template <> streamsize filebuf::xsputn(const char *data, streamsize size) {
  if (gptr())
    seekoff(0, ios_base::cur, ios_base::out);
  return is_open() ? fwrite(data, 1, size, _M_file.file()) : 0;
}

template <> int filebuf::overflow(int next) {
  char byte = next;
  return next == EOF || xsputn(&byte, 1) == 1 ? 0 : EOF;
}

template <> streambuf *filebuf::setbuf(char *, streamsize) { return this; }
template <> streamsize filebuf::showmanyc() { return is_open() ? 0 : -1; }
template <> void filebuf::imbue(const locale &) {}
template <> int filebuf::sync() { return 0; }

} // namespace std
