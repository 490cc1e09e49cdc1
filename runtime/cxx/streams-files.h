// A file's stream buffer holds at most the one character that it has looked ahead at.
namespace std {

__basic_file<char>::__basic_file(__c_lock *) throw() : _M_cfile(nullptr) {}
__basic_file<char>::~__basic_file() {}
bool __basic_file<char>::is_open() const throw() { return _M_cfile; }
FILE *__basic_file<char>::file() throw() { return _M_cfile; }
__basic_file<char> *__basic_file<char>::sys_open(FILE *file, ios_base::openmode) { return _M_cfile = file, this; }

template <> filebuf::basic_filebuf() {}

template <> filebuf *filebuf::open(const char *path, ios_base::openmode mode) {
  bool reads = mode & ios_base::in, writes = mode & (ios_base::out | ios_base::app);
  char letters[] = {mode & ios_base::app ? 'a' : reads && !(mode & ios_base::trunc) ? 'r' : 'w', reads && writes ? '+' : 'b', 0};
  FILE *file = is_open() ? nullptr : fopen(path, letters);
  if (!file) return nullptr;
  if (mode & ios_base::ate) fseek(file, 0, SEEK_END);
  _M_file.sys_open(file, mode);
  return this;
}

template <> filebuf *filebuf::close() {
  if (!is_open()) return nullptr;
  fclose(_M_file.file());
  _M_file.sys_open(nullptr, ios_base::openmode());
  setg(nullptr, nullptr, nullptr);
  return this;
}

template <> int filebuf::underflow() {
  int next = is_open() ? fgetc(_M_file.file()) : EOF;
  _M_pback = next;
  setg(&_M_pback, &_M_pback, &_M_pback + (next != EOF));
  return next;
}

template <> streamsize filebuf::xsgetn(char *data, streamsize size) {
  streamsize held = size > 0 && gptr() < egptr();
  if (held) *data = sbumpc();
  return is_open() ? held + fread(data + held, 1, size - held, _M_file.file()) : 0;
}

template <> streampos filebuf::seekoff(streamoff offset, ios_base::seekdir origin, ios_base::openmode) {
  if (origin == ios_base::cur) offset -= egptr() - gptr();
  setg(nullptr, nullptr, nullptr);
  return is_open() && fseek(_M_file.file(), offset, origin) == 0 ? ftell(_M_file.file()) : -1;
}

template <> streamsize filebuf::xsputn(const char *data, streamsize size) {
  if (gptr() < egptr()) seekoff(0, ios_base::cur, ios_base::out);
  return is_open() ? fwrite(data, 1, size, _M_file.file()) : 0;
}

template <> int filebuf::overflow(int next) {
  char byte = next;
  return next == EOF || xsputn(&byte, 1) == 1 ? 0 : EOF;
}

template <> streampos filebuf::seekpos(streampos position, ios_base::openmode mode) { return seekoff(position, ios_base::beg, mode); }
template <> int filebuf::sync() { return 0; }

} // namespace std
