// What libstdc++'s headers leave to its compiled library for std::string.
#include <string>

template class std::basic_string<char>;
template std::string std::operator+(const char *, const std::string &);
template std::string std::operator+(char, const std::string &);
template std::string std::operator+(const std::string &, const std::string &);
