// The commands under `vedette edit`.
#include "base/text/decode.hpp"
#include "saves/imports.hpp"
#include "ui/cli/program.hpp"
#include "ui/reports/club_report.hpp"
#include "ui/reports/house_rules.hpp"
#include "ui/reports/import_report.hpp"

namespace vedette::cli {
namespace {

struct EditArguments {
  std::string subject;
  std::vector<std::string> words;
  std::string first;
  std::string second;
  ArmyListChoices list;
  std::vector<std::string> hearers;
  std::string saying;

  Subject subject_meant() const { return parse_word<Subject>(subject, "such thing as a"); }
  // The words are names or points, and then KEY=VALUE.
  std::vector<std::string> names() const { return names_among(words); }
  Values values() const { return values_among(words); }
};

// As the map's theatre file would write it.
Point point_typed(const Catalogue& things, const std::string& text) {
  const auto parts = mapped(split(text, ","), [](const std::string& part) { return parse_number(trimmed(part)); });
  if (parts.size() != 2 || !parts[0] || !parts[1])
    return things.view().map->region(things.view().map->region_named(text)).at;
  const auto& projection = things.view().map->survey().projection;
  return projection ? projection->to_km({*parts[0], *parts[1]}) : Point{*parts[0], *parts[1]};
}

Points points_typed(const Catalogue& things, const EditArguments& given) {
  return mapped(given.names(), [&](const std::string& text) { return point_typed(things, text); });
}

void submit_edit(Seat& seat, const Edit& edit, const EditArguments& given) {
  std::vector<Command> commands{as_command(edit)};
  for (const std::string& who : given.hearers)
    commands.emplace_back(Tell{hearer_named(seat.view(), who), given.saying});
  const bool adds_several = std::holds_alternative<AddUnits>(edit.what);
  commands.size() > 1 ? seat.submit_all(commands) : seat.submit(commands.front());
  const Reply reply = seat.reply();
  const auto made = adds_several ? std::nullopt : reply.made;
  const std::string id = !made || made->subject == Subject::border ? "" : (made->part.empty() ? made->id : made->part);
  std::cout << (reply.changed ? sentence(seat.next_undo().value()) : "That is how it is already.")
            << (id.empty() ? "" : " Its id is " + id + ".") << '\n';
}

Listing listing_for(const Catalogue& things, const EditArguments& given) {
  const auto subject = given.subject_meant();
  const auto names = given.names();
  if (count_of(names) >= names_needed(subject)) {
    const Thing thing = things.named(subject, names);
    auto properties = things.properties(thing);
    for (const HouseRule& rule :
         subject == Subject::rules ? house_rules_in(*things.view().rules) : std::vector<HouseRule>{}) {
      if (rule.file == thing.id) find_by(properties, &Property::key, rule.key)->label = rule.name;
    }
    return {things.name(thing), {"Key", "Value", "Meaning"}, mapped(properties, [](const Property& each) {
              return Listing::Row{{each.key, each.value, each.label}};
            })};
  }
  const bool is_a_part = whole_of(subject).has_value();
  const std::string owner = is_a_part ? things.named(*whole_of(subject), names).id : "";
  const auto row = [&](const Thing& thing) {
    return Listing::Row{{is_a_part ? thing.part : trimmed(thing.id + " " + thing.part), things.name(thing)}};
  };
  return {titled(word(subject)), {"Id", "Name"}, mapped(things.all(subject, owner), row), "There are none."};
}

Edit addition(const Catalogue& things, const EditArguments& given) {
  const auto kind = find_word<Kind>(given.subject);
  if (kind == Kind::river || kind == Kind::road || kind == Kind::railroad)
    return {DrawRoute{*kind, points_typed(things, given), given.values()}};
  const auto subject = given.subject_meant();
  const auto names = given.names();
  switch (subject) {
    case Subject::sea: return {DrawSea{points_typed(things, given), given.values()}};
    case Subject::region:
    case Subject::label: {
      const Points points = points_typed(things, given);
      if (points.empty()) throw CLI::ValidationError("say where it goes, as X,Y");
      if (subject == Subject::label) return {AddLabel{points.front(), given.values()}};
      return points.size() == 1 ? Edit{AddRegion{points.front(), 0, given.values()}}
                                : Edit{DrawRegion{points, given.values()}};
    }
    case Subject::border: return {AddThing{things.named(subject, names), given.values()}};
    case Subject::landmark:
    case Subject::objective:
    case Subject::unit: return {AddThing{{subject, things.named(*whole_of(subject), names).id}, given.values()}};
    case Subject::route: throw CLI::ValidationError("add a river, a road or a railroad");
    default: break;
  }
  Values values = given.values();
  if (!names.empty()) values.emplace_back("name", joined(names, " "));
  return {AddThing{{subject}, values}};
}

// Several regions may be named, to paint them all.
Edit setting(const Catalogue& things, const EditArguments& given) {
  const auto subject = given.subject_meant();
  if (given.values().empty()) throw CLI::ValidationError("say what to set, as KEY=VALUE");
  if (subject != Subject::region) return {SetProperties{{things.named(subject, given.names())}, given.values()}};
  const auto region = [&](const std::string& name) { return things.named(subject, {name}); };
  return {SetProperties{mapped(given.names(), region), given.values()}};
}

class EditCommands {
 public:
  explicit EditCommands(CLI::App& edit) : commands_(edit) {}

