#include "campaign/model/player.hpp"

namespace vedette {

Actor person_called(const std::vector<Player>& players, const std::vector<Named>& sides, std::string_view text) {
  const auto seated = filtered(players, std::mem_fn(&Player::is_seated));
  const std::string typed = folded(text);
  for (const Player& each : seated) {
    if (typed == folded(each.name) || typed == folded(each.full_name())) return each.actor();
  }
  if (is_known(text, sides)) return {{match_name(text, sides, "side")}};
  for (const Player& each : seated) {
    if (typed == folded(each.id.text) || (!each.title.empty() && typed == folded(each.title))) return each.actor();
  }
  if (!sides.empty() && (typed == "umpire" || typed == "the-umpire")) return Actor::umpire();
  std::vector<std::string> names = mapped(seated, &Player::name);
  for (const Named& side : sides) names.push_back(side.name);
  const auto titles = mapped(seated, &Player::title);
  if (const std::string* title = nearest_name(text, titles);
      title != nullptr && !title->empty() && nearest_name(text, names) == nullptr)
    names = {*title};
  if (seated.empty()) match_name(text, sides, "side");
  refuse("there is no player{} \"{}\"{}", sides.empty() ? "" : " or side", text, suggestion(text, names));
}

}  // namespace vedette
