#include "campaign/messages/letterhead.hpp"

#include "base/text/decode.hpp"
#include "base/text/pattern.hpp"
#include "campaign/messages/phrases.hpp"
#include "campaign/model/actor_words.hpp"

namespace vedette {
namespace {

// Until the heading is put right, the lines under it are flagged too.
[[noreturn]] void object(std::string& objection, std::string why) {
  objection = std::move(why);
  throw Refusal(objection);
}

}  // namespace

void Letterhead::read_header(const std::string& text) {
  static const Pattern answers_a_turn(R"((?i)^subject:\s*\w+:.*\bturn (\d+)\b)");
  if (const auto turn = answers_a_turn.find(text); !turn.empty() && has_players()) {
    if (parse_whole(turn[1]) != world_.turn && !envelope_.any_turn)
      said_.turn = fmt::format("this answers the pack of turn {}, and it is now turn {}", turn[1], world_.turn);
  }
  const auto from = after_words(text, "from");
  const auto words = split(folded(from.value_or("")), "<>\"");
  for (const Player& player : filtered(world_.players, std::mem_fn(&Player::is_seated))) {
    const auto shares_it = [&](const Player& other) {
      return other.id != player.id && folded(other.address) == folded(player.address);
    };
    const bool has_his_address = !player.address.empty() && has(words, folded(player.address)) &&
                                 std::ranges::none_of(world_.players, shares_it);
    if (has_his_address) posted_by_ = player.actor();
  }
}

bool Letterhead::has_players() const { return std::ranges::any_of(world_.players, &Player::is_seated); }

std::string Letterhead::name_campaign(const std::string& name) {
  said_.campaign.clear();
  if (slug(name) != slug(world_.settings.name))
    object(said_.campaign, fmt::format("this is for another campaign, \"{}\"", name));
  return "this campaign";
}

std::string Letterhead::name_side(const std::string& name) {
  said_.names_a_side = true;
  said_.sender = fmt::format("this is from \"{}\", which is no side", name);
  return take_as_from({{match_name(name, names_of(world_.sides), "side")}, said_.from.player});
}

std::string Letterhead::name_player(const std::string& name) {
  if (!has_players()) return "who wrote it";
  said_.sender = fmt::format("this is from \"{}\", who is no player", name);
  return take_as_from(person_called(world_.players, {}, name));
}

// Nobody may write in another's name.
std::string Letterhead::take_as_from(const Actor& named) {
  for (const Actor& known : {envelope_.sender, posted_by_}) {
    if (!known.speaks_for(named.side) || (known.player && named.player && known != named))
      object(said_.sender, fmt::format("this is from {}, not {}", actor_in_a_sentence(world_, named),
                                       actor_in_a_sentence(world_, known)));
  }
  said_.sender.clear();
  said_.from = named;
  senders_.push_back(signed_by());
  return "from " + actor_in_a_sentence(world_, named);
}

std::string Letterhead::name_turn(const std::string& text) {
  said_.turn.clear();
  const auto turn = parse_whole(text.substr(0, text.find_first_of(",( ")));
  if (!turn) object(said_.turn, fmt::format("\"{}\" is not the number of a turn", text));
  if (*turn != world_.turn && !envelope_.any_turn)
    object(said_.turn, fmt::format("this is for turn {}, and it is now turn {}", *turn, world_.turn));
  return *turn == world_.turn ? "this turn" : fmt::format("taken as for turn {}", world_.turn);
}

Actor Letterhead::signed_by() const {
  for (const Actor& each : {said_.from, envelope_.sender, posted_by_}) {
    if (each.player) return each;
  }
  if (envelope_.sender.side) return envelope_.sender;
  const auto his = filtered(people_among(world_.sides, world_.players),
                            [&](const Actor& each) { return each.side == said_.from.side; });
  return his.size() == 1 ? his.front() : said_.from;
}

Actor Letterhead::sender() {
  for (const std::string& objection : {said_.campaign, said_.sender}) {
    if (!objection.empty()) throw Refusal(objection);
  }
  Actor writer = signed_by();
  const Player* senior =
      writer.side ? senior_player(world_.players, writer.side) : find_by(world_.players, &Player::is_seated, true);
  if (!writer.player && !envelope_.sender.side && senior != nullptr)
    refuse("nothing says which player this is from; put a line such as \"Player: {}\" above it, or name him",
           senior->name);
  if (!writer.side)
    refuse("nothing says whose this is; put a line such as \"Side: {}\" above it, or name the side",
           world_.sides.empty() ? "its name" : world_.sides.front().name);
  senders_.push_back(writer);
  return writer;
}

Actor Letterhead::sender_this_turn() {
  Actor writer = sender();
  if (!said_.turn.empty()) throw Refusal(said_.turn);
  return writer;
}

bool Letterhead::starts_another_message(const MessageHeading& heading) const {
  if (heading.of == MessageHeading::Of::player) return has_players() && (said_.from.player || !said_.sender.empty());
  if (heading.of != MessageHeading::Of::side) return false;
  const bool is_his_side = said_.from.player && !said_.names_a_side &&
                           is_known(heading.value, {{said_.from.side.text, world_.side(said_.from.side).name}});
  return !is_his_side && (said_.from.side || !said_.sender.empty());
}

void Letterhead::end_mail() {
  end_message();
  posted_by_ = {};
}

}  // namespace vedette
