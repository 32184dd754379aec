#include "battle/methods/chaos/rivers.hpp"

#include "base/text/prose.hpp"
#include "battle/ground/crossings.hpp"
#include "battle/ground/supply.hpp"
#include "battle/methods/chaos/fords.hpp"
#include "battle/methods/chaos/pieces.hpp"
#include "battle/methods/chaos/river_proposal.hpp"
#include "battle/methods/chaos/room.hpp"

namespace vedette::chaos {
namespace {

// One thing that a chit might become, at the narrowest that it could be.
struct Prospect {
  RiverTerms terms;
  std::set<double> widths;
  Kind heap = Kind::river;  // which of the club's lengths it is made of
};

// A tributary is smaller than its river. Where a campaign map has no river, a chit gives only a stream.
std::set<double> widths_allowed(const Setup& setup, const std::set<double>& widths, const Feature* host) {
  std::set<double> allowed = widths;
  std::erase_if(allowed, [&](double width) {
    return (host != nullptr && width >= host->width) ||
           (setup.encounter.site && width > setup.rules.chaos->rivers.widest_stream);
  });
  return allowed;
}

std::set<double> widths_to_roll(const Setup& setup, const Feature* host) {
  const RiverRules& rules = setup.rules.chaos->rivers;
  std::set<double> printed;
  for (const auto& [face, width] : rules.width) printed.insert(width);
  const auto allowed = widths_allowed(setup, printed, host);
  return allowed.empty() ? widths_allowed(setup, {rules.narrowest}, host) : allowed;
}

// Narrows it to the longest heap of river or stream that the club has of a width that will do.
void limit_to_scenery(const Setup& setup, Prospect& prospect, const Feature* host) {
  const auto rolled = std::exchange(prospect.widths, {});
  prospect.terms.longest = 0;
  prospect.terms.may_split = false;  // the channels would have to be narrower than the model
  for (const Kind kind : {Kind::river, Kind::stream}) {
    const Stock* model = find_by(setup.field.scenery->pieces, &Stock::kind, kind);
    if (model == nullptr) continue;
    // Empty rules allow no substitutes, so this is the one heap.
    const double left = length_left(setup.field, GroundRules{}, kind);
    const auto widths = model->breadth > 0 ? widths_allowed(setup, {model->breadth}, host) : rolled;
    if (widths.empty() || left <= prospect.terms.longest) continue;
    prospect.widths = widths;
    prospect.heap = kind;
    prospect.terms.longest = left;
  }
}

Prospect prospect_of(const Setup& setup, const Chits& chits, const Chit& chit, const Feature* host) {
  const Battlefield& field = setup.field;
  Prospect prospect{{.rules = setup.rules.chaos->rivers,
                     .fixed = {.table = field.table},
                     .segment = chit.segment,
                     .longest = std::numeric_limits<double>::max()},
                    widths_to_roll(setup, host)};
  RiverTerms& terms = prospect.terms;
  terms.fixed.features = filtered(field.features, [&](const Feature& each) {
    return !is_movable(each.parent != 0 ? *field.feature(each.parent) : each);
  });
  for (const Chit& each : chits.rivers()) ++terms.chits[each.segment];
  if (host != nullptr) {
    terms.host = *host;
    terms.host_segments = segments_under(field.table, host->points);
  }
  if (field.scenery) limit_to_scenery(setup, prospect, host);
  if (!prospect.widths.empty()) terms.width = *prospect.widths.begin();
  return prospect;
}

Chance chance_for(const Setup& setup, const Chit& chit) { return setup.dice.decoration("river").branch(chit.number); }

bool is_possible(const Setup& setup, const Chit& chit, const Prospect& prospect) {
  return !prospect.widths.empty() && !propose_course(setup.field, prospect.terms, chance_for(setup, chit)).empty();
}

// The first river must be laid if it can be. A chit that it leaves stranded may also be removed.
std::optional<Prospect> choose_fate(Setup& setup, const Chits& chits, const Chit& chit, BattleSide player) {
  const auto waters = setup.field.all(&Feature::is_watercourse);
  std::map<std::string, Prospect> prospects;
  std::vector<Option> fates;
  const auto offer = [&](const std::string& id, const std::string& label, const Feature* host) {
    if (Prospect prospect = prospect_of(setup, chits, chit, host); is_possible(setup, chit, prospect)) {
      prospects.emplace(id, std::move(prospect));
      fates.push_back({id, label});
    }
  };
  for (const Feature* host : waters) {
    const bool is_channel = host->parent != 0 && host->is(Tag::branch);
    if (!is_channel && fates.empty()) offer("tributary", "A tributary", host);
  }
  offer("river", "A separate river", nullptr);
  if (fates.empty()) return std::nullopt;
  if (std::ranges::any_of(waters, &Feature::rolled)) fates.push_back({"remove", "Remove the chit"});
  const std::string text = fmt::format("What becomes of the river chit in segment {}?", chit.segment);
  const std::string fate = setup.dice.choose(Setup::ask("stranded", player, text), fates,
                                             [&](Chance& /*unused*/) { return fates.front().id; });
  return prospects.contains(fate) ? std::optional(prospects.at(fate)) : std::nullopt;
}

double roll_width(Setup& setup, BattleSide player, const std::set<double>& widths) {
  if (widths.size() == 1) return *widths.begin();
  const auto& table = setup.rules.chaos->rivers.width;
  const double width = table.at(setup.dice.roll_until(Setup::ask("river-width", player, "The river's width"), d6,
                                                      [&](int face) { return widths.contains(table.at(face)); }));
  setup.dice.note(Inches{width}.text());
  return width;
}

// An island is demanded of the player only if the proposal manages one.
Points ask_river_course(Setup& setup, const Chit& chit, BattleSide player, RiverTerms& terms) {
  terms.must_split = true;
  Points proposal = propose_course(setup.field, terms, chance_for(setup, chit));
  if (proposal.empty()) {
    terms.must_split = false;
    proposal = propose_course(setup.field, terms, chance_for(setup, chit));
  }
  const auto kept = std::make_shared<const RiverTerms>(terms);
  const auto check = [kept](const Points& course) { return citing(rule_book, kept->fault(course)); };
  const std::string kind = word(terms.rules.kind_at(terms.width));
  const Phrase text =
      phrase("Lay the {} {} through segment {}", Inches{terms.width}, terms.host ? "tributary" : kind, chit.segment);
  return setup.dice.place(
      Setup::ask("lay-river", player, text),
      {Placement::Form::line, kind, terms.width, check, [kept](const Points& course) { return kept->tidied(course); }},
      [&](Chance& /*unused*/) { return proposal; });
}

// The river proper ends at its first island. The channels, and each reach below an island, are its parts.
int add_river(Setup& setup, const Chit& chit, const Prospect& prospect, const LaidRiver& laid) {
  const RiverRules& rules = prospect.terms.rules;
  const bool dry = setup.encounter.site && setup.field.briefing.geography == Geography::desert;
  int id = 0;
  const auto add = [&](Points points, double width, bool branch) {
    Feature line{.kind = prospect.heap, .points = std::move(points), .width = width, .parent = id};
    supply_line(setup, line);
    line.kind = rules.kind_at(width);
    if (branch) line.tags.insert(Tag::branch);
    if (dry) line.tags.insert(Tag::dry);
    if (id == 0) line.rolled = chit.rolled;
    if (id == 0) line.zone = chit.segment;
    line = setup.field.add(line);
    if (id == 0) id = line.id;
    bridge_crossings(setup, line);
  };
  auto from = laid.course.begin();
  for (const Island& island : laid.islands) {
    add({from, laid.course.begin() + island.fork + 1}, laid.width, id == 0 && prospect.terms.host);
    for (const Points& channel : island.channels) add(channel, laid.width * rules.channel_share, true);
    from = laid.course.begin() + island.meeting;
  }
  add({from, laid.course.end()}, laid.width, id == 0 && prospect.terms.host);
  return id;
}

void use_up_chits(Setup& setup, Chits& chits, const Chit& taken, const LaidRiver& laid) {
  const auto use_one_in = [&](int segment) {
    const auto left = chits.rivers();
    const Chit* chit = find_by(left, &Chit::segment, segment);
    if (chit != nullptr) chits.remove(*chit);
    return chit != nullptr ? chit->rolled : 0;
  };
  const std::string label = setup.field.feature(laid.id)->label();
  chits.remove(taken);
  const auto under = segments_under(setup.field.table, laid.course);
  for (const int segment : std::set(under.begin(), under.end())) {
    if (segment != taken.segment && use_one_in(segment) != 0)
      setup.log("The river chit in segment {} carries {} on.", segment, label);
  }
  for (const Island& island : laid.islands) {
    setup.field.add(
        {.kind = Kind::island, .points = island.shore, .zone = island.segment, .rolled = use_one_in(island.segment)});
  }
}

}  // namespace

void lay_a_river(Setup& setup, Chits& chits, BattleSide player) {
  const auto left = chits.rivers();
  // The automatic player starts where a river can leave the table, and best where it makes an island.
  const Chit chit = chits.pick(player, "river-chit", left, [&](const Chit& each) {
    const auto alike = std::ranges::count(left, each.segment, &Chit::segment);
    return setup.field.table.edges_of(each.segment).empty() ? 0 : static_cast<double>(alike);
  });
  const auto remove = [&](Phrase reason) {
    chits.remove(chit);
    discard_chit(setup, chit, {.kind = Kind::river}, std::move(reason));
  };
  auto prospect = choose_fate(setup, chits, chit, player);
  if (!prospect) {
    const Prospect alone = prospect_of(setup, chits, chit, nullptr);
    Prospect unlimited = alone;
    unlimited.terms.longest = std::numeric_limits<double>::max();
    const bool lacking = setup.field.scenery && !is_possible(setup, chit, alone) &&
                         (alone.widths.empty() || is_possible(setup, chit, unlimited));
    return remove(lacking ? none_left : fmt::format("stranded in segment {}", chit.segment));
  }
  RiverTerms& terms = prospect->terms;
  terms.width = roll_width(setup, player, prospect->widths);
  const Points course = ask_river_course(setup, chit, player, terms);
  if (course.empty()) return remove(phrase("no way through segment {} at {} wide", chit.segment, Inches{terms.width}));

  LaidRiver laid{.course = course, .width = terms.width, .islands = terms.islands_on(paced(course))};
  if (!laid.islands.empty()) laid.course = paced(course);
  laid.id = add_river(setup, chit, *prospect, laid);
  const Feature river = *setup.field.feature(laid.id);
  setup.dice.note(river.label());
  if (terms.splits_in(chit.segment) && find_by(laid.islands, &Island::segment, chit.segment) == nullptr)
    setup.log("There is no room for an island in segment {}.", chit.segment);
  use_up_chits(setup, chits, chit, laid);
  make_way_for(setup, laid.id);
  if (!river.is(Tag::dry)) place_crossings(setup, laid, player);
}

void finish_last_river(Setup& setup) {
  const auto since = setup.dice.history("lay-river");
  const auto rivers = setup.field.all([](const Feature& each) { return each.is_watercourse() && each.rolled != 0; });
  if (since.empty() || since.front().points.empty() || rivers.empty() || rivers.back()->is(Tag::dry)) return;
  LaidRiver laid{rivers.back()->id, since.front().points, rivers.back()->width};
  const auto channels =
      setup.field.all([&](const Feature& part) { return part.parent == laid.id && part.is(Tag::branch); });
  if (!channels.empty()) laid.course = paced(laid.course);
  const auto nearest = [&](Point at) {
    return static_cast<int>(std::ranges::min_element(laid.course, {}, [&](Point each) { return distance(each, at); }) -
                            laid.course.begin());
  };
  for (std::size_t i = 0; i + 1 < channels.size(); i += 2) {
    const Points& one = channels[i]->points;
    laid.islands.push_back(
        {.fork = nearest(one.front()), .meeting = nearest(one.back()), .channels = {one, channels[i + 1]->points}});
  }
  place_crossings(setup, laid, parse_word<BattleSide>(since.front().question.who, "side"), since);
}

}  // namespace vedette::chaos
