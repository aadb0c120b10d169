#include "judge/match/result_json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace judge {
namespace {

using Json = nlohmann::ordered_json;

constexpr int result_format = 1;

// 50 and not 50.0.
Json number(double value) {
  return value == std::trunc(value) && std::abs(value) < 1e15 ? Json(static_cast<long>(value)) : Json(value);
}

Json score_or_null(double score, bool scored) { return scored ? number(score) : Json(); }
double score_in(const Json& object) {
  return object.at("score").is_null() ? 0 : object.at("score").get<double>();
}
double in_microseconds(double seconds) { return std::round(seconds * 1e6) / 1e6; }

Verdict verdict_in(const Json& object) {
  const auto verdict = kit::verdict_named(object.at("verdict").get<std::string>());
  if (!verdict) throw std::runtime_error("unknown verdict");
  return *verdict;
}

Json test_json(const TestResult& test) {
  Json json;
  json["name"] = test.name;
  json["verdict"] = kit::name_of(test.verdict);
  json["score"] = score_or_null(test.score, test.verdict != Verdict::JE);
  json["message"] = test.message;
  json["cpu_seconds"] = in_microseconds(test.cpu_seconds);
  json["wall_seconds"] = in_microseconds(test.wall_seconds);
  json["memory_kib"] = test.memory_kib;
  json["stats"] = Json::object();
  for (const auto& [name, value] : test.stats) json["stats"][name] = number(value);
  json["groups"] = test.groups;
  json["key"] = test.key;
  if (!test.evidence.empty()) json["evidence"] = test.evidence;
  return json;
}

TestResult test_in(const Json& json) {
  TestResult test;
  json.at("name").get_to(test.name);
  test.verdict = verdict_in(json);
  test.score = score_in(json);
  json.at("message").get_to(test.message);
  json.at("cpu_seconds").get_to(test.cpu_seconds);
  json.at("wall_seconds").get_to(test.wall_seconds);
  json.at("memory_kib").get_to(test.memory_kib);
  json.at("stats").get_to(test.stats);
  json.at("groups").get_to(test.groups);
  json.at("key").get_to(test.key);
  test.evidence = json.value("evidence", "");
  return test;
}

}  // namespace

std::string to_json(const Result& result) {
  Json json = {{"format", result_format},
               {"problem", result.problem},
               {"submission", result.submission},
               {"language", result.language},
               {"verdict", kit::name_of(result.verdict)},
               {"score", score_or_null(result.total.score, result.scored())},
               {"max_score", number(result.total.max_score)},
               {"message", result.message},
               {"groups", Json::array()},
               {"tests", Json::array()}};
  for (const kit::GroupScore& group : result.total.groups) {
    json["groups"].push_back({{"name", group.name},
                              {"score", score_or_null(group.score, result.scored())},
                              {"max_score", number(group.max_score)}});
  }
  for (const TestResult& test : result.tests) json["tests"].push_back(test_json(test));
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result result_from_json(std::string_view text) try {
  const Json json = Json::parse(text);
  Result result;
  json.at("problem").get_to(result.problem);
  json.at("submission").get_to(result.submission);
  json.at("language").get_to(result.language);
  result.verdict = verdict_in(json);
  json.at("message").get_to(result.message);
  result.total.score = score_in(json);
  json.at("max_score").get_to(result.total.max_score);
  for (const Json& group : json.at("groups")) {
    result.total.groups.push_back({group.at("name"), score_in(group), group.at("max_score")});
  }
  for (const Json& test : json.at("tests")) result.tests.push_back(test_in(test));
  return result;
} catch (const Json::exception& error) {
  throw std::runtime_error(error.what());
}

}  // namespace judge
