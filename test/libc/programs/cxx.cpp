// Prints the same here as when it is built natively.
#include <algorithm>
#include <bitset>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

struct Shape {
  virtual double area() const = 0;
  virtual ~Shape() { std::cout << "gone\n"; }
};
struct Square : Shape {
  double side = 1.5;
  double area() const override { return side * side; }
};
struct Circle : Shape {};
struct Announcer {
  std::string name;
  Announcer(const char *name) : name(name) { std::cout << "before " + this->name << '\n'; }
  ~Announcer() { std::cout << "after " << name << std::endl; }
} announcer("a name too long to be kept inside the string");

int main() {
  std::unique_ptr<Shape> shape(new Square);
  std::cout << shape->area() << ' ' << -7 << ' ' << 7u << ' ' << (1ull << 63) << ' ' << 1e-9f << ' ' << true << '\n';
  std::mt19937 engine(1);
  Shape *unknown = shape.get();
  std::cout << std::uniform_real_distribution<double>(0, 8)(engine) << ' ' << dynamic_cast<Square *>(unknown)->side;
  std::cout << ' ' << !dynamic_cast<Circle *>(unknown) << ' ' << std::bitset<4>(5) << '\n';
  std::cout << std::fixed << std::setprecision(2) << std::setw(8) << 3.14159 << std::hex << std::showbase << ' ' << 255;
  std::cout << std::dec << std::boolalpha << ' ' << false << std::left << std::setfill('.') << std::setw(5) << 1;
  std::cout << std::internal << std::setw(5) << -1 << std::scientific << ' ' << 1234.5 << std::endl;

  std::map<int, int> counts;
  std::unordered_map<std::string, int> names;
  for (int i = 0; i < 300; i++) counts[i * i % 41]++, names[std::to_string(i % 50)] += i;
  for (int i = 0; i < 41; i += 2) counts.erase(i);
  for (auto [key, count] : std::map<int, int>(counts)) std::cout << key << ':' << count << ' ';
  std::cout << counts.rbegin()->first << ' ' << names.size() << ' ' << names["7"] << '\n';
  std::list<int> list{3, 1, 2}, more{9, 8};
  list.splice(++list.begin(), more);
  list.reverse(), more.swap(list), list.swap(more);
  std::vector<int> sorted(list.begin(), list.end());
  std::cout << sorted[1] << ' ';
  std::sort(sorted.begin(), sorted.end());
  for (int value : sorted) std::cout << value;

  std::ofstream("lanewise-test.txt") << "12 -3.5e1 word rest of line\nsecond\n99999999999";
  std::ifstream file("lanewise-test.txt");
  int whole;
  double real;
  std::string word, line;
  file >> whole >> real >> word >> std::ws;
  std::getline(file, line);
  std::ostringstream text;
  text << whole << '|' << real << '|' << word << '|' << line << '|' << file.tellg() << '|';
  file.ignore(100, '\n');
  text << bool(file >> whole) << whole << file.eof();
  std::cout << '\n' << text.str() << '\n';
  std::stringstream both("1,2,3");
  while (std::getline(both, word, ',')) std::cout << std::stoi(word) * 2;
  std::cout << std::toupper('a', std::locale()) << std::tolower('B', std::cout.getloc()) << std::endl;
  std::remove("lanewise-test.txt");
}
