// Paths, folders, and the parts of the C++ library that need a locale.
#include <algorithm>
#include <csetjmp>
#include <cstring>
#include <cxxabi.h>
#include <dirent.h>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>
#include <regex>
#include <set>
#include <unistd.h>

namespace fs = std::filesystem;
using std::cout;

static void paths() {
  for (fs::path p : {"", "/", "a", "/a/b.c.d", "a//b/", "../a/./b/../.x", "/../a/..", "a/../..", "./"}) {
    cout << p << p.parent_path() << p.filename() << p.stem() << p.extension() << p.relative_path() << ' ';
    cout << p.lexically_normal() << p.lexically_relative("a/c") << p / "x" << fs::path(p).replace_extension("o") << ' ';
    for (const fs::path &part : p)
      cout << part;
    cout << (p < "a/b") << (p == "a/b/") << '\n';
  }
}

static void folders() {
  fs::path home = fs::current_path();
  cout << home.is_absolute() << fs::create_directories("made/a/b") << fs::create_directory("made/a");
  std::ofstream("made/a/one.txt") << "12345";
  std::ofstream(home / "made/two.txt") << "6";
  std::set<std::string> seen;
  for (const auto &entry : fs::recursive_directory_iterator("made"))
    seen.insert(entry.path().string() + (entry.is_directory() ? "/" : ":" + std::to_string(entry.file_size())));
  for (const auto &name : seen)
    cout << ' ' << name;
  cout << '\n' << chdir("made/a") << fs::exists("one.txt") << fs::exists("two.txt") << fs::is_empty("b");
  cout << (fs::canonical("b/../../two.txt") == home / "made/two.txt") << fs::relative("b", home) << '\n';
  dirent **entries;
  for (int i = 0, count = scandir(".", &entries, nullptr, alphasort); i < count; i++)
    cout << entries[i]->d_name << (entries[i]->d_type == DT_DIR ? "/ " : " ");
  cout << chdir("one.txt") << strerror(errno) << rmdir("../a") << strerror(errno) << !opendir("none") << '\n';
  fs::current_path(home);
  try {
    cout << fs::file_size("made/none");
  } catch (const fs::filesystem_error &error) {
    cout << error.what() << '\n';
  }
  cout << fs::remove_all("made") << fs::exists("made") << fs::remove("made") << '\n';
  fs::path self = fs::read_symlink("/proc/self/exe");
  cout << self.is_absolute() << self.filename() << '\n';
}

static void descriptors() {
  cout.flush();
  int kept = dup(1), sink = open("/dev/null", O_WRONLY);
  dup2(sink, 1);
  close(sink);
  cout << "lost" << std::endl;
  dup2(kept, 1);
  close(kept);
  long noise[2] = {};
  std::ifstream("/dev/urandom").read((char *)noise, sizeof noise);
  cout << (noise[0] != noise[1]) << '\n';
}

namespace outer {
template <class Type, int size, bool flag> struct Box {
  struct Lid;
};
} // namespace outer

template <class Type> static void name() { cout << abi::__cxa_demangle(typeid(Type).name(), 0, 0, 0) << '\n'; }

int main() {
  paths();
  folders();
  descriptors();
  name<const unsigned *>();
  name<std::map<std::string, outer::Box<float, -3, true>::Lid *>>();
  std::smatch match;
  std::string text = "size=128x64";
  cout << std::regex_search(text, match, std::regex("([a-z]+)=(\\d+)X", std::regex::icase)) << match[1] << match[2];
  cout << std::regex_replace(text, std::regex("[[:digit:]]+"), "<$&>") << '\n';
  try {
    std::regex("(");
  } catch (const std::regex_error &error) {
    cout << (error.code() == std::regex_constants::error_paren) << '\n';
  }
  time_t day = 86400 * 365;
  cout << std::put_time(gmtime(&day), "%F %T") << '\n';
  jmp_buf place;
  return setjmp(place);
}
