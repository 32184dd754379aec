#include "battle/methods/chaos/chits.hpp"

#include "base/text/prose.hpp"

namespace vedette::chaos {
namespace {

// One under another, down the middle of the segment.
Points slip_of_paper(const Box& segment, int index, int count) {
  const double pitch = std::min(3.5, segment.height() / (count + 1));
  const Point middle = segment.centre() + Point{0, (((count - 1) / 2.0) - index) * pitch};
  const Point half{5, pitch * 0.4};
  return Box{middle - half, middle + half}.corners();
}

}  // namespace

Chits::Chits(Setup& setup, const std::vector<int>& counts) : setup_(setup) {
  Battlefield& field = setup.field;
  field.phase = "Chits";
  for (const int segment : field.table.all_zones()) {
    const int count = counts.at(segment - 1);
    for (int index = 0; index < count; ++index) {
      const int rolled = setup.dice.roll(
          {"terrain", the_umpire, fmt::format("Chit {} of {} for segment {}", index + 1, count, segment)}, d100);
      const Terrain& terrain = setup.rules.of<Rules>().terrain.at(rolled);
      setup.dice.note(terrain.name);
      field.marks.push_back(
          {Mark::Style::chit, capitalised(terrain.name), slip_of_paper(field.table.zone(segment), index, count)});
      left_.push_back({count_of(left_) + 1, segment, rolled, &terrain, field.marks.back()});
    }
  }
}

std::vector<Chit> Chits::scenery() const {
  return filtered(left_, [](const Chit& chit) { return !chit.terrain->is_river(); });
}

std::vector<Chit> Chits::rivers() const {
  return filtered(left_, [](const Chit& chit) { return chit.terrain->is_river(); });
}

Chit Chits::pick(Role player, const std::string& key, const std::vector<Chit>& among,
                 const std::function<double(const Chit&)>& wants) const {
  auto options = mapped(among, [](const Chit& chit) {
    return Option{std::to_string(chit.number), fmt::format("{} in segment {}", chit.mark.label, chit.segment),
                  chit.mark.outline};
  });
  const std::string picked =
      setup_.dice.choose(Setup::ask(key, player, "Which chit do you take?"), std::move(options),
                         [&](Chance& chance) { return std::to_string(chance.favourite(among, wants).number); });
  return *find_by(among, &Chit::number, std::stoi(picked));
}

void Chits::remove(const Chit& chit) {
  std::erase(setup_.field.marks, chit.mark);
  std::erase_if(left_, [number = chit.number](const Chit& each) { return each.number == number; });
}

}  // namespace vedette::chaos
