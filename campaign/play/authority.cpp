#include "campaign/play/authority.hpp"

#include "base/text/articles.hpp"
#include "campaign/knowledge/heard.hpp"
#include "campaign/knowledge/secrets.hpp"
#include "campaign/knowledge/view.hpp"
#include "campaign/model/actor_words.hpp"
#include "campaign/rules/contact/preparation.hpp"
#include "campaign/rules/couriers/riding.hpp"

namespace vedette {
namespace {

// Each question gives its objection, or nothing.
class Authority {
 public:
  Authority(const World& world, const Actor& actor)
      : world_(world),
        actor_(actor),
        side_(world.side(actor.side)),
        player_(actor.player ? &world.player(actor.player) : nullptr) {
    if (player_ != nullptr && (!player_->is_seated() || player_->side != side_.id))
      refuse("there is no player \"{}\"", actor.player.text);
  }

  template <class Kind>
  std::string operator()(const Kind& command) const {
    constexpr GivenBy giver = Kind::terms.given_by;
    std::string objection;
    if constexpr (giver == GivenBy::umpire) objection = "only the umpire can do that";
    if constexpr (giver == GivenBy::its_army) objection = over(command.army);
    if constexpr (giver == GivenBy::its_side) objection = over(command.side);
    if constexpr (giver == GivenBy::its_garrison) objection = over_garrison(command);
    if constexpr (giver == GivenBy::its_table) objection = over(command.battle);
    return objection.empty() ? besides(command) : objection;
  }

 private:
  std::string over(const ArmyId& id) const {
    if (player_ != nullptr) return over_his_own(id);
    if (world_.armies.contains(id) && actor_.speaks_for(world_.army(id).side)) return {};
    return fmt::format("{} is not an army of {}", id.text, with_article(side_.name));
  }

  // By what he has heard, so that the answer tells him nothing.
  std::string over_his_own(const ArmyId& id) const {
    const Army* army = army_as_heard(world_, *player_, id);
    if (army == nullptr || army->side != side_.id || army->arrives)
      return fmt::format("{} is not an army of {}", id.text, with_article(side_.name));
    const Player* owner = player_of(world_.players, *army);
    return owner == player_
               ? ""
               : fmt::format("{} is commanded by {}, and not by {}", army->name, owner->name, player_->name);
  }

  // No rider could be there in time.
  std::string over_one_at_hand(const ArmyId& id) const {
    if (player_ == nullptr || !world_.settings.couriers) return {};
    const Army* with = headquarters_of(world_, *player_);
    const bool is_there = world_.armies.contains(id) && with != nullptr && world_.army(id).region == with->region;
    return is_there ? ""
                    : fmt::format("{} is not with {}, and no rider could be there in time", player_->name,
                                  army_as_heard(world_, *player_, id)->name);
  }

  std::string over(const SideId& id) const {
    return actor_.speaks_for(id)
               ? ""
               : fmt::format("{} cannot speak for {}", with_article(side_.name), with_article(world_.side(id).name));
  }

  std::string over(const BattleSummary& battle) const {
    if (may_attend(world_, battle, actor_)) return {};
    return fmt::format("{} no part in battle {}", actor_with_verb(world_, actor_, "has", "have"), number(battle.id));
  }
  std::string over(const std::shared_ptr<const Battle>& battle) const { return over(*battle); }
  // Everybody knows which battles are open, so any other is left for the rule to refuse.
  std::string over(BattleId id) const { return world_.battles.contains(id) ? over(world_.battles.at(id)) : ""; }

  bool serves(int id) const {
    const Tour* tour = find_by(world_.tours, &Tour::id, id);
    return tour != nullptr && actor_.speaks_for(tour->side);
  }
  std::string over_garrison(const NextTour& command) const {
    return serves(command.tour) ? "" : fmt::format("{} no tour {}", with_verb(side_.name, "has", "have"), command.tour);
  }
  std::string over_garrison(const SendDetachment& command) const {
    if (!world_.battles.contains(command.battle) || serves(world_.battles.at(command.battle).tour)) return {};
    return fmt::format("battle {} is not an incident of a garrison of {}", number(command.battle),
                       with_article(side_.name));
  }

  // What a few commands ask over and above their terms.
  static std::string besides(const auto& /*unused*/) { return {}; }
  std::string besides(const EditProfiles& command) const {
    const auto is_anothers = [&](const UnitProfile& unit) { return unit.army && !over(unit.army).empty(); };
    const UnitProfile* found = find_by(command.units, is_anothers, true);
    return found != nullptr ? over(found->army) : "";
  }

