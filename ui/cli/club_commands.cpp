// The commands for the club's own rules and figures: profiles, collections and house rules.
#include "base/text/articles.hpp"
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "saves/imports.hpp"
#include "ui/cli/program.hpp"
#include "ui/reports/house_rules.hpp"
#include "ui/reports/profiles_report.hpp"

namespace vedette::cli {
namespace {

struct ClubArguments {
  std::vector<std::string> words;
  std::vector<std::string> settings;
  std::vector<std::string> resets;
  std::optional<std::string> from;
  std::optional<std::string> notes;
  std::string side;
  bool none = false;
  bool changed = false;
  bool json = false;
};

void edit_profiles(Seat& seat, const ClubArguments& given) {
  auto rows = profile_rows(seat);
  const auto names = names_among(given.words);
  const Values values = values_among(given.words);
  const auto keep_only = [&](const std::string& typed, const char* what, const auto& named) {
    std::map<std::string, Named> known;
    for (const ProfileRow& row : rows) known[named(row).id] = named(row);
    const std::string id = match_name(typed, mapped(known, [](const auto& each) { return each.second; }), what);
    std::erase_if(rows, [&](const ProfileRow& row) { return named(row).id != id; });
  };
  if (names.size() > 2) throw CLI::ValidationError("give an army, a unit, and then each HEADING=VALUE");
  if (!names.empty())
    keep_only(names.front(), "army",
              [](const ProfileRow& row) { return Named{row.army ? row.army.text : row.army_name, row.army_name}; });
  if (names.size() == 2)
    keep_only(names.back(), "unit of that army called",
              [](const ProfileRow& row) { return Named{row.unit, row.name}; });
  if (names.empty() && (!values.empty() || given.notes))
    throw CLI::ValidationError("say which army, or which of its units");
  const std::string taken =
      given.from
          ? take_profiles(rows, load_profiles(source_at(path_from(*given.from)), *seat.view().rules), *given.from)
          : "";
  for (ProfileRow& row : rows) {
    for (const auto& [heading, value] : values) {
      if (folded(heading) == "notes") row.notes = value;
      if (folded(heading) != "notes") set_trait(row.profile, heading, value);
    }
    row.notes = given.notes.value_or(row.notes);
  }
  if (given.from || given.notes || !values.empty()) seat.submit(EditProfiles{{rows.begin(), rows.end()}});
  if (!given.json && !taken.empty()) std::cout << taken << '\n';
  print_listing(profiles_listing(rows), given.json);
}

void edit_collection(Seat& seat, const ClubArguments& given) {
  const SideId side = seat.view().side_named(given.side);
  Collection collection = given.none ? Collection{} : seat.view().side(side)->collection;
  if (!names_among(given.words).empty())
    throw CLI::ValidationError("write each as TYPE=FIGURES/UNIT, such as infantry=80/20");
  for (const auto& [name, counts] : values_among(given.words)) {
    const UnitType type = parse_word<UnitType>(name, "type of troops called");
    const auto numbers = mapped(split(counts, "/"), [](const std::string& each) { return parse_whole(trimmed(each)); });
    if (numbers.empty() || numbers.size() > 2 || has(numbers, std::optional<int>()))
      refuse("write {} as the figures that you own and the size of a unit, such as 80/20, not \"{}\"", name, counts);
    const Owned* known = find_by(collection, &Owned::type, type);
    set_owned(collection,
              {type, *numbers[0], numbers.size() == 2 ? *numbers[1] : (known != nullptr ? known->unit : 0)});
  }
  seat.submit(ChangeSide{.side = side, .collection = collection});
  const auto row = [](const Owned& owned) {
    return Listing::Row{{word(owned.type), owned.figures, owned.unit, owned.units()}};
  };
  const std::string& name = seat.view().side(side)->name;
  print_listing({"The collection of " + with_article(name),
                 {"Type", "Figures", "Unit", "Units"},
                 mapped(collection, row),
                 fmt::format("{} no collection, so {} battles are scaled only by the figure cap.",
                             capitalised(with_verb(name, "has", "have")), agreeing(name, "its", "their"))},
                given.json);
}

void edit_house_rules(Seat& seat, const ClubArguments& given) {
  if (!names_among(given.settings).empty()) throw CLI::ValidationError("write that as --set RULE=VALUE");
  auto rules = house_rules_in(*seat.view().rules);
  std::vector<Command> commands;
  std::set<std::string> named;
  const auto rule_named = [&](const std::string& name) -> const HouseRule& {
    const HouseRule& rule = house_rule_named(rules, name);
    named.insert(rule.id());
    return rule;
  };
  for (const auto& [name, value] : values_among(given.settings)) commands.push_back(setting(rule_named(name), value));
  for (const std::string& name : given.resets) commands.push_back(setting(rule_named(name), rule_named(name).usual));
  if (!commands.empty()) seat.submit_all(commands);
  rules = filtered(house_rules_in(*seat.view().rules), [&](const HouseRule& rule) {
    return (named.empty() || named.contains(rule.id())) && rule.answers_to(joined(given.words, " ")) &&
           (!given.changed || rule.is_changed());
  });
  if (given.json || rules.empty()) return print_listing(house_rules_listing(rules), given.json);
  for (std::string heading; const HouseRule& rule : rules) {
    if (const std::string own = rule.book + ": " + rule.heading; std::exchange(heading, own) != own)
      std::cout << own << '\n';
    std::cout << fmt::format("  {}: {}{}  [{}]\n      {}\n", rule.name, rule.in_words(rule.value),
                             rule.is_changed() ? fmt::format(" (default {})", rule.in_words(rule.usual)) : "",
                             rule.id(), rule.says);
  }
}

}  // namespace

void add_club_commands(CLI::App& program) {
  const auto given = std::make_shared<ClubArguments>();
  FileCommands commands(program);
  const auto add = [&](const char* name, const char* purpose, const std::vector<std::string>& examples,
                       void (*work)(Seat&, const ClubArguments&)) -> CLI::App& {
    CLI::App& command = commands.add(name, purpose, examples, [=](Seat& seat) { work(seat, *given); });
    command.add_flag("--json", given->json, "For scripts");
    return command;
  };

  CLI::App& profiles = add("profiles", "Show or change units' profiles in your own rules",
                           {"profiles nile.vedette", R"(profiles nile.vedette "Desert Column" sussex Quality=Veteran)",
                            "profiles nile.vedette --from profiles.csv"},
                           edit_profiles);
  profiles.add_option(
      "WORDS", given->words,
      "An army, and then one of its units if not all; and each HEADING=VALUE. No value takes a heading out");
  profiles.add_option("--notes", given->notes, "For its own side's eyes")->type_name("TEXT");
  profiles.add_option("--from", given->from, "A spreadsheet or a roster, whose units are matched by name")
      ->type_name("FILE");

  CLI::App& collection =
      add("collection", "Show or change the figures that you own for a side",
          {"collection nile.vedette british infantry=80/20 cavalry=12/12 artillery=8/4"}, edit_collection);
  collection.add_option("SIDE", given->side, "Its id or name")->required();
  collection.add_option("OWNED", given->words,
                        "Each is TYPE=FIGURES/UNIT, with the usual size of a unit. TYPE=0 takes one out");
  collection.add_flag("--none", given->none, "Forget what it had");

  CLI::App& rules = add("house-rules", "List, change or reset the house rules, in words",
                        {"house-rules nile.vedette hills", "house-rules nile.vedette --set campaign.counting.in=bases",
                         R"(house-rules nile.vedette --reset "Pace on a road")"},
                        edit_house_rules);
  rules.add_option("WORDS", given->words, "Only those that have these");
  rules.add_option("--set", given->settings, "By its key or its name")
      ->type_name("RULE=VALUE")
      ->allow_extra_args(false);
  rules.add_option("--reset", given->resets, "Back to its default")->type_name("RULE")->allow_extra_args(false);
  rules.add_flag("--changed", given->changed, "Only those that differ from their default");
}

}  // namespace vedette::cli