  void add_all() {
    add_for_things();
    add_for_the_land();
    add_for_files();
  }

 private:
  using Making = std::function<Edit(const Catalogue&, const EditArguments&)>;

  CLI::App& add(const std::string& name, const std::string& purpose, std::vector<std::string> examples,
                const Making& make) {
    for (std::string& example : examples) example = fmt::format("edit {} vale.vedette {}", name, example);
    CLI::App& command = commands_.add(name, purpose, examples, [given = given_, make](Seat& seat) {
      submit_edit(seat, make(seat.catalogue(), *given), *given);
    });
    CLI::Option* words = command.add_option("--saying", given_->saying, "In what words")->type_name("TEXT");
    words->needs(command.add_option("--tell", given_->hearers, "A player or a side who hears of it, or everyone")
                     ->type_name("WHO")
                     ->allow_extra_args(false)
                     ->needs(words));
    return command;
  }

  void takes_a_thing(CLI::App& command, const std::string& words) {
    command.add_option("WHAT", given_->subject, listed(all_words<Subject>(), "or"))->required();
    command.add_option("WORDS", given_->words, words);
  }

  void add_for_things() {
    takes_a_thing(
        commands_.add_listing("show", "List the things of one sort, or what can be set on one of them",
                              {"edit show vale.vedette region", "edit show vale.vedette unit column rifles"},
                              [given = given_](const Seat& seat) { return listing_for(seat.catalogue(), *given); }),
        "Its name; for a landmark, a unit or an objective, its owner's first; for a border, both regions");
    takes_a_thing(add("set", "Change something",
                      {"region vale head hills=high home=clans", "rules campaign march.road=2"}, setting),
                  "Its name, as for show, and then each KEY=VALUE");
    takes_a_thing(
        add("add", "Add something. A route is added as a river, a road or a railroad",
            {"region 40,15 name=Ford", "road port vale", "landmark vale name=Beacon kind=hill lies=west size=12",
             "army \"River Column\" side=crown", "unit \"River Column\" name=Rifles figures=20 points=2"},
            addition),
        "Its name, its owner or its points, each X,Y or a region; and then each KEY=VALUE");
    takes_a_thing(add("remove", "Remove something", {"region sands", "border vale head"},
                      [](const Catalogue& things, const EditArguments& given) {
                        return Edit{RemoveThing{things.named(given.subject_meant(), given.words)}};
                      }),
                  "Its name, as for show");
    commands_.add_listing(
        "problems", "List what would spoil the campaign", {"edit problems vale.vedette"}, [](const Seat& seat) {
          const auto row = [](const Problem& each) { return Listing::Row{{each.text}}; };
          return Listing{"Problems", {"Problem"}, mapped(seat.catalogue().problems(), row), "There are none."};
        });
  }

