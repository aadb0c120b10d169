#include <algorithm>

#include "protocols/coprobber/test_file.hpp"
#include "protocols/coprobber/view.hpp"
#include "protocols/kit/input_error.hpp"
#include "protocols/kit/scripted_channel.hpp"
#include "protocols/kit/text.hpp"

namespace coprobber {
namespace {

using kit::Json;

// The line with the size, and that many more.
std::string_view map_lines(std::string_view input) {
  std::size_t end = input.find('\n');
  int rows = kit::parse_number<int>(input.substr(0, end)).value_or(0);
  for (; rows > 0 && end != std::string_view::npos; --rows) end = input.find('\n', end + 1);
  return input.substr(0, end);
}

Json describe_scene(const Solution& solution) {
  const Map& map = solution.map();
  std::vector<std::vector<int>> streets(map.size());
  for (int corner = 0; corner < map.size(); ++corner) {
    (map.neighbours(corner) & CornerSet::first(corner)).for_each([&](int lower) {
      streets[corner].push_back(lower);
    });
  }
  return Json::object({{"streets", streets},
                       {"gridWidth", grid_width(map)},
                       {"optimalMoves", solution.cop_wins() ? Json(solution.optimal_moves()) : Json()}});
}

// A move of the robber that ends the chase is never sent, but the referee's message tells of it.
std::optional<int> unsent_robber_move(const Map& map, const std::vector<int>& corners,
                                      std::string_view message) {
  const bool robber_to_move = corners.size() % 2 == 1;
  if (!robber_to_move || (corners.size() > 1 && corners.back() == corners[corners.size() - 2]))
    return std::nullopt;
  if (message.starts_with("caught")) return corners.back();
  for (int corner = 0; corner < map.size(); ++corner) {
    if (message.ends_with("robber at " + std::to_string(corner) + ", cop to move")) return corner;
  }
  return std::nullopt;
}

// The moves that best play still needs after corners[step].
int moves_left(const Solution& solution, const std::vector<int>& corners, std::size_t step) {
  if (step % 2 == 1) return solution.moves_to_catch(corners[step - 1], corners[step]);
  if (step > 0) return solution.moves_after_robber(corners[step], corners[step - 1]);
  int longest = 0;
  for (int robber = 0; robber < solution.map().size(); ++robber) {
    longest = std::max(longest, solution.moves_to_catch(corners[0], robber));
  }
  return longest;
}

Json describe_slips(const Solution& solution, const std::vector<int>& corners, const std::vector<int>& left) {
  std::vector<std::vector<int>> slips;
  for (std::size_t step = 0; step < corners.size(); step += 2) {
    const int cost = left[step] - (step == 0 ? solution.optimal_moves() : left[step - 1] - 1);
    if (cost <= 0) continue;
    const int best =
        step == 0 ? solution.best_start() : solution.best_cop_move(corners[step - 2], corners[step - 1]);
    slips.push_back({static_cast<int>(step), best, cost});
  }
  return slips;
}

}  // namespace

std::optional<View::Chase> View::read_chase(const kit::Transcript& transcript) {
  if (transcript.empty()) return std::nullopt;
  const kit::Exchange& run = transcript.front();
  const std::string_view text = map_lines(run.input());
  auto known = scenes_.find(text);
  if (known == scenes_.end()) {
    try {
      const Solution solution(parse_test_file(text).map);
      known = scenes_.emplace(text, Scene{solution, describe_scene(solution)}).first;
    } catch (const kit::InputError&) {
      return std::nullopt;
    }
  }

  Chase chase{known->second};
  const Solution& solution = chase.scene.solution;
  std::vector<int>& corners = chase.corners;
  kit::ScriptedChannel robber(run.input().substr(text.size()));
  kit::ScriptedChannel cop(run.output());
  for (std::size_t step = 0;; ++step) {
    const auto number = (step % 2 == 0 ? cop : robber).read_integer();
    if (!number) break;
    const int corner = static_cast<int>(std::clamp<long long>(*number, -1, max_corners));
    const bool legal =
        solution.cop_wins() && corner >= 0 && corner < solution.map().size() &&
        (step < 2 || corner == corners[step - 2] || solution.map().adjacent(corners[step - 2], corner));
    if (!legal) {
      if (step % 2 == 0) chase.refused = number;
      break;
    }
    corners.push_back(corner);
  }
  return chase;
}

std::optional<kit::Replay> View::replay(const kit::Transcript& transcript, std::string_view message) {
  auto chase = read_chase(transcript);
  if (!chase) return std::nullopt;
  const Solution& solution = chase->scene.solution;
  std::vector<int>& corners = chase->corners;
  if (const auto corner = unsent_robber_move(solution.map(), corners, message)) corners.push_back(*corner);
  std::vector<int> left(corners.size());
  for (std::size_t step = 0; step < corners.size(); ++step) left[step] = moves_left(solution, corners, step);
  return kit::Replay{chase->scene.json,
                     Json::object({{"corners", corners},
                                   {"left", left},
                                   {"slips", describe_slips(solution, corners, left)},
                                   {"refused", chase->refused ? Json(*chase->refused) : Json()}})};
}

}  // namespace coprobber
