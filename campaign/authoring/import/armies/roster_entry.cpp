#include "campaign/authoring/import/armies/roster_entry.hpp"

#include "base/text/decode.hpp"
#include "base/text/pattern.hpp"
#include "campaign/authoring/import/files/word_lists.hpp"

namespace vedette {
namespace {

// Whether one is called after the other, as "Clanrats" and "20 Clanrats" are, or "Marine" and "Marine w/ Flamer".
bool is_called_after(const std::string& name, const std::string& other) {
  std::string stem = slug(other);
  if (stem.ends_with('s')) stem.pop_back();
  return !stem.empty() && slug(name).find(stem) != std::string::npos;
}

// The 20 of "20 Clanrats" or "20x Clanrats"; or, if there is only one of the entry, of "Clanrats [20]".
std::optional<int> batch_of(const Selection& selection) {
  static const Pattern before(R"(^(\d{1,6})x? )");
  static const Pattern after(R"( (?:\[(\d{1,3})\]|\((\d{1,3})\)|x(\d{1,3}))$)");
  if (const auto found = before.find(selection.name); !found.empty()) return parse_whole(found[1]);
  const auto found = after.find(selection.name);
  return selection.number != 1 || found.empty() ? std::nullopt : parse_whole(found[1] + found[2] + found[3]);
}

struct SizeOption {
  double figures = 0;
  bool adds = false;
};

// "5 Models", "Unit size: 10", "Regiment (20)" or "5 extra models"
std::optional<SizeOption> size_option(const Selection& part, const Yaml& words) {
  std::vector<int> numbers;
  bool is_a_size = false;
  for (std::string word : split(slug(part.name), "-")) {
    if (word.size() > 1 && word.ends_with('x') && parse_whole(word.substr(0, word.size() - 1))) word.pop_back();
    if (const auto number = parse_whole(word)) {
      numbers.push_back(*number);
    } else if (std::ranges::none_of(words.entries(), [&](const Yaml& list) { return lists_words(list, word); })) {
      return std::nullopt;
    }
    is_a_size =
        is_a_size || lists_words(words["words"], word) ||
        (lists_words(words["formations"], word) && (batch_of(part) || has_listed_word(words["filling"], part.name)));
  }
  if (!is_a_size || numbers.size() != 1) return std::nullopt;
  return SizeOption{numbers.front() * part.number,
                    part.name.starts_with('+') || has_listed_word(words["more"], part.name)};
}

// `type` cannot be trusted, so an upgrade is a figure if it is paid for and has statistics, or is named as one.
bool is_a_figure(const Selection& part, const Selection& whole) {
  if (part.is_model()) return true;
  if (whole.is_model()) return !part.profile.empty() && part.number > whole.number;
  const bool lists_no_models = std::ranges::none_of(whole.parts, &Selection::is_model);
  if (batch_of(part) && is_called_after(part.name, whole.name)) return true;
  if (!part.profile.empty()) return part.points > 0 || part.number > 1 || lists_no_models;
  // All that a unit pays for.
  if (batch_of(part) && whole.type == "unit" && lists_no_models && part.points > 0 && whole.points == 0) return true;
  return part.points > 0 && std::ranges::any_of(whole.parts, [name = slug(part.name)](const Selection& other) {
           return other.is_model() && name.starts_with(slug(other.name) + "-w");
         });
}

double figures_in(const Selection& selection, bool is_one, const Yaml& size_words) {
  double within = 0;
  double size = 0;
  double more = 0;
  bool is_their_name = false;
  for (const Selection& part : selection.parts) {
    if (const auto option = size_option(part, size_words)) {
      (option->adds ? more : size) += option->figures;
      continue;
    }
    const double figures = figures_in(part, is_a_figure(part, selection), size_words);
    within += figures;
    is_their_name |=
        figures > 0 && (is_called_after(part.name, selection.name) || is_called_after(part.name, selection.profile));
  }
  // A champion who is listed is one of that number.
  if (size > 0) return std::max(size, within) + more;
  if (!is_one) return within + more;
  const double own = selection.number * batch_of(selection).value_or(1);
  const bool leads_them =
      !is_their_name && (selection.is_model() || (selection.type != "unit" && selection.points > 0));
  return more + (within == 0 || leads_them ? own + within : within);
}

}  // namespace

double Selection::all_points() const { return points + sum_of(parts, &Selection::all_points); }

Headcount headcount_of(const Selection& selection, const Yaml& hints) {
  const bool is_one = selection.is_model() || selection.type == "unit" || !selection.profile.empty();
  const bool lists_none = figures_in(selection, false, hints["size"]) == 0;
  return {figures_in(selection, is_one, hints["size"]), selection.type == "unit" && lists_none && !batch_of(selection)};
}

}  // namespace vedette
