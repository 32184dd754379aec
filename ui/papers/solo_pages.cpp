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

void add_key_to_the_blinds(Typesetter& pages, const Battlefield& field, const BattleRules& rules) {
  pages.set_type(9);
  pages.add(Heading{field.solo->has_blinds ? "The key to the blinds" : "The key to the enemy's groups",
                    "Keep this page covered, and uncover one line at a time"});
  pages.add_text(
      "Read a group's line when it is spotted, a piece's when your troops first come within 1½ moves of it, and a "
      "turn's as "
      "that begins. Anybody in hiding attacks at once. Read the plan when the game is over.",
      pages.style().body);
  Section marked = key_to_the_blinds(field);
  std::erase_if(marked.lines, [](const Line& line) { return !parse_whole(line.label); });
  pages.add(Report{marked} + unmarked_parties(field, rules) + Report{plan_section(field)});
}

}  // namespace vedette
