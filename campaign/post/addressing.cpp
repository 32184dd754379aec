#include "campaign/post/addressing.hpp"

#include <ranges>

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "campaign/post/phrases.hpp"

namespace vedette {
namespace {

constexpr std::string_view lead_ins =
    "please then also and so ok now next first finally lastly meanwhile this-turn this-week for-this-turn ps pps p-s "
    "have let "
    "order tell i-want id-like i-would-like i-order i-will ill we-will orders orders-for the my our";
constexpr std::string_view auxiliaries =
    "will shall should must is are to going-to ordered-to please now also both then just continue continues";
constexpr std::string_view courtesies =
    "please thanks thank-you this-turn this-week now for-now at-once today as-before again instead";
// Ordinary letters have these too.
constexpr std::string_view plain_verbs =
    "go move send head proceed return hold halt stay remain wait rest join advance stand-fast";

struct VerbForms {
  std::string order;
  std::string word;
  std::string forms;
};

// "digs-in" and "digging-in" of "dig-in". A form that English does not have does no harm.
std::string forms_of(const std::string& phrase) {
  const std::string verb = phrase.substr(0, phrase.find('-'));
  const std::string stem = verb.substr(0, verb.size() - 1);
  const std::array forms{
      verb, verb + "s", verb + "es", stem + "ies", verb + "ing", stem + "ing", verb + verb.back() + "ing"};
  return joined(mapped(forms, [&](const std::string& form) { return form + phrase.substr(verb.size()); }), " ");
}

const std::vector<VerbForms>& verbs() {
  static const auto all = [] {
    auto meanings = mapped(all_words<OrderKind>(), [](const std::string& kind) { return Named{kind, kind}; });
    meanings.insert(meanings.end(), {{"split", "split detach"},
                                     {"merge", "merge"},
                                     {"join", "join"},
                                     {"march", "move go advance send head proceed return retreat fall-back"},
                                     {"hold", "halt stay remain wait rest stand-fast"},
                                     {"fortify", "dig-in entrench"},
                                     {"scout", "reconnoitre"},
                                     {"besiege", "lay-siege"},
                                     {"storm", "assault"}});
    std::vector<VerbForms> found;
    for (const Named& meaning : meanings) {
      for (const std::string& phrase : split(meaning.name, " "))
        found.push_back({meaning.id, phrase, forms_of(phrase)});
    }
    return found;
  }();
  return all;
}

std::string less_courtesies(const NameFinder& names, std::string text) {
  for (const auto& [before, last] : std::views::reverse(partings(text, {" ", ", "}))) {
    const auto mentions = names.in(text);
    if (!mentions.empty() && mentions.back().end == text.size()) break;
    if (last.size() > 40) break;
    if (before.size() < text.size() && is_among(slug(text.substr(before.size())), courtesies))
      text = without_ornaments(before);
  }
  return text;
}

// "the River Column and the Nile Reserve". None unless each is an army.
std::vector<std::string> armies_in(const NameFinder& names, const std::string& text) {
  const auto bare = [&](const std::string& name) {
    return names.is_an_army(name) ? name : after_any(name, "the my our").value_or(name);
  };
  if (names.is_an_army(bare(text))) return {bare(text)};
  for (const auto& [first, rest] : partings(text, {",", " and ", " & "})) {
    if (!names.is_an_army(bare(first))) continue;
    auto armies = armies_in(names, after_words(rest, "and").value_or(rest));
    if (!armies.empty()) armies.insert(armies.begin(), bare(first));
    return armies;
  }
  return {};
}

std::optional<Verb> verb_after_auxiliaries(const NameFinder& names, std::string text) {
  for (bool after_to = false;;) {
    if (auto verb = verb_of(text); verb && !(after_to && names.is_a_place(text))) return verb;
    if (const auto mentions = names.in(text);
        after_to && !mentions.empty() && mentions.front().begin == 0 && mentions.front().of == Mention::Of::place)
      return Verb{"march", text};
    const auto rest = after_any(text, auxiliaries);
    if (!rest) return after_to && names.is_a_place(text) ? std::optional(Verb{"march", text}) : std::nullopt;
    after_to = last_word(text.substr(0, text.size() - rest->size())) == "to";
    text = *rest;
  }
}

std::optional<Address> army_first(const NameFinder& names, const std::string& text) {
  constexpr std::size_t longest_address = 450;
  for (const auto& separators :
       std::vector<std::vector<std::string>>{{":"}, {" ", ", ", " - ", " = ", " – ", "—"}, {"->", "→"}}) {
    for (const auto& [subject, rest] : partings(text, separators)) {
      if (subject.size() > longest_address) break;
      const auto armies = armies_in(names, subject);
      if (armies.empty()) continue;
      if (const auto verb = verb_after_auxiliaries(names, separators.back() == "→" ? "to " + rest : rest))
        return Address{armies, *verb};
    }
  }
  return std::nullopt;
}

// "March the River Column to Berber"
std::optional<Address> verb_first(const NameFinder& names, const std::string& text) {
  const auto verb = verb_of(text);
  if (!verb || !is_among(verb->order, "march hold merge")) return std::nullopt;
  if (const auto armies = armies_in(names, verb->rest); !armies.empty() && verb->order == "hold")
    return Address{armies, {verb->order, ""}};
  for (const auto& [subject, rest] : partings(verb->rest, {" "})) {
    if (!is_among(first_word(rest), "to towards back on at in with into")) continue;
    const auto armies = armies_in(names, subject);
    if (!armies.empty()) return Address{armies, verb_after_auxiliaries(names, rest).value_or(Verb{verb->order, rest})};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Verb> verb_of(const std::string& text) {
  const std::string first = first_word(text.substr(0, 40));
  for (const VerbForms& verb : verbs()) {
    if (first.empty() || first.front() != verb.word.front()) continue;
    if (const auto rest = after_any(text, verb.forms)) return Verb{verb.order, *rest};
  }
  return std::nullopt;
}

std::vector<std::string> order_words() {
  return mapped(verbs(), [](const VerbForms& verb) { return spaced(verb.word); });
}

std::optional<Address> address_in(const NameFinder& names, const std::string& sentence) {
  constexpr int most_lead_ins = 4;
  std::optional<std::string> text = less_courtesies(names, sentence);
  for (int dropped = 0; text && dropped <= most_lead_ins; ++dropped, text = after_any(*text, lead_ins)) {
    if (auto address = army_first(names, *text)) return address;
    if (auto address = verb_first(names, *text)) return address;
  }
  return std::nullopt;
}

std::pair<std::string, std::string> likely_address(const NameFinder& names, const std::string& sentence) {
  const auto at_colons = partings(sentence, {":"});
  for (const auto& way : std::views::reverse(at_colons)) {
    if (names.is_an_army(way.first)) return way;
  }
  if (!at_colons.empty()) return at_colons.front();
  const std::string text = after_any(sentence, "the").value_or(sentence);
  for (const auto& way : partings(text, {" "})) {
    if (verb_of(way.second) || names.is_an_army(way.first) || is_among(first_word(way.second), "will to")) return way;
  }
  return {text, ""};
}

bool sounds_like_an_order(const std::string& sentence) {
  const auto words = split(sentence, " \t,;:()");
  bool is_for_troops = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string word = slug(words[i]);
    const bool opens = i == 0 || sentence.find(": " + words[i]) != std::string::npos;
    const auto verb = verb_of(words[i] + (i + 1 < words.size() ? " " + words[i + 1] : ""));
    const bool is_plain = std::ranges::any_of(split(plain_verbs, " "),
                                              [&](const std::string& each) { return is_among(word, forms_of(each)); });
    // "3 March", and "Sally" who is a person.
    const bool is_a_name =
        (word == "march" || word == "sally") && words[i].front() < 'a' && (!opens || words.size() < 3);
    if (verb && !is_a_name && (!is_plain || is_for_troops || (opens && words.size() <= 3))) return true;
    if (is_among(word, "attack attacks withdraw withdraws")) return true;
    is_for_troops = is_for_troops ||
                    is_among(word, "everyone everybody else others army armies troops forces column columns units");
  }
  return false;
}

}  // namespace vedette
