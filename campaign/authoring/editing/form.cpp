#include "campaign/authoring/editing/form.hpp"

#include "base/text/decode.hpp"
#include "base/text/limits.hpp"

namespace vedette {

std::optional<std::string> value_of(const Values& values, std::string_view key) {
  for (const auto& [given, value] : values) {
    if (folded(given) == folded(key) && !trimmed(value).empty()) return trimmed(value);
  }
  return std::nullopt;
}

void Form::finish() const {
  const auto keys = mapped(listed_, &Property::key);
  for (const auto& [key, value] : given_) {
    if (!has(mapped(keys, folded), folded(key))) refuse("there is no \"{}\" to set here{}", key, suggestion(key, keys));
  }
}

bool Form::field(Property shown, const std::function<void(const std::string&)>& set) {
  const Property& property = listed_.emplace_back(std::move(shown));
  bool was_set = false;
  for (const auto& [key, value] : given_) {
    if (folded(key) != folded(property.key)) continue;
    try {
      require_text(value);
      limits::text.require(value.size(), "it");
      set(trimmed(value));
    } catch (const Refusal& refusal) {
      refuse("{}: {}", property.label, refusal.what());
    }
    was_set = true;
  }
  return was_set;
}

bool Form::name(const std::string& key, const std::string& label, std::string& value) {
  return field({key, label, value}, [&](const std::string& typed) {
    if (typed.empty()) refuse("it cannot be left empty");
    value = checked_name(typed);
  });
}

bool Form::optional_name(const std::string& key, const std::string& label, std::string& value) {
  return field({key, label, value, "None"}, [&](const std::string& typed) { value = checked_name(typed); });
}

bool Form::text(const std::string& key, const std::string& label, std::string& value, const std::string& hint) {
  return field({key, label, value, hint}, [&](const std::string& typed) { value = typed; });
}

bool Form::paragraph(const std::string& key, const std::string& label, std::string& value) {
  return field({key, label, value, {}, Property::Sort::paragraph}, [&](const std::string& typed) { value = typed; });
}

bool Form::flag(const std::string& key, const std::string& label, bool& value) {
  return field({key, label, value ? "true" : "false", {}, Property::Sort::flag}, [&](const std::string& typed) {
    value = has(std::array{"true", "yes", "on"}, folded(typed));
    if (!value && !has(std::array{"false", "no", "off"}, folded(typed)))
      refuse("expected true or false, found \"{}\"", typed);
  });
}

bool Form::whole(const std::string& key, const std::string& label, int& value, int least, int most,
                 const std::string& hint) {
  return field({key, label, std::to_string(value), hint}, [&](const std::string& typed) {
    const auto read = parse_whole(typed);
    if (!read || *read < least || *read > most)
      refuse("expected a whole number from {} to {}, found \"{}\"", least, most, typed);
    value = *read;
  });
}

bool Form::number(const std::string& key, const std::string& label, double& value, double least, double most,
                  const std::string& hint) {
  return field({key, label, figure(value), hint}, [&](const std::string& typed) {
    const auto read = parse_number(typed);
    if (!read || *read < least || *read > most)
      refuse("expected a number from {} to {}, found \"{}\"", figure(least), figure(most), typed);
    value = *read;
  });
}

bool Form::date(const std::string& key, const std::string& label, std::optional<Date>& value, const std::string& hint) {
  return field({key, label, value ? long_date(*value) : "", hint}, [&](const std::string& typed) {
    value = typed.empty() ? std::nullopt : std::optional(parse_date(typed));
  });
}

bool Form::choice(const std::string& key, const std::string& label, std::string& id, std::vector<Named> choices,
                  const std::string& none) {
  if (!none.empty()) choices.insert(choices.begin(), {"none", none});
  return field({key, label, id.empty() ? "none" : id, {}, Property::Sort::choice, choices},
               [&](const std::string& typed) {
                 id = match_name(typed.empty() && !none.empty() ? "none" : typed, choices, "such choice as");
                 if (!none.empty() && id == "none") id.clear();
               });
}

bool Form::list(const std::string& key, const std::string& label, const std::vector<std::string>& items,
                const std::function<void(const std::vector<std::string>&)>& set, const std::string& hint) {
  // A name may itself hold a comma.
  const bool awkward = std::ranges::any_of(items, [](const std::string& item) { return has(item, ','); });
  const std::string shown = awkward ? joined(items, "; ") + ";" : joined(items, ", ");
  return field({key, label, shown, hint}, [&](const std::string& typed) {
    auto parts = mapped(split(typed, has(typed, ';') ? ";" : ","), trimmed);
    std::erase(parts, "");
    set(parts);
  });
}

}  // namespace vedette
