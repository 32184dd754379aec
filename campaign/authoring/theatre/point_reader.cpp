#include "campaign/authoring/theatre/point_reader.hpp"

#include "campaign/model/rings.hpp"

namespace vedette {
namespace {

enum class Coordinates { degrees, km };
constexpr auto words_for(Coordinates /*unused*/) { return std::array{"degrees", "km"}; }

constexpr double farthest = 1e6;

}  // namespace

PointReader::PointReader(const Yaml& theatre) : in_km_(theatre.maybe<Coordinates>("coordinates") == Coordinates::km) {
  if (in_km_) return;
  if (const Yaml* origin = theatre.find("origin")) {
    projection_ = Projection{raw_point(*origin)};
    return;
  }
  Points given;
  const auto note = [&](const Yaml& list) { std::ranges::copy(raw_points(list), std::back_inserter(given)); };
  for (const Yaml& entry : theatre["regions"].items()) {
    if (!entry.is_map()) continue;
    if (const Yaml* at = entry.find("at")) given.push_back(raw_point(*at));
    if (const Yaml* shape = entry.find("shape")) note(*shape);
    std::ranges::for_each(entry.items_of("rings"), note);
  }
  past_180_ = straddles_180(given);
  if (past_180_) given = mapped(given, carried_past_180);
  if (!given.empty()) projection_ = Projection{bounds(given).centre()};
}

Point PointReader::on_the_globe(Point at, const Yaml& where) const {
  if (!in_km_ && (std::abs(at.x) > 360 || std::abs(at.y) > 90)) {
    where.fail("[{}, {}] is not a longitude and a latitude; for kilometres, put \"coordinates: km\" at the top", at.x,
               at.y);
  }
  return at;
}

Point PointReader::raw_point(const Yaml& pair) const {
  if (!pair.is_list() || pair.items().size() != 2)
    pair.fail("expected two numbers, {}", in_km_ ? "[x, y]" : "[longitude, latitude]");
  return on_the_globe({pair.items()[0].number(-farthest, farthest), pair.items()[1].number(-farthest, farthest)}, pair);
}

// A list of pairs, or one long run of numbers, which is far quicker to read.
Points PointReader::raw_points(const Yaml& list) const {
  if (list.is_list()) return mapped(list.items(), [&](const Yaml& pair) { return raw_point(pair); });
  std::vector<double> numbers;
  for (std::string_view rest = list.long_text(); !rest.empty();) {
    const std::string_view text = rest.substr(0, rest.find(' '));
    rest.remove_prefix(std::min(text.size() + 1, rest.size()));
    if (text.empty()) continue;
    const auto number = parse_number(text);
    if (!number || std::abs(*number) > farthest) list.fail("expected a list of points, found \"{:.80}\"", text);
    numbers.push_back(*number);
  }
  if (numbers.size() % 2 == 1) list.fail("the last point has only one number");
  Points read;
  for (std::size_t i = 0; i < numbers.size(); i += 2) read.push_back(on_the_globe({numbers[i], numbers[i + 1]}, list));
  return read;
}

Points PointReader::in_km(Points read) const {
  for (Point& at : read) at = projection_ ? projection_->to_km(past_180_ ? carried_past_180(at) : at) : at;
  return rounded(std::move(read));
}

Point PointReader::point(const Yaml& pair) const { return in_km({raw_point(pair)}).front(); }

Points PointReader::points(const Yaml& list, std::size_t fewest) const {
  Points read = without_repeated_points(in_km(raw_points(list)));
  if (fewest > 2 && read.size() > 1 && read.front() == read.back()) read.pop_back();
  if (read.size() < fewest) list.fail("expected at least {} different points", fewest);
  return read;
}

Points PointReader::ring(const Yaml& list) const {
  Points read = in_km(raw_points(list));
  if (read.size() < 3) list.fail("expected at least 3 points");
  return read;
}

}  // namespace vedette
