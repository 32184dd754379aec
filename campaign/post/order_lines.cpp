#include "campaign/post/order_lines.hpp"

#include <ranges>
#include "base/text/decode.hpp"
#include "campaign/post/phrases.hpp"

namespace vedette {
namespace {

// Each word for an order, and the order that it means.
const std::vector<Named>& order_words() {
  static const auto words = [] {
    auto all = mapped(all_words<OrderKind>(), [](const std::string& kind) { return Named{kind, kind}; });
    all.insert(all.end(), {{"split", "split"},
                           {"merge", "merge"},
                           {"march", "move"},
                           {"march", "go"},
                           {"march", "advance"},
                           {"hold", "halt"},
                           {"hold", "stay"},
                           {"fortify", "dig in"},
                           {"storm", "assault"}});
    return all;
  }();
  return words;
}

// The order that the text starts with, and the rest of it.
std::optional<Named> verb_of(const std::string& text) {
  for (const Named& verb : order_words()) {
    if (const auto rest = after_words(text, verb.name)) return Named{verb.id, *rest};
  }
  return std::nullopt;
}

std::string less_any_of(const std::string& text, std::initializer_list<const char*> words) {
  for (const char* each : words) {
    if (const auto rest = after_words(text, each)) return *rest;
  }
  return text;
}

std::vector<Named> armies_where(const World& world, const std::function<bool(const Army&)>& test) {
  std::vector<Named> found;
  for (const auto& [id, army] : world.armies) {
    if (test(army)) found.push_back({id.text, army.name});
  }
  return found;
}

class OrderLine {
 public:
  OrderLine(const World& world, const SideId& sender)
      : world_(world),
        sender_(world.side(sender)),
        own_(armies_where(world, [&](const Army& army) { return army.side == sender; })),
        all_(armies_where(world, [](const Army& /*unused*/) { return true; })) {}

  Command read(const std::string& line) const {
    const auto [addressee, text] = address_of(line);
    const Army& army = own_army(addressee);
    const auto verb = verb_of(text);
    if (!verb) {
      const std::string first = text.substr(0, text.find(' '));
      refuse("there is no order \"{}\"{}", first, suggestion(first, mapped(order_words(), &Named::name)));
    }
    if (verb->id == "merge") return Merge{army.id, own_army(less_any_of(verb->name, {"with"})).id};
    if (verb->id == "split") return split_of(army, less_any_of(verb->name, {"off"}));
    return order_for(army, parse_word<OrderKind>(verb->id, "order"), verb->name);
  }

 private:
  std::pair<std::string, std::string> address_of(const std::string& line) const {
    const auto at_colons = partings(line, {":"});
    for (const auto& ways : {at_colons, partings(line, {" ", ", ", " - "})}) {
      for (const auto& way : ways) {
        if (is_known(way.first, all_) && verb_of(way.second)) return way;
      }
    }
    for (const auto& way : std::views::reverse(at_colons)) {
      if (is_known(way.first, all_)) return way;
    }
    if (!at_colons.empty()) return at_colons.front();
    for (const auto& way : partings(line, {" "})) {
      if (verb_of(way.second) || is_known(way.first, all_)) return way;
    }
    refuse("write an order as the army, a colon and what it is to do");
  }

  const Army& own_army(const std::string& name) const {
    if (!is_known(name, own_) && is_known(name, all_)) refuse("{} is not an army of {}", name, sender_.name);
    return world_.army({match_name(name, own_, "army of " + sender_.name + " called")});
  }

  bool is_a_region(const std::string& name) const {
    return std::ranges::any_of(world_.map->regions(), [wanted = folded(name)](const Region& each) {
      return folded(each.name) == wanted || folded(each.id.text) == wanted;
    });
  }

  std::vector<RegionId> regions_in(const std::string& text) const {
    return mapped(items_listed(text, [this](const std::string& name) { return is_a_region(name); }),
                  [this](const std::string& name) { return world_.map->region_named(name); });
  }

