#include "ui/reports/profiles_report.hpp"

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

const Trait* trait_under(const std::string& heading, const Profile& profile) {
  return find_by(profile, [](const Trait& each) { return folded(each.heading); }, folded(heading));
}

bool is_meant_by(const ListedProfile& listed, const ProfileRow& row) {
  const auto is_either = [](const std::string& typed, const std::string& id, const std::string& name) {
    return !typed.empty() && (folded(typed) == folded(id) || folded(typed) == folded(name) ||
                              (!slug(typed).empty() && slug(typed) == slug(name)));
  };
  return (listed.army.empty() || is_either(listed.army, row.army.text, row.army_name)) &&
         is_either(listed.unit.id.empty() ? listed.unit.name : listed.unit.id, row.unit, row.name);
}

}  // namespace

std::string profile_text(const Troops& unit) {
  return joined(mapped(unit.profile, [](const Trait& each) { return each.heading + ": " + each.value; }), "  ·  ");
}

std::string remarks_on(const Force& force, const Troops& unit) {
  std::vector<std::string> remarks;
  const Models& models = unit.models;
  const auto parts = filtered(force.joined, [&](const Troops& each) { return each.models.counted_with == unit.id; });
  const auto men_in = [](const Troops& each) { return std::round(each.figures * each.per_element); };
  const int units = models.in_units_of > 0 ? unit.figures / models.in_units_of : 0;
  if (const double men = men_in(unit) + sum_of(parts, men_in); units > 0)
    remarks.push_back(fmt::format("{} of {}{}.", counted(units, "unit"), models.in_units_of,
                                  men != unit.figures ? ", standing for " + figure(men) : ""));
  const auto described = [&](const Troops& part) {
    const std::string own =
        trimmed((part.profile != unit.profile ? profile_text(part) : "") + " " + joined(split(part.notes, "\n"), " "));
    return own.empty() ? part.name : fmt::format("{} ({})", part.name, own);
  };
  if (!parts.empty()) remarks.push_back(fmt::format("It includes {}.", listed(mapped(parts, described))));
  if (models.are_short) {
    remarks.push_back(
        fmt::format("Your collection has no {} left for it: borrow some, or improvise.", spaced(word(unit.type))));
  } else if (models.stand_in) {
    remarks.push_back(fmt::format("Your {} stand in for it.", spaced(word(*models.stand_in))));
  }
  if (!unit.notes.empty()) remarks.push_back(joined(split(unit.notes, "\n"), " "));
  return joined(remarks, " ");
}

std::vector<Line> profile_lines(const Force& force) {
  const auto lines = mapped(
      force.units, [&](const Troops& unit) { return Line{unit.name, profile_text(unit), remarks_on(force, unit)}; });
  return filtered(lines, [](const Line& line) { return !line.text.empty() || !line.note.empty(); });
}

void add_headings(std::vector<std::string>& headings, const Profile& profile) {
  for (const Trait& trait : profile) {
    if (find_by(headings, folded, folded(trait.heading)) == nullptr) headings.push_back(trait.heading);
  }
}

std::string value_under(const std::string& heading, const Profile& profile) {
  const Trait* trait = trait_under(heading, profile);
  return trait != nullptr ? trait->value : "";
}

std::vector<ProfileRow> profile_rows(const Seat& seat, std::optional<BattleId> battle) {
  const View& view = seat.view();
  std::vector<ProfileRow> rows;
  const auto add = [&](const ArmyId& id, const std::string& name, const auto& units) {
    for (const Troops& unit : units) rows.push_back({{id, unit.id, unit.profile, unit.notes}, name, unit.name});
  };
  if (view.settings.one_off) {
    const Battle only = seat.battle(view.battles.at(0).id);
    for (const BattleSide role : both_sides)
      add({}, only.encounter.forces[role].name, only.encounter.forces[role].units);
    return rows;
  }
  auto armies =
      filtered(view.armies, [&](const ArmyView& army) { return !army.seen && seat.actor().speaks_for(army.side); });
  std::ranges::stable_sort(armies, {}, [&](const ArmyView& army) {
    return std::pair(!battle || army.battle != battle, view.side(army.side));
  });
  for (const ArmyView& army : armies) add(army.id, army.name, army.units);
  for (const SideView& side : view.sides) {
    for (const Army& due : seat.actor().is_umpire() ? side.expected : std::vector<Army>{})
      add(due.id, due.name, due.units);
  }
  return rows;
}

Listing profiles_listing(const std::vector<ProfileRow>& rows) {
  std::vector<std::string> headings;
  for (const ProfileRow& row : rows) add_headings(headings, row.profile);
  Listing listing{"Profiles", {"Army", "Unit"}, {}, "There are no units."};
  listing.columns.insert(listing.columns.end(), headings.begin(), headings.end());
  listing.columns.emplace_back("Notes");
  for (const ProfileRow& row : rows) {
    auto& cells = listing.rows.emplace_back(Listing::Row{{row.army_name, row.name}}).cells;
    for (const std::string& heading : headings) cells.emplace_back(value_under(heading, row.profile));
    cells.emplace_back(joined(split(row.notes, "\n"), " "));
  }
  return listing;
}

std::string take_profiles(std::vector<ProfileRow>& rows, const std::vector<ListedProfile>& list,
                          const std::string& file) {
  constexpr std::size_t most_named = 8;
  std::set<const ProfileRow*> given;
  std::vector<std::string> strangers;
  for (const ListedProfile& listed : list) {
    bool is_known = false;
    for (ProfileRow& row : rows) {
      if (!is_meant_by(listed, row)) continue;
      for (const Trait& trait : listed.unit.profile) set_trait(row.profile, trait.heading, trait.value);
      if (listed.has_notes) row.notes = listed.unit.notes;
      given.insert(&row);
      is_known = true;
    }
    const std::string& name = listed.unit.name.empty() ? listed.unit.id : listed.unit.name;
    if (!is_known && !name.empty()) strangers.push_back(fmt::format("\"{}\"", name));
  }
  if (const std::size_t count = strangers.size(); count > most_named) {
    strangers.resize(most_named);
    strangers.push_back(fmt::format("{} more", count - most_named));
  }
  if (given.empty())
    refuse("no unit here has a name that is in {}{}", file,
           strangers.empty() ? "" : ", which has " + listed(strangers));
  return fmt::format("{} has the profiles of {}.{}", file, counted(count_of(given), "unit"),
                     strangers.empty() ? "" : fmt::format(" No unit is called {}.", listed(strangers, "or")));
}

}  // namespace vedette
