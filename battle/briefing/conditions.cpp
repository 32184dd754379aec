#include "battle/briefing/conditions.hpp"

#include "base/text/prose.hpp"
#include "battle/briefing/rulings.hpp"
#include "battle/ground/kept.hpp"

namespace vedette {
namespace {

const glory::Region& glory_region(const Setup& setup) { return setup.rules.glory->regions.at(setup.encounter.region); }

std::vector<std::string> column_name(const Setup& setup) {
  return {word(setup.encounter.region), glory_region(setup).name};
}

bool is_a_campaign_of_elements(const Setup& setup) {
  return setup.encounter.site && setup.field.scoring == Scoring::elements;
}

// Armies of elements fight in no country of GLORY's, so its column goes unnamed.
void brief_from_column(Setup& setup, BriefingLine line) {
  if (is_a_campaign_of_elements(setup) && !line.source.names.empty())
    line.source = {.basis = line.roll.empty() ? Basis::map : Basis::rolled, .thrown = line.source.thrown};
  setup.brief(std::move(line));
}

std::vector<Geography> geographies_allowed(const Setup& setup) {
  using enum Geography;
  if (!setup.encounter.site && setup.follows_the_country() && setup.landscape().arid)
    return {flat, rolling_hills, light_woods, mixed, rough, desert};
  if (!setup.encounter.site || !setup.field.briefing.terrain) return {};
  const GeneralTerrain terrain = *setup.field.briefing.terrain;
  for (const GeographyFilter& row : setup.rules.briefing.geography_filters) {
    const Ground ground = setup.encounter.site->ground;
    if (row.ground.value_or(ground) == ground && row.hills.value_or(terrain.hills) == terrain.hills &&
        row.woods.value_or(terrain.woods) == terrain.woods) {
      return row.allowed;
    }
  }
  return {};
}

void brief_geography(Setup& setup) {
  BriefingLine line{Topic::geography};
  const auto& column = glory_region(setup).geography;
  const auto allowed = geographies_allowed(setup);
  const auto stands = [&](int face) { return allowed.empty() || has(allowed, column.at(face)); };
  Geography geography{};
  if (const std::string* ruled = setup.ruling(line)) {
    geography = parse_word<Geography>(*ruled, "geography");
    line.source = {Basis::umpire};
  } else if (std::ranges::none_of(column, [&](const auto& row) { return stands(row.first); })) {
    geography = allowed.front();
    line.source = {.basis = Basis::unsuited_column, .names = column_name(setup)};
  } else if (on_kept_ground(setup.field)) {
    const auto rows = filtered(mapped(column, [](const auto& row) { return row.first; }), stands);
    geography = geography_shown(setup, mapped(rows, [&](int face) { return column.at(face); }));
    line.source = {Basis::kept_ground};
  } else {
    line.roll = "geography";
    geography = column.at(setup.dice.roll_until(Setup::ask(line.roll, glory::native, "Geography"), d10, stands));
    setup.dice.note(word(geography));
    line.source = setup.rolled(Basis::column, column_name(setup));
  }
  line.choice = word(geography);
  setup.field.briefing.geography = geography;
  brief_from_column(setup, line);
}

void brief_weather(Setup& setup) {
  BriefingLine line{Topic::weather};
  const glory::Rules& rules = *setup.rules.glory;
  Weather weather{};
  if (const std::string* ruled = setup.ruling(line)) {
    weather = parse_word<Weather>(*ruled, "weather");
    line.source = {Basis::umpire};
  } else {
    line.roll = "weather";
    weather = glory_region(setup).weather.at(setup.dice.roll(Setup::ask(line.roll, glory::native, "Weather"), d10));
    setup.dice.note(word(weather));
    line.source = setup.rolled(Basis::column, column_name(setup));
    const bool seasonal =
        setup.encounter.site ? rules.seasonal_weather_in_campaigns : rules.seasonal_weather_in_one_offs;
    const auto instead = rules.weather.at(weather).out_of_season;
    const bool never_snows = setup.follows_the_country() && !setup.landscape().in_snow.empty();
    if (instead && (never_snows || (seasonal && setup.encounter.season != Season::winter))) {
      line.source.basis = Basis::out_of_season;
      line.source.names.push_back(word(weather));
      weather = *instead;
    }
  }
  // GLORY's snow in India is that of the hills.
  if (const std::string colder = setup.landscape().in_snow;
      !colder.empty() && !setup.follows_the_country() && rules.weather.at(weather).out_of_season)
    setup.field.landscape = setup.rules.landscapes->of(colder).id;
  line.choice = word(weather);
  setup.field.briefing.weather = weather;
  brief_from_column(setup, line);
}

void brief_odds(Setup& setup) {
  BriefingLine line{Topic::odds};
  PerSide<Force>& forces = setup.field.forces;
  const auto rows = mapped(setup.rules.glory->force_ratio, [](const auto& row) { return row.second; });
  const std::string* ruled = setup.ruling(line);
  const auto chosen = std::ranges::find(rows, ruled != nullptr ? *ruled : "", ratio_text);
  Ratio ratio;
  if (chosen != rows.end()) {
    ratio = *chosen;
    line.source = {Basis::umpire};
  } else if (setup.encounter.site) {
    const double real = forces.second.as_known().worth() / forces.first.as_known().worth();
    ratio =
        std::ranges::min(rows, {}, [&](Ratio row) { return std::abs(std::log(1.0 * row.second / row.first / real)); });
    line.source = {Basis::points};
  } else {
    line.roll = "force-ratio";
    const bool no_natives = forces[glory::colonial].european && forces[glory::native].european;
    const int face = setup.dice.roll_until(Setup::ask(line.roll, glory::native, "Force ratio"), d10,
                                           [&](int rolled) { return rolled != 0 || !no_natives; });
    ratio = setup.rules.glory->force_ratio.at(face);
    setup.dice.note(ratio_text(ratio));
    line.source = setup.rolled(Basis::ratio_table);
  }
  if (!setup.encounter.site)
    forces[glory::native] = sized_by_ratio(forces[glory::native], forces[glory::colonial], ratio);
  line.choice = ratio_text(ratio);
  line.numbers = {forces.first.as_known().worth(), forces.second.as_known().worth()};
  setup.field.briefing.ratio = ratio;
  if (!is_a_campaign_of_elements(setup)) setup.brief(line);
}

}  // namespace

void brief_general_terrain(Setup& setup) {
  if (setup.has_briefed(Topic::terrain)) return;
  BriefingLine line{Topic::terrain};
  Site site = setup.encounter.site.value_or(Site{});
  if (!setup.encounter.site && setup.follows_the_country() && setup.landscape().passes) site.hills = Hills::high;
  const std::string* ruled = setup.ruling(line);
  const bool mapped_out = site.hills && site.woods;
  std::optional<GeneralTerrain> terrain;
  int rivers = 0;
  // With no map the chart is rolled even under the umpire's choice, as it also says whether there is a river.
  if (!setup.encounter.site || (!mapped_out && ruled == nullptr)) {
    line.roll = "general-terrain";
    while (!terrain) {
      terrain = setup.rules.briefing.chart.at(setup.dice.roll({line.roll, the_umpire, "General terrain"}, two_d6));
      if (!terrain && !setup.encounter.site) ++rivers;
      const bool counts = !setup.encounter.site && rivers <= 2;
      setup.dice.note(terrain       ? terrain->text()
                      : !counts     ? "rolled again"
                      : rivers == 1 ? "a river"
                                    : "the river branches");
    }
    line.source = setup.rolled(Basis::chart);
  }
  if (ruled != nullptr) {
    terrain = terrain_named(*ruled);
    line.source = {Basis::umpire};
    line.roll.clear();
  } else if (site.hills || site.woods) {
    terrain = GeneralTerrain{site.hills ? *site.hills : terrain->hills, site.woods ? *site.woods : terrain->woods};
    line.source.basis = mapped_out ? Basis::map : Basis::map_and_chart;
  }
  line.choice = terrain->id();
  setup.field.briefing.terrain = terrain;
  setup.field.briefing.rivers = std::min(rivers, 2);
  line.numbers = {setup.encounter.mountains ? 1.0 : 0.0};
  setup.brief(line);
}

void brief_conditions(Setup& setup) {
  if (!setup.has_briefed(Topic::odds)) brief_odds(setup);
  if (!setup.has_briefed(Topic::geography)) brief_geography(setup);
  if (!setup.has_briefed(Topic::weather)) brief_weather(setup);
}

std::vector<std::string> weather_effects(const glory::WeatherRule& rule) {
  if (!rule.wording.empty()) return {sentence(rule.wording)};
  std::vector<std::string> effects;
  if (rule.speed < 1)
    effects.push_back(rule.speed == 0.5 ? "Move at half speed."
                                        : fmt::format("Move at {}% speed.", figure(rule.speed * 100)));
  if (rule.movement_penalty > 0)
    effects.push_back(fmt::format("Moves lose {}, but keep at least 1.", counted(rule.movement_penalty, "MP")));
  if (rule.visibility > 0) effects.push_back(fmt::format("Sight is {} yards.", rule.visibility));
  if (rule.freezes) effects.emplace_back("All water and swamp is frozen, and can be crossed.");
  if (rule.floods) effects.emplace_back("Rivers, streams and fords cannot be crossed; bridges and ferries can.");
  return effects;
}

Force sized_by_ratio(Force native, const Force& colonial, Ratio ratio) {
  const double wanted =
      std::max(1.0, std::floor((colonial.worth() * ratio[glory::native] / ratio[glory::colonial]) + 0.5));
  const double scale = wanted / native.worth();
  for (Troops& unit : native.units) unit.figures = static_cast<int>(unit.figures * scale);
  // The cheapest figures make up what rounding down has lost.
  Troops& cheapest = *std::ranges::min_element(native.units, {}, &Troops::points);
  cheapest.figures += static_cast<int>(std::floor(((wanted - native.worth()) / cheapest.points) + 0.5));
  if (native.figures() == 0) cheapest.figures = 1;
  std::erase_if(native.units, [](const Troops& unit) { return unit.figures == 0; });
  return native;
}

}  // namespace vedette
