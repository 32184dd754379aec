// An actor in a sentence. A side's name may take an article, but a player's never does.
#pragma once

#include "base/text/articles.hpp"
#include "campaign/model/world.hpp"

namespace vedette {

// Each is of a world or a view.
std::string actor_in_a_sentence(const auto& names, const Actor& actor) {
  const std::string name = names.name_of_actor(actor);
  return actor.is_umpire() || actor.player ? name : with_article(name);
}

std::string actor_with_verb(const auto& names, const Actor& actor, std::string_view one, std::string_view many) {
  const std::string name = names.name_of_actor(actor);
  return actor.is_umpire() || actor.player ? fmt::format("{} {}", name, one) : with_verb(name, one, many);
}

inline Fact actor_fact(std::string key, const World& world, const Actor& actor) {
  if (actor.is_umpire() || actor.player) return {std::move(key), world.name_of_actor(actor)};
  return {std::move(key), world.side(actor.side)};
}

}  // namespace vedette
