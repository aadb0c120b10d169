// Tries 1, 2, 3 and so on, and runs out of guesses.
#include <iostream>
#include <string>

int main() {
  std::string answer;
  std::cin >> answer;
  for (int number = 1; std::cin && answer != "correct"; ++number) {
    std::cout << number << std::endl;
    std::cin >> answer;
  }
}
