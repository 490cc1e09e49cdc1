#include <algorithm>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

int main() {
  std::vector<int> numbers = {9, 1, 2};
  std::sort(numbers.begin(), numbers.end());
  std::map<int, std::string> names = {{0, "n=" + std::to_string(numbers.size())}};
  std::unordered_map<std::string, std::shared_ptr<double>> values;
  values["pi"] = std::make_shared<double>(3.14159265);

  std::cout << *values["pi"] << std::fixed << std::setprecision(2) << std::setw(8) << *values["pi"];
  std::cout << ' ' << std::hex << 255 << std::dec << '|' << std::left << std::setw(6) << std::boolalpha << true;
  std::cout << '|' << names[0];
  for (int number : numbers) std::cout << ' ' << number;
  std::cout << ' ' << std::mt19937(1)() << std::endl;
}
