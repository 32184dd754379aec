#include "saves/theatre.hpp"

#include "campaign/authoring/fantasy/fantasy.hpp"
#include "campaign/knowledge/secrets.hpp"
#include "campaign/play/apply.hpp"
#include "campaign/rules/contact/encounters.hpp"
#include "campaign/story/telling.hpp"
#include "saves/campaign_file.hpp"
#include "saves/imports.hpp"

namespace vedette {

Theatre Theatre::blank(Seed seed, const std::optional<Grid>& grid) {
  Theatre theatre(new_world(seed));
  if (grid) lay_grid(theatre.world_, *grid);
  return theatre;
}

Theatre Theatre::generated(const WorldWishes& wishes) {
  World world = generate_world(wishes, read_yaml(data_folder() / "generator.yaml"), load_rules());
  return Theatre(wishes.fantasy ? as_fantasy(std::move(world), fantasy_recipe(), nullptr) : std::move(world));
}

Theatre Theatre::imported(const std::vector<Path>& files, Seed seed, bool plain) {
  ImportedMap map = load_map_files(files, seed, plain);
  return Theatre(std::move(map.world), std::move(map.notes));
}

Theatre Theatre::single_battle(const Encounter& encounter, std::shared_ptr<const Rulebook> rules,
                               const std::string& name, const std::optional<std::vector<GivenRoll>>& rolls) {
  Theatre theatre(one_off_world(encounter, std::move(rules), name));
  if (rolls) theatre.submit(SetUp{.battle = theatre.battle().id, .given = *rolls, .finish = true});
  return theatre;
}

Battle Theatre::battle_in_sight() const {
  const auto& field = battle().field;
  return table_as_seen_by(battle(), field && field->solo ? viewer_for(field->solo->player()) : Viewer::umpire);
}

void Theatre::give_to(const std::set<SideId>& people) {
  for (Side& side : world_.sides) side.automatic = !people.contains(side.id) || side.wild;
}

void Theatre::hand_out(const std::vector<ChangePlayer>& players, bool by_post) {
  for (const ChangePlayer& player : players) submit(player);
  for (Side& side : world_.sides) side.automatic = senior_player(world_.players, side.id) == nullptr;
  world_.settings.by_post = by_post;
}

void Theatre::submit(const Command& command) { world_ = vedette::apply(world_, Actor::umpire(), command).world; }

void Theatre::start_campaign(const Path& path) const {
  Change opening{world_};
  open_the_story(opening);
  CampaignFile::create(path, opening.world, opening.journal);
}

}  // namespace vedette
