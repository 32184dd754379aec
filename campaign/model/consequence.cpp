#include "campaign/model/consequence.hpp"

#include "base/text/decode.hpp"

namespace vedette {

std::optional<Consequent> consequent_of(What what, const Facts& facts) {
  const auto of_the_army = [&](Consequence kind) { return Consequent{kind, fact_in(facts, "army")->id}; };
  switch (what) {
    case What::disbanded:
      return fact_in(facts, "how")->is(What::cornered) ? std::optional(of_the_army(Consequence::retreat))
                                                       : std::nullopt;
    case What::falls_back:
    case What::draws_off:
    case What::patrols_on:
    case What::stands_its_ground:
    case What::goes_back:
    case What::shuts_itself_in: return of_the_army(Consequence::retreat);
    case What::taken: return Consequent{Consequence::region};
    case What::stability_rises:
    case What::stability_falls: return Consequent{Consequence::stability};
    case What::succeeded:
      if (fact_in(facts, "end")->is(What::struck))
        return Consequent{Consequence::fate, fact_in(facts, "commander")->text};
      return Consequent{Consequence::command};
    case What::reviewed:
    case What::review_ends: return Consequent{Consequence::command};
    case What::leader_struck: return Consequent{Consequence::fate, fact_in(facts, "leader")->text};
    case What::assisted: return Consequent{Consequence::draft};
    case What::deserters: return Consequent{Consequence::deserters};
    case What::recruits: return Consequent{Consequence::recruits};
    case What::shaken: return of_the_army(Consequence::shaken);
    case What::mentioned: return Consequent{Consequence::honours};
    default: return std::nullopt;
  }
}

std::optional<std::string> ruling_on(const Battle& battle, const Consequent& consequent) {
  const auto& rulings = battle.result.value().consequences;
  const auto found = rulings.find(consequent.key());
  return found != rulings.end() ? std::optional(found->second) : std::nullopt;
}

int as_ruled(const Battle& battle, const Consequent& consequent, int by_the_rules) {
  const auto ruling = ruling_on(battle, consequent);
  return ruling && by_the_rules > 0 ? parse_whole(*ruling).value_or(0) : by_the_rules;
}

}  // namespace vedette
