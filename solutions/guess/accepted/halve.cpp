// @EXPECTED_SCORE@: 50
#include <iostream>
#include <string>

int main() {
  int low = 1;
  int high = 0;
  std::cin >> high;
  for (std::string answer; std::cin && answer != "correct";) {
    const int middle = low + (high - low) / 2;
    std::cout << middle << std::endl;
    std::cin >> answer;
    if (answer == "higher") low = middle + 1;
    if (answer == "lower") high = middle - 1;
  }
}
