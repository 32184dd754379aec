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

// A blank chit for each that the briefing calls for.
std::vector<Chit> blank_chits(const Battlefield& field) {
  const std::vector<double>& counts = field.briefing.line(Topic::segments)->numbers;
  std::vector<Chit> chits;
  for (const int segment : field.table.all_zones()) {
    const int count = static_cast<int>(counts.at(segment - 1));
    for (int index = 0; index < count; ++index) {
      const Mark mark{.style = Mark::Style::chit, .outline = slip_of_paper(field.table.zone(segment), index, count)};
      chits.push_back({.number = count_of(chits) + 1, .segment = segment, .mark = mark});
    }
  }
  return chits;
}

}  // namespace

void roll_chits(Setup& setup) {
  const auto chits = blank_chits(setup.field);
  for (int next = count_of(setup.dice.answers_to("terrain")); next < count_of(chits); ++next) {
    const int segment = chits[next].segment;
    const auto alike = filtered(chits, [&](const Chit& each) { return each.segment == segment; });
    const std::string text =
        fmt::format("Chit {} of {} for segment {}", next + 2 - alike.front().number, alike.size(), segment);
    const Terrain& terrain = setup.rules.chaos->terrain.at(setup.dice.roll({"terrain", the_umpire, text}, d100));
    setup.dice.note(terrain.name);
    setup.field.marks.emplace_back(chits[next].mark).label = capitalised(terrain.name);
  }
}

Chits::Chits(Setup& setup) : setup_(setup) {
  const auto rolls = setup.dice.answers_to("terrain");
  for (Chit& chit : blank_chits(setup.field)) {
    chit.rolled = rolls.at(chit.number - 1).numbers.front();
    chit.terrain = &setup.rules.chaos->terrain.at(chit.rolled);
    const Mark* lying = find_by(setup.field.marks, &Mark::outline, chit.mark.outline);
    if (lying != nullptr) chit.mark = *lying;
    (lying != nullptr ? left_ : taken_).push_back(chit);
  }
}

std::optional<Chit> Chits::in_hand() const {
  const auto picks = setup_.dice.history("chit");
  std::optional<Chit> found;
  for (const Chit& chit : taken_) {
    const auto is_its_piece = [&](const auto& piece) {
      return piece.zone == chit.segment && piece.rolled == chit.rolled;
    };
    const auto is_its_like = [&](const Chit& other) {
      return other.segment == chit.segment && other.rolled == chit.rolled;
    };
    const auto used = std::ranges::count_if(setup_.field.features, is_its_piece) +
                      std::ranges::count_if(setup_.field.discarded, is_its_piece);
    if (chit.terrain->is_river() || used >= std::ranges::count_if(taken_, is_its_like)) continue;
    // The last chit of all is taken with no question.
    const auto was_picked = [&](const Answer& pick) { return pick.choice == std::to_string(chit.number); };
    const bool is_last = picks.size() == 1 ? was_picked(picks.front())
                                           : std::ranges::none_of(setup_.dice.answers_to("chit"), was_picked);
    if (!found || is_last) found = chit;
  }
  return found;
}

int Chits::turns_taken() const {
  const auto is_a_turns = [](const auto& piece) { return piece.rolled != 0 && piece.kind != Kind::island; };
  return count_of(setup_.field.all(is_a_turns)) + count_of(filtered(setup_.field.discarded, is_a_turns));
}

std::vector<Chit> Chits::scenery() const {
  return filtered(left_, [](const Chit& chit) { return !chit.terrain->is_river(); });
}

std::vector<Chit> Chits::rivers() const {
  return filtered(left_, [](const Chit& chit) { return chit.terrain->is_river(); });
}

Chit Chits::pick(BattleSide player, const std::string& key, const std::vector<Chit>& among,
                 const std::function<double(const Chit&)>& wants) const {
  const auto option_for = [](const Chit& chit) {
    return Option{std::to_string(chit.number), fmt::format("{} in segment {}", chit.mark.label, chit.segment),
                  chit.mark.outline};
  };
  return setup_.pick(Setup::ask(key, player, "Which chit do you take?"), among, option_for,
                     [&](Chance& chance) { return chance.favourite(among, wants); });
}

void Chits::remove(const Chit& chit) {
  std::erase(setup_.field.marks, chit.mark);
  std::erase_if(left_, [number = chit.number](const Chit& each) { return each.number == number; });
}

}  // namespace vedette::chaos
