#include "ui/papers/gazette/phrasebook.hpp"

#include "base/lists.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

// None if a slot that it needs is empty. What fills a slot is never searched for slots itself.
std::optional<std::string> filled_phrase(const Yaml& phrase, const Slots& slots) {
  const std::string& text = phrase.text();
  std::string said;
  std::size_t from = 0;
  for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', from)) {
    const std::size_t close = text.find('}', open);
    if (close == std::string::npos) phrase.fail("a {{ is never closed");
    const std::string name = text.substr(open + 1, close - open - 1);
    const auto slot = slots.find(folded(name));
    if (slot == slots.end())
      phrase.fail("there is no slot {{{}}} here{}", name, suggestion(name, mapped(slots, &Slots::value_type::first)));
    if (slot->second.empty()) return std::nullopt;
    said.append(text, from, open - from).append(name == slot->first ? slot->second : capitalised(slot->second));
    from = close + 1;
    if (said.ends_with('.') && text[from] == '.') ++from;  // as after "the 6th inst."
  }
  return said.append(text, from);
}

}  // namespace

Phrasebook::Phrasebook(const Yaml& file, Date start, const std::string& campaign)
    : file_(file), chance_(Chance(0).branch(campaign)) {
  const int year = static_cast<int>(std::chrono::year_month_day(start).year());
  for (const Yaml& age : file.items_of("ages")) {
    if (year < age["before"].whole(0, 9999)) books_.push_back(&age["phrases"]);
  }
  books_.push_back(&file["phrases"]);
}

std::vector<const Yaml*>& Phrasebook::phrases(const std::string& key) {
  const auto [queue, is_new] = queues_.try_emplace(key);
  if (!is_new) return queue->second;
  const auto book = std::ranges::find_if(books_, [&](const Yaml* each) { return each->find(key) != nullptr; });
  if (book == books_.end()) return queue->second;
  queue->second = mapped((**book)[key].items(), [](const Yaml& phrase) { return &phrase; });
  chance_.branch(key).shuffle(queue->second);
  return queue->second;
}

std::string Phrasebook::say(const std::string& key, const Slots& slots) {
  auto& queue = phrases(key);
  for (auto phrase = queue.begin(); phrase != queue.end(); ++phrase) {
    if (const auto said = filled_phrase(**phrase, slots)) {
      std::rotate(phrase, phrase + 1, queue.end());
      return *said;
    }
  }
  return {};
}

std::string Phrasebook::number(int count) const {
  const auto& words = file_["numbers"].items();
  return count >= 0 && count < count_of(words) ? words[count].text() : std::to_string(count);
}

std::string Phrasebook::ordinal(int count) const {
  const auto& words = file_["ordinals"].items();
  return count >= 1 && count <= count_of(words) ? words[count - 1].text() : ordinal_figures(count);
}

std::string ordinal_figures(int count) {
  constexpr std::array endings{"th", "st", "nd", "rd"};
  const bool is_regular = count % 10 > 3 || count % 100 / 10 == 1;
  return fmt::format("{}{}", count, endings.at(is_regular ? 0 : count % 10));
}

}  // namespace vedette
