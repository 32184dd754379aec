#include "ui/papers/solo_pages.hpp"

#include "ui/reports/reaction_card.hpp"
#include "ui/reports/solo_report.hpp"

namespace vedette {

void add_reaction_card(Typesetter& pages, const Battlefield& field, const BattleRules& rules) {
  const ReactionCard card = reaction_card(field, rules);
  pages.set_type(9.5);
  pages.add(card.heading);
  pages.add(card.before);
  pages.add(Block{card.reactions});
  pages.add(card.after);
}

Sheet reaction_card_sheet(const Battlefield& field, const BattleRules& rules, Paper paper) {
  const std::string title = reaction_card(field, rules).heading.title;
  Typesetter pages(paper, title);
  add_reaction_card(pages, field, rules);
  return pages.finish(title);
}

void add_key_to_the_blinds(Typesetter& pages, const Battlefield& field) {
  pages.set_type(11);
  pages.add(Heading{"The key to the blinds", "Keep this page covered, and uncover one line at a time"});
  pages.add_text(
      "Read a blind's line when it is spotted. Read any lines that have no marker at the start of turn 3, or when your "
      "troops first go into cover. Read the plan when the game is over.",
      pages.style().body);
  pages.add(Report{key_to_the_blinds(field), plan_section(field)});
}

}  // namespace vedette
