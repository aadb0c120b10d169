#include "protocols/spy/score.hpp"

#include <algorithm>
#include <cmath>

#include "protocols/kit/input_error.hpp"
#include "protocols/kit/text.hpp"

namespace spy {

ScoreTable parse_score_table(std::string_view text) {
  ScoreTable table{};
  std::string_view rest = text;
  for (std::size_t i = 0; i < table.size(); ++i) {
    const std::string_view field = i + 1 < table.size() ? rest.substr(0, rest.find(',')) : rest;
    rest.remove_prefix(std::min(rest.size(), field.size() + 1));
    while (rest.starts_with(' ')) rest.remove_prefix(1);
    const auto value = kit::parse_number<double>(field);
    if (!value || !std::isfinite(*value) || (i == 0 ? *value != 0 : *value <= table[i - 1])) {
      throw kit::InputError("setting table must be ten rising numbers from 0, such as " +
                            std::string(contest_table) + ", not " + kit::quote(text));
    }
    table[i] = *value;
  }
  return table;
}

double test_score(const ScoreTable& table, long bits, long games, long losses) {
  const double bonus = losses <= 1 ? 1 : 0;
  const double per_game = games == 0 ? table.back() : static_cast<double>(bits) / static_cast<double>(games);
  if (per_game >= table.back()) return bonus + 9;
  const auto step = std::upper_bound(table.begin(), table.end(), per_game) - table.begin() - 1;
  return bonus + static_cast<double>(step) + (per_game - table[step]) / (table[step + 1] - table[step]);
}

kit::Total total_score(std::span<const kit::TestScore> tests) {
  double sum = 0;
  for (const kit::TestScore& test : tests) sum += test.score;
  // An exact half rounds up even when its terms, such as thirds, were each rounded down.
  constexpr double rounding_slack = 1e-11;
  return {std::floor(sum + 0.5 + rounding_slack), max_test_score * static_cast<double>(tests.size()), {}};
}

}  // namespace spy
