#include "campaign/model/clause.hpp"

#include "base/text/decode.hpp"
#include "campaign/model/side.hpp"
#include "campaign/model/tour.hpp"

namespace vedette {
namespace {

using Vocabulary = std::map<Keyword, KeywordTerms>;
using ParameterSort = Parameter::Sort;

Parameter needed(const char* key, ParameterSort sort = ParameterSort::number) { return {key, sort, true}; }
Parameter if_wanted(const char* key, ParameterSort sort = ParameterSort::number) { return {key, sort}; }
Parameter a_word(const char* key, std::vector<std::string> words, bool is_needed = true) {
  return {key, ParameterSort::word, is_needed, std::move(words)};
}
Parameter its_region() { return if_wanted("region", ParameterSort::region); }
Parameter its_army() { return if_wanted("army", ParameterSort::army); }
Parameter its_side() { return if_wanted("side", ParameterSort::side); }
Parameter other_side() { return if_wanted("with", ParameterSort::side); }

// What each number belongs to.
Vocabulary changeable_numbers() {
  using enum Keyword;
  const KeywordTerms of_a_tour{{}, {CastRole::tour}};
  return {{stability, {{its_region()}}},
          {provisions, {{its_region()}}},
          {treasury, {{its_side()}}},
          {counter, {{needed("name", ParameterSort::counter)}}},
          {regard, {{other_side()}, {CastRole::side}}},
          {leadership, {{its_army()}}},
          {goodwill, {{}, {CastRole::village}}},
          {spirits, of_a_tour},
          {purse, of_a_tour},
          {intelligence, of_a_tour},
          {walls, of_a_tour},
          {merit, of_a_tour},
          {grudge, of_a_tour},
          {enemy_men, of_a_tour}};
}

// A counter's name comes first, so that {counter: grudge} tests it, or adds one to it.
void put_before(KeywordTerms& terms, Keyword keyword, const std::vector<Parameter>& parameters) {
  terms.parameters.insert(terms.parameters.begin() + (keyword == Keyword::counter ? 1 : 0), parameters.begin(),
                          parameters.end());
}

std::vector<std::string> words_and(std::vector<std::string> words, const std::vector<std::string>& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Vocabulary all_conditions() {
  using enum Keyword;
  Vocabulary all = changeable_numbers();
  all.insert({{turn, {}},
              {game_turn, {}},
              {figures, {{its_army()}}},
              {wounded, {{its_army()}}},
              {regions, {{its_side()}}},
              {victories, {{its_side()}}},
              {defeats, {{its_side()}}},
              {prisoners, {{its_side()}}},
              {captives, {{its_side()}}},
              {tour_month, {{}, {CastRole::tour}}},
              {tours_served, {{}, {CastRole::tour}}},
              {prowess, {{}, {CastRole::hero, CastRole::site}}}});
  for (auto& [keyword, terms] : all) put_before(terms, keyword, {if_wanted("at_least"), if_wanted("at_most")});
  const auto arms = words_and(all_words<UnitType>(), filtered(all_words<Element>(), [](const std::string& each) {
                                return each != word(Element::artillery);
                              }));
  all.insert(
      {{holds, {{its_region(), its_side()}}},
       {region_is, {{a_word("is", all_words<RegionTrait>()), its_region()}}},
       {army_is,
        {{a_word("is", {"marching", "cut-off", "shut-in", "shaken", "at-home", "near-the-enemy", "under-strength"}),
          its_army()}}},
       {army_at, {{needed("region", ParameterSort::region), its_army()}}},
       {army_has, {{a_word("troops", arms), its_army()}}},
       {in_the_field, {{needed("army", ParameterSort::army)}}},
       {after, {{needed("date", ParameterSort::date)}}},
       {before, {{needed("date", ParameterSort::date)}}},
       {season, {{a_word("is", all_words<Season>())}}},
       {landscape, {{needed("is", ParameterSort::text), its_region()}}},
       {happened, {{needed("event", ParameterSort::event)}}},
       {side_is, {{a_word("is", {"behind", "colonial", "minor", "a-vassal", "an-oathbreaker"}), its_side()}}},
       {side_has, {{a_word("a", {"hero", "magician", "quest", "site"}), its_side()}}},
       {stands_at, {{a_word("relation", all_words<Relation>()), other_side()}, {CastRole::side}}},
       {unit_is, {{a_word("is", {"foot", "mounted", "guns", "elements"})}, {CastRole::unit}}},
       {has_gain, {{needed("name", ParameterSort::text)}, {CastRole::army}}},
       {man_is, {{a_word("is", {"an-officer", "an-nco", "in-the-ranks", "a-veteran"})}, {CastRole::man}}},
       {has_trait, {{needed("name", ParameterSort::text)}, {CastRole::man}}},
       {chief_is, {{a_word("is", words_and(all_words<ChiefsFate>(), all_words<Character>()))}, {CastRole::tour}}},
       {site_is, {{a_word("is", all_words<SiteKind>())}, {CastRole::site}}},
       {captive_is, {{a_word("is", {"a-leader", "of-the-garrison"})}, {CastRole::captive}}},
       {troops_are,
        {{a_word("is", {"foot", "mounted", "guns", "elements", "hit", "in-cover", "under-fire"})}, {CastRole::troops}}},
       {group_is,
        {{a_word("is", {"a-blind", "foot", "mounted", "guns", "hit", "in-cover", "near", "shooting", "hand-to-hand",
                        "with-the-commander"})},
         {CastRole::group}}},
       {piece_is, {{a_word("is", {"high", "built", "wet", "overgrown"})}, {CastRole::piece}}},
       {enemy_has, {{a_word("is", {"blinds", "an-open-flank"})}, {CastRole::side}}},
       {weather, {{a_word("is", all_words<Weather>())}, {CastRole::side}}}});
  return all;
}

Vocabulary effects_on_the_war() {
  using enum Keyword;
  constexpr auto text = ParameterSort::text;
  return {
      {then, {{needed("event", ParameterSort::event), if_wanted("days"), if_wanted("chance")}}},
      {lose,
       {{if_wanted("figures"), if_wanted("percent"), a_word("as", {"killed", "wounded", "missing", "departed"}, false),
         its_army()}}},
      {gain, {{if_wanted("figures"), if_wanted("percent"), its_army()}}},
      {heal, {{needed("percent"), its_army()}}},
      {raise,
       {{if_wanted("name", text), a_word("type", all_words<UnitType>(), false),
         a_word("element", all_words<Element>(), false), if_wanted("figures"), if_wanted("points"), its_region(),
         its_side()}}},
      {order,
       {{a_word("to", {"hold", "march", "scout", "raid", "fortify", "besiege", "storm", "garrison", "sally", "ambush"}),
         if_wanted("place", ParameterSort::region), its_army()}}},
      {delay, {{needed("days"), its_army()}}},
      {shake, {{needed("days"), its_army()}}},
      {arrives, {{needed("days"), needed("army", ParameterSort::army)}}},
      {fortifications, {{needed("by"), its_army()}}},
      {experience, {{needed("by"), its_army()}}},
      {boon,
       {{needed("name", text), if_wanted("text", text), if_wanted("percent"), if_wanted("days"),
         a_word("for", {"army", "unit", "leader"}, false), its_army()}}},
      {reveal, {{needed("borders"), its_region()}, {CastRole::side}}},
      {tempest, {{needed("days"), if_wanted("percent"), its_region()}, {CastRole::side}}},
      {hand_over, {{its_region(), its_side()}}},
      {build, {{a_word("a", {"fort", "depot", "road"}), its_region()}}},
      {battle,
       {{if_wanted("situation", ParameterSort::situation), if_wanted("against", ParameterSort::army), its_army()}}},
      {relation, {{a_word("to", all_words<Relation>()), if_wanted("days"), other_side()}, {CastRole::side}}},
      {free, {{a_word("by", {"ransom", "escape", "rescue", "exchange"})}, {CastRole::captive}}}};
}

Vocabulary all_effects() {
  using enum Keyword;
  constexpr auto text = ParameterSort::text;
  const std::vector<std::string> parties{"garrison", "enemy"};
  Vocabulary all = changeable_numbers();
  for (auto& [keyword, terms] : all) put_before(terms, keyword, {if_wanted("by"), if_wanted("to")});
  all.merge(effects_on_the_war());
  all.insert(
      {{action,
        {{needed("name", text), needed("situation", ParameterSort::situation), a_word("attacker", parties),
          a_word("about", parties, false), a_word("needs", {"farm", "village", "camp", "road"}, false),
          if_wanted("detachment"), a_word("chief", {"present"}, false)},
         {CastRole::tour}}},
       {patrol, {{a_word("where", {"there", "everywhere"})}, {CastRole::village}}},
       {remember, {{needed("text", text)}, {CastRole::village}}},
       {trait, {{needed("name", text)}, {CastRole::man}}},
       {man,
        {{a_word("is", {"killed", "wounded", "captured", "missing", "departed", "mentioned", "reduced"})},
         {CastRole::man}}},
       {chief, {{a_word("is", all_words<ChiefsFate>())}, {CastRole::tour}}},
       {aim, {{needed("text", text), needed("event", ParameterSort::event), needed("marks")}, {CastRole::tour}}},
       {hero, {{a_word("calling", {"hero", "magician"}), if_wanted("leadership"), its_army()}}},
       {site,
        {{needed("name", text), a_word("kind", all_words<SiteKind>()), if_wanted("guardians", text),
          a_word("element", all_words<Element>(), false), if_wanted("danger"), if_wanted("treasure"),
          if_wanted("relic", text), if_wanted("gift", text), its_region()}}},
       {quest, {{a_word("is", {"begun", "achieved", "fatal"})}, {CastRole::hero, CastRole::site}}},
       {monsters, {{needed("points"), needed("days")}, {CastRole::side, CastRole::site}}},
       {group,
        {{a_word("will", {"rush", "stand", "take-cover", "fall-back", "flee", "show-itself"})}, {CastRole::group}}},
       {alarm, {{a_word("on", {"flank"})}, {CastRole::side}}}});
  return all;
}

}  // namespace

const KeywordTerms* terms_of(Keyword keyword, Use use) {
  static const Vocabulary conditions = all_conditions();
  static const Vocabulary effects = all_effects();
  const Vocabulary& all = use == Use::condition ? conditions : effects;
  const auto found = all.find(keyword);
  return found != all.end() ? &found->second : nullptr;
}

std::vector<std::string> keywords_for(Use use) {
  return filtered(all_words<Keyword>(),
                  [use](const std::string& each) { return terms_of(stored_word<Keyword>(each), use) != nullptr; });
}

const std::string& Clause::text(const std::string& key) const {
  static const std::string none;
  const auto found = values.find(key);
  return found != values.end() ? found->second : none;
}

int Clause::number(const std::string& key, int otherwise) const {
  return gives(key) ? parse_whole(text(key)).value_or(otherwise) : otherwise;
}

std::set<CastRole> Clause::roles(Use use) const {
  const KeywordTerms* terms = terms_of(keyword, use);
  if (terms == nullptr) return {};
  std::set<CastRole> all(terms->roles.begin(), terms->roles.end());
  const std::map<std::string, CastRole> stand_ins{
      {"region", CastRole::region}, {"army", CastRole::army}, {"side", CastRole::side}, {"with", CastRole::enemy}};
  for (const Parameter& parameter : terms->parameters) {
    const std::string& value = text(parameter.key);
    if (value.empty() && stand_ins.contains(parameter.key)) all.insert(stand_ins.at(parameter.key));
    if (parameter.sort == ParameterSort::side && value == the_enemy) all.insert(CastRole::enemy);
    for (const std::string& gap : parameter.sort == ParameterSort::text ? gaps_in(value) : std::vector<std::string>{}) {
      if (const auto* known = find_by(cast_gaps(), &std::pair<std::string, CastRole>::first, gap))
        all.insert(known->second);
    }
  }
  const auto add_if = [&](bool so, CastRole role) {
    if (so) all.insert(role);
  };
  const std::string& counter = keyword == Keyword::counter ? text("name") : "";
  add_if(counter.starts_with("side."), CastRole::side);
  add_if(counter.starts_with("region."), CastRole::region);
  add_if(counter.starts_with("fort."), CastRole::tour);
  add_if(text("for") == "unit", CastRole::unit);
  add_if(text("for") == "leader", CastRole::leader);
  add_if(keyword == Keyword::raise && !gives("name"), CastRole::levy);
  add_if(keyword == Keyword::build && text("a") == "road", CastRole::road);
  return all;
}

}  // namespace vedette
