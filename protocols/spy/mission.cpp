#include "protocols/spy/mission.hpp"

#include "protocols/kit/test_reader.hpp"

namespace spy {

Mission parse_mission(std::string_view text) {
  kit::TestReader reader(text);
  // A board is at least 2 wide, so a leading 1 can only be the first line of run 1's input.
  if (kit::TestReader ahead = reader; ahead.tokens_on_line() != 3 && ahead.token("n") == "1") reader = ahead;

  Mission mission;
  mission.n = reader.integer("n", 2, max_n);
  mission.k = reader.integer("k", 1, max_k);
  const std::size_t m = reader.integer("m", 1, max_m);
  mission.message = reader.token("the message");
  if (const auto stray = mission.message.find_first_not_of("01"); stray != std::string::npos) {
    reader.fail("character " + std::to_string(stray + 1) + " of the message is " +
                kit::quote(mission.message.substr(stray, 1)) + ", not 0 or 1");
  }
  if (mission.message.size() != m) {
    reader.fail("the message has " + kit::counted(std::ssize(mission.message), "bit") + ", but m is " +
                std::to_string(m));
  }
  mission.ai_seed = reader.at_end() ? "0" : reader.token("the AI's seed");
  reader.expect_end("the AI's seed");
  return mission;
}

std::string to_text(const Mission& mission) {
  return std::to_string(mission.n) + " " + std::to_string(mission.k) + " " +
         std::to_string(mission.message.size()) + "\n" + mission.message + "\n" + mission.ai_seed + "\n";
}

Mission draw_mission(int n, int k, int m, kit::Random& random) {
  Mission mission{n, k, std::string(m, '0'), ""};
  for (int digit = 0; digit < 32; ++digit) mission.ai_seed += "0123456789abcdef"[random.below(16)];
  std::uint64_t word = 0;
  for (int i = 0; i < m; ++i, word >>= 1) {
    if (i % 64 == 0) word = random.next();
    mission.message[i] = static_cast<char>('0' + (word & 1));
  }
  return mission;
}

}  // namespace spy