  // A side may hand in what the umpire has already ruled, but make no ruling of its own.
  static std::string over_rulings(const Result& given, const Result& known) {
    const bool rules = (given.declared && given.declared != known.declared) ||
                       (!given.consequences.empty() && given.consequences != known.consequences);
    return rules ? "only the umpire can declare the victor, or overrule a consequence" : "";
  }
  Result tally_of(BattleId id) const {
    return world_.battles.contains(id) ? world_.battles.at(id).game.tally : Result{};
  }
  std::string besides(const RecordResult& command) const {
    return over_rulings(command.result, tally_of(command.battle));
  }
  std::string besides(const KeepTally& command) const { return over_rulings(command.tally, tally_of(command.battle)); }
  static std::string besides(const AmendResult& command) {
    return over_rulings(command.result, command.battle->result.value_or(Result{}));
  }

  std::string besides(const Merge& command) const { return over(command.joining); }
  std::string besides(const AnswerCall& command) const {
    const auto army = world_.armies.find(command.army);
    const bool has_called_it = player_ != nullptr && army != world_.armies.end() && army->second.call &&
                               army->second.call->region == player_->place;
    return has_called_it ? "" : over_one_at_hand(command.army);
  }
  std::string besides(const PostGarrison& command) const { return over_one_at_hand(command.army); }
  std::string besides(const WriteLetter& command) const { return over_another(command.from); }
  std::string besides(const NoteMessage& command) const { return over_another({command.side, command.player}); }

  std::string over_another(const Actor& other) const {
    return other == actor_ ? ""
                           : fmt::format("{} cannot speak for {}", actor_in_a_sentence(world_, actor_),
                                         actor_in_a_sentence(world_, other));
  }

  std::string besides(const Withdraw& command) const {
    if (player_ == nullptr || !world_.battles.contains(command.battle)) return {};
    const Battle& battle = world_.battles.at(command.battle);
    const auto is_his = [&](const ArmyId& id) { return over(id).empty(); };
    const bool commands_there =
        std::ranges::any_of(battle.armies.first, is_his) || std::ranges::any_of(battle.armies.second, is_his);
    return commands_there && over(battle).empty() ? ""
                                                  : fmt::format("{} is not in command at that battle", player_->name);
  }
  // He is told no more of another's card than of one that is not there.
  std::string besides(const Decide& command) const {
    const auto card = world_.saga.decisions.find(command.decision);
    const bool is_his =
        player_ == nullptr || (card != world_.saga.decisions.end() && decider_of(world_, card->second) == player_->id);
    return is_his ? "" : fmt::format("no decision \"{}\" is waiting for {}", command.decision, player_->name);
  }

  std::string over_treaties() const {
    const Player* senior = senior_player(world_.players, side_.id);
    return player_ == nullptr || player_ == senior
               ? ""
               : fmt::format("{} makes the treaties of {}", senior->name, with_article(side_.name));
  }

  std::string besides(const OfferTerms& command) const {
    return command.imposed ? "only the umpire can impose terms" : over_treaties();
  }
  std::string besides(const DeclareWar& /*unused*/) const { return over_treaties(); }

  std::string besides(const ChangeSide& command) const {
    const bool is_secret = command.temperament && world_.settings.fog && !world_.allied(side_.id, command.side);
    return is_secret ? "only the umpire knows an enemy's temperament" : "";
  }
  std::string besides(const GiveAnswer& command) const {
    if (!world_.battles.contains(command.battle)) return {};
    const Battle& battle = world_.battles.at(command.battle);
    // An answer that names its question is good for no other, which saves running the set-up again.
    Question question = command.answer.question;
    if (question.key.empty()) {
      if (const auto open = open_question(battle, world_.rules)) question = open->prompt.question;
    }
    return may_see(viewer_for(world_, battle, side_.id), question) ? "" : "that step is another side's secret";
  }

  const World& world_;
  const Actor& actor_;
  const Side& side_;
  const Player* player_;
};

}  // namespace

std::string obstacle_to_giving(const World& world, const Actor& actor, const Command& command) {
  return actor.is_umpire() ? "" : std::visit(Authority(world, actor), command);
}

void require_authority(const World& world, const Actor& actor, const Command& command) {
  if (const std::string obstacle = obstacle_to_giving(world, actor, command); !obstacle.empty())
    throw Refusal(obstacle);
}

}  // namespace vedette