  void takes_two(CLI::App& command, const char* first, const char* second, const char* meaning) {
    command.add_option(first, given_->first)->required();
    command.add_option(second, given_->second, meaning)->required();
  }

  void add_for_the_land() {
    takes_two(
        add("move", "Move a region's chief place, or the whole region", {"vale 42,18"},
            [](const Catalogue& things, const EditArguments& given) {
              return Edit{MoveRegion{things.view().map->region_named(given.first), point_typed(things, given.second)}};
            }),
        "REGION", "POINT", "X,Y");
    takes_two(add("merge", "Make one region of two", {"vale head"},
                  [](const Catalogue& things, const EditArguments& given) {
                    return Edit{MergeRegions{things.view().map->region_named(given.first),
                                             things.view().map->region_named(given.second)}};
                  }),
              "REGION", "JOINING", "The region that becomes part of it");
    for (const bool gains : {true, false}) {
      CLI::App& command =
          add(gains ? "extend" : "cut",
              gains ? "Give a region the ground within an outline" : "Cut the ground within an outline out of a region",
              {"vale 30,0 50,0 50,20"}, [gains](const Catalogue& things, const EditArguments& given) {
                return Edit{
                    ReshapeRegion{things.view().map->region_named(given.first), points_typed(things, given), gains}};
              });
      command.add_option("REGION", given_->first)->required();
      command.add_option("POINTS", given_->words, "Each is X,Y")->required();
    }
    CLI::App& scale = add("scale", "Scale the whole map, so that two points are so far apart", {"120 port vale"},
                          [](const Catalogue& things, const EditArguments& given) {
                            const Points ends = points_typed(things, given);
                            const auto km = parse_number(given.first);
                            if (!km || ends.size() != 2)
                              throw CLI::ValidationError("give the kilometres, and then two points");
                            return Edit{SetScale{ends[0], ends[1], *km}};
                          });
    scale.add_option("KM", given_->first)->required();
    scale.add_option("POINTS", given_->words, "Two, each X,Y or a region")->required();
  }

  void add_for_files() {
    add("scan", "Lay a scanned map under the regions", {"sketch.jpg"},
        [](const Catalogue& /*unused*/, const EditArguments& given) {
          return Edit{LayScan{given.first, read_file(path_from(given.first))}};
        })
        .add_option("PICTURE", given_->first, "A PNG or a JPEG")
        ->required();
    CLI::App& units = add("units", "Add the units of a roster to an army", {"\"River Column\" column.csv"},
                          [](const Catalogue& things, const EditArguments& given) {
                            const ArmyId army{things.named(Subject::army, {given.first}).id};
                            const auto roster =
                                load_army(source_at(path_from(given.second)), *things.view().rules, given.list);
                            std::cout << plain_text({}, import_report(roster.notes));
                            return Edit{AddUnits{army, roster.units}};
                          });
    takes_two(units, "ARMY", "ROSTER", "CSV, .xlsx, .ods, .ros, .rosz or .json");
    add_army_list_options(units, given_->list);
  }

  FileCommands commands_;
  std::shared_ptr<EditArguments> given_ = std::make_shared<EditArguments>();
};

}  // namespace

void add_edit_commands(CLI::App& program) {
  CLI::App& edit =
      add_command(program, "edit", "Change the map, the sides, the armies, the calendar or the house rules",
                  {"edit show vale.vedette region vale", "edit set vale.vedette region vale fort=true"});
  EditCommands(*edit.require_subcommand(1)).add_all();
}

}  // namespace vedette::cli
