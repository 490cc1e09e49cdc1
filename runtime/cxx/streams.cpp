// What libstdc++'s headers leave to its compiled library for streams of char. Most of it is their own templates.
// The rest replaces locales with the C library: printf and strtod convert numbers, and a FILE is behind each file.
#include <bits/c++config.h>
#undef _GLIBCXX_EXTERN_TEMPLATE
#define _GLIBCXX_EXTERN_TEMPLATE 0
#include "../libc/simulator.h"

#include <algorithm>
#include <charconv>
#include <climits>
#include <complex>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <iomanip>
#include <limits>
#include <sstream>
#include <utility>

// Each specialisation must be seen before its first use.
// clang-format off
#include "streams-locale.cpp"
#include "streams-files.cpp"
#include "streams-output.cpp"
#include "streams-input.cpp"
// clang-format on

namespace std {

template class basic_streambuf<char>;
template class basic_ios<char>;
template class basic_ostream<char>;
template class basic_istream<char>;
template class basic_iostream<char>;
template class basic_stringbuf<char>;
template class basic_istringstream<char>;
template class basic_ostringstream<char>;
template class basic_stringstream<char>;
template class basic_filebuf<char>;
template class basic_ifstream<char>;
template class basic_ofstream<char>;
template class basic_fstream<char>;

template ostream &endl(ostream &);
template ostream &ends(ostream &);
template ostream &flush(ostream &);
template ostream &__ostream_insert(ostream &, const char *, streamsize);
template ostream &operator<<(ostream &, char);
template ostream &operator<<(ostream &, signed char);
template ostream &operator<<(ostream &, unsigned char);
template ostream &operator<<(ostream &, const char *);
template ostream &operator<<(ostream &, const signed char *);
template ostream &operator<<(ostream &, const unsigned char *);
template ostream &operator<<(ostream &, const string &);
template ostream &operator<<(ostream &, _Setfill<char>);
template ostream &operator<<(ostream &, _Setiosflags);
template ostream &operator<<(ostream &, _Resetiosflags);
template ostream &operator<<(ostream &, _Setbase);
template ostream &operator<<(ostream &, _Setprecision);
template ostream &operator<<(ostream &, _Setw);
template ostream &operator<<(ostream &, const complex<float> &);
template ostream &operator<<(ostream &, const complex<double> &);
template istream &operator>>(istream &, unsigned char &);
template istream &operator>>(istream &, signed char &);
template istream &operator>>(istream &, char &);
template istream &operator>>(istream &, _Setw);
template istream &operator>>(istream &, _Setbase);
template istream &operator>>(istream &, _Setprecision);
template istream &operator>>(istream &, complex<float> &);
template istream &operator>>(istream &, complex<double> &);
template istream &getline(istream &, string &);

#define FIRST __attribute__((init_priority(101), no_destroy))

struct StandardFile : filebuf {
  StandardFile(FILE *file) { _M_file.sys_open(file, ios_base::openmode()); }
  int uflow() override { return fgetc(_M_file.file()); }
};

static StandardFile input FIRST(stdin);
static StandardFile output FIRST(stdout);
static StandardFile errors FIRST(stderr);
istream cin FIRST(&input);
ostream cout FIRST(&output);
ostream cerr FIRST(&errors);
ostream clog FIRST(&errors);

} // namespace std
