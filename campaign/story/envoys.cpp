#include "campaign/story/envoys.hpp"

#include "base/text/articles.hpp"
#include "campaign/opponent/statecraft.hpp"
#include "campaign/rules/diplomacy/treaties.hpp"

namespace vedette {
namespace {

constexpr int turns_before_asking_again = 6;
constexpr double within_reach = 3.5;  // what a town would add to an offer

void require_diplomacy(const World& world) {
  if (world.settings.one_off) refuse("this is a single battle, which has no diplomacy");
  if (!world.tells(StoryPart::diplomacy)) refuse("diplomacy is switched off; it is among the rules in force");
}

bool is_acceptable(const World& world, const Proposal& proposal) {
  try {
    require_acceptable(world, proposal);
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

void tell_both(Change& change, const Proposal& proposal, What what, Facts more, std::optional<Date> day = {}) {
  std::ranges::move(terms_facts(change.world, proposal), std::back_inserter(more));
  change.show(change.tell(proposal.from, what, std::move(more), {}, day), proposal.to);
}

void send_terms(Change& change, const Proposal& proposal, bool is_answered_at_once) {
  tell_both(change, proposal, What::terms_offered, {});
  if (is_answered_at_once) return judge_terms(change, proposal);
  // A new offer takes the place of the last.
  const std::string id = fmt::format("{}.terms-from-{}", proposal.to.text, proposal.from.text);
  Decision& card = change.world.saga.decisions[id] = {
      .id = id, .event = "terms", .cast = {.side = proposal.to, .enemy = proposal.from}};
  card.text = {"tale", What::terms_offered, terms_facts(change.world, proposal)};
  card.choices = {{{.id = "accept", .text = "Accept"}}, {{.id = "refuse", .text = "Refuse", .is_default = true}}};
  card.proposal = proposal;
  if (proposal.relation)
    card.choices.front().promise = {
        {"effects", What::effect, {{"keyword", "treaty"}, mark(word(*proposal.relation), true)}}};
  change.alerted.insert(proposal.to);
}

bool may_ask_again(World& world, const Proposal& proposal) {
  const std::string key = fmt::format("#terms/{}/{}", proposal.from.text, proposal.to.text);
  if (world.saga.counter(key) > world.turn || !is_acceptable(world, proposal)) return false;
  world.saga.counters[key] = world.turn + turns_before_asking_again;
  return true;
}

}  // namespace

void require_acceptable(const World& world, const Proposal& proposal) {
  require_possible(world, proposal);
  if (const Side& to = world.side(proposal.to); -proposal.pays > to.treasury)
    refuse("{} only {} {}", with_verb(to.name, "has", "have"), to.treasury, to.coin());
}

void answer_terms(Change& change, const Proposal& proposal, bool accepts, const Fact& reason, std::optional<Date> day,
                  bool nearly) {
  const bool lapses = accepts && !is_acceptable(change.world, proposal);
  if (!accepts || lapses)
    return tell_both(change, proposal, What::terms_refused,
                     {lapses ? mark("lapsed", true) : reason, mark("nearly", nearly)}, day);
  const std::size_t entry = change.journal.size();
  conclude(change, proposal);
  // Why it agreed is for the two of them.
  if (reason == Fact()) return;
  change.journal[entry].facts.push_back(reason);
  for (const SideId& side : {proposal.from, proposal.to})
    change.journal[entry].witnesses.push_back({side, change.world.date()});
}

void judge_terms(Change& change, const Proposal& proposal) {
  const Opinion opinion = opinion_of(view_of(change.world, proposal.to), proposal);
  answer_terms(change, proposal, opinion.accepts(),
               {"reason", What::motive, {{"keyword", word(opinion.reason)}, mark("yes", opinion.accepts())}}, {},
               opinion.worth > -within_reach);
}

void send_envoys(Change& change, const SideId& side, const std::function<bool(const SideId&)>& is_automatic) {
  World& world = change.world;
  Chance chance = world.dice("envoys").branch(side.text);
  const bool has_cause = world.sides.size() > 2 || !world.saga.captives.empty();
  if (!has_cause || !chance.happens(world.story_rules().diplomacy.acts) ||
      find_by(world.regions, &RegionState::owner, side) == nullptr)
    return;
  const Statecraft plan = statecraft_of(view_of(world, side), chance);
  if (plan.war && obstacle_to_war(world, side, plan.war).empty()) return declare_war(change, side, plan.war);
  const auto offer =
      std::ranges::find_if(plan.offers, [&](const Proposal& each) { return may_ask_again(world, each); });
  if (offer != plan.offers.end()) send_terms(change, *offer, is_automatic(offer->to));
}

void impress_the_neighbours(Change& change, const Battle& battle,
                            const std::function<bool(const SideId&)>& is_automatic) {
  World& world = change.world;
  if (!battle.victor || battle.tour != 0 || world.side(battle.victor).wild) return;
  std::set<SideId> near{world.state_of(battle.region).owner};
  for (const RegionId& next : world.map->neighbours(battle.region)) near.insert(world.state_of(next).owner);
  for (const SideId& id : near) {
    if (!id || !world.side(id).minor || id == battle.attacker || id == battle.defender ||
        world.allied(id, battle.victor))
      continue;
    Side& people = world.side(id);
    const int regard = ++people.regard[battle.victor];
    --people.regard[battle.victor == battle.attacker ? battle.defender : battle.attacker];
    change.show(change.tell(battle.victor, What::leans, {{"people", people}, {"place", world.region(battle.region)}}),
                id);
    const Proposal homage{id, battle.victor, Relation::submission};
    if (regard >= world.story_rules().diplomacy.leans_at && is_automatic(id) && may_ask_again(world, homage))
      send_terms(change, homage, is_automatic(battle.victor));
  }
}

void carry_out(Change& change, const OfferTerms& command) {
  World& world = change.world;
  Proposal proposal = command.proposal;
  proposal.from = command.side;
  if (!command.imposed) require_diplomacy(world);
  require_possible(world, proposal);
  command.imposed ? conclude(change, proposal) : send_terms(change, proposal, world.side(proposal.to).automatic);
  change.title = fmt::format("Terms from {} to {}", with_article(world.side(proposal.from).name),
                             with_article(world.side(proposal.to).name));
}

void carry_out(Change& change, const DeclareWar& command) {
  require_diplomacy(change.world);
  declare_war(change, command.side, command.enemy);
  change.title = "Declare war on " + with_article(change.world.side(command.enemy).name);
}

}  // namespace vedette
