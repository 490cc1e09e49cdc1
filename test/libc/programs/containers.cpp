// What depends on libstdc++'s compiled half: the shape of its containers, and its streams' conversions.
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <random>
#include <set>
#include <sstream>
#include <unordered_map>
#include <unordered_set>

void trees() {
  std::multiset<int> numbers;
  unsigned digest = 0;
  for (int i = 0; i < 3000; i++) {
    auto found = numbers.lower_bound(rand() % 200);
    if (rand() % 100 < (i < 1500 ? 30 : 75) && found != numbers.end())
      numbers.erase(found);
    else
      numbers.insert(rand() % 200);
    if (!numbers.empty())
      digest = digest * 31 + *numbers.begin() + *numbers.rbegin() + numbers.count(i % 200);
  }
  std::cout << numbers.size() << ' ' << std::distance(numbers.rbegin(), numbers.rend()) << ' ' << digest << '\n';
}

void tables() {
  std::unordered_map<std::string, int> words;
  std::unordered_set<int> numbers;
  for (int i = 0; i < 40; i++) {
    words[std::string(i % 11, 'x') + std::to_string(i * i)] = i;
    numbers.insert(i * 37);
  }
  for (auto &[word, i] : words)
    std::cout << i << ' ';
  for (int number : numbers)
    std::cout << number << ' ';
  std::cout << words.bucket_count() << std::endl;
}

void streams() {
  std::istringstream in("1.00000005960464477550 0.1 -70000 true 1e999 12");
  float single;
  long double wide;
  short narrow;
  bool truth;
  double huge;
  in >> single >> wide >> narrow;
  std::cout << std::hexfloat << single << std::defaultfloat << std::setprecision(21) << ' ' << wide << ' ' << narrow
            << in.fail();
  in.clear();
  in >> std::boolalpha >> truth >> huge;
  std::cout << ' ' << truth << ' ' << huge << in.fail() << '\n';
  std::ofstream("scratch.txt") << std::string(8190, ' ') << "12345 six\nseven";
  std::ifstream opened("scratch.txt");
  std::ifstream file = std::move(opened);
  std::string line;
  int number;
  file >> number;
  file.unget();
  std::getline(file, line);
  std::cout << number << ' ' << line << ' ' << file.tellg() << ' ';
  remove("scratch.txt");
  file.exceptions(std::ios::failbit);
  try {
    file >> number;
  } catch (const std::ios::failure &error) {
    std::cout << error.what() << '\n';
  }
  std::mt19937 engine(1);
  std::cout << std::uniform_real_distribution<double>(0, 1)(engine) << '\n';
  std::minstd_rand0 lehmer(7);
  volatile double dense = 0x1.123456789abcdp0;
  std::cout << std::hexfloat << std::uniform_real_distribution<double>(0, 1)(lehmer) << ' '
            << double(dense * 2147483646.0L) << std::defaultfloat << '\n';
}

int main() {
  trees();
  tables();
  streams();
  try {
    char *volatile block = new char[size_t(rand() % 2 + 1) << 50];
  } catch (const std::bad_alloc &error) {
    std::cout << error.what() << '\n';
  }
}