  // Takes a clause such as "via Korti" off the end.
  std::vector<RegionId> clause(std::string& text, const std::vector<std::string>& words) const {
    if (is_a_region(text)) return {};
    const auto ways = partings(" " + text, words);
    if (ways.empty()) return {};
    const auto ends_a_name = [&](const auto& way) { return is_a_region(way.first); };
    const auto whole = std::ranges::find_if(ways, ends_a_name);
    const auto& [before, places] = whole != ways.end() ? *whole : ways.front();
    text = before.ends_with(',') ? before.substr(0, before.size() - 1) : before;
    return regions_in(places);
  }

  Order order_for(const Army& army, OrderKind kind, std::string text) const {
    if (!is_a_region(text)) text = less_any_of(text, {"to", "towards", "at", "on", "in", "into", "round", "between"});
    const auto avoided = clause(text, {" avoiding "});
    Order order{army.id, kind, clause(text, {" via ", " by way of "}), {avoided.begin(), avoided.end()}};
    const bool stays = !is_a_region(text) && has(std::array{"", "here", "position", "put", "out"}, folded(text));
    if (takes_no_destination(kind)) {
      if (!order.places.empty() || (!stays && regions_in(text) != std::vector{army.region}))
        refuse("{} can {} only where it stands, at {}", army.name, word(kind), world_.name_of(army.region));
      return order;
    }
    if (stays && (needs_a_destination(kind) || !order.places.empty()))
      refuse("say which region to {}", kind == OrderKind::march ? "march to" : word(kind));
    if (!stays) std::ranges::copy(regions_in(text), std::back_inserter(order.places));
    return order;
  }

  // "20 Rifles and Scouts as Vanguard"
  static Split split_of(const Army& army, const std::string& text) {
    const auto units = mapped(army.units, [](const Unit& unit) { return Named{unit.id, unit.name}; });
    const auto count_and_name = [&](const std::string& item) {
      const auto count = is_known(item, units) ? std::nullopt : parse_whole(item.substr(0, item.find(' ')));
      return std::pair(count, count ? trimmed(item.substr(item.find(' ') + 1)) : item);
    };
    const auto naming = partings(text, {" as "});
    Split split{.army = army.id, .name = naming.empty() ? "" : naming.back().second};
    const auto is_one = [&](const std::string& item) { return is_known(count_and_name(item).second, units); };
    for (const std::string& item : items_listed(naming.empty() ? text : naming.back().first, is_one)) {
      const auto [count, name] = count_and_name(item);
      const Unit& unit = army.unit_named(name);
      if (!split.figures.emplace(unit.id, count.value_or(unit.figures)).second) refuse("{} is named twice", name);
    }
    return split;
  }

  const World& world_;
  const Side& sender_;
  std::vector<Named> own_;
  std::vector<Named> all_;
};

}  // namespace

bool is_addressed(const std::string& line, const Army& army) {
  const std::string text = folded(line);
  return std::ranges::any_of(std::array{folded(army.name), folded(army.id.text)}, [&](const std::string& name) {
    return text.starts_with(name) && (text.size() == name.size() || has(std::string_view("-:,"), text[name.size()]));
  });
}

bool is_an_order(const World& world, const std::string& line) {
  const auto armies = armies_where(world, [&](const Army& army) { return is_addressed(line, army); });
  return std::ranges::any_of(partings(line, {":", " "}),
                             [&](const auto& way) { return is_known(way.first, armies) && verb_of(way.second); });
}

bool has_an_order_word(const std::string& line) {
  return std::ranges::any_of(order_words(), [words = "-" + slug(line) + "-"](const Named& verb) {
    return words.find("-" + slug(verb.name) + "-") != std::string::npos;
  });
}

Command order_in(const World& world, const SideId& sender, const std::string& line) {
  return OrderLine(world, sender).read(line);
}

}  // namespace vedette
