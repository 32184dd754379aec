#include "campaign/messages/addressing.hpp"

#include <ranges>

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "campaign/messages/phrases.hpp"

namespace vedette {
namespace {

constexpr std::string_view lead_ins =
    "please then also and so ok now next first finally lastly meanwhile this-turn this-week for-this-turn ps pps p-s "
    "have let order tell i-want id-like i-would-like i-order i-will ill we-will orders orders-for the my our";
constexpr std::string_view requests = "could-you can-you would-you will-you";
constexpr std::string_view auxiliaries =
    "will shall should must is are to going-to ordered-to please now also both then just continue continues keep keeps";
constexpr std::string_view courtesies =
    "please thanks thank-you this-turn this-week now for-now at-once today as-before again instead";
// Ordinary letters have these too.
constexpr std::string_view plain_verbs =
    "support ambush go move send head proceed return hold halt stay remain wait rest join advance stand-fast sail ride";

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
    meanings.insert(
        meanings.end(),
        {{"split", "split detach"},
         {"merge", "merge"},
         {"join", "join"},
         {"march", "move go advance send head proceed return retreat fall-back attack withdraw sail ride"},
         {"hold", "halt"},
         {"stay", "stay remain wait rest stand-fast sit-tight hold-out"},
         {"carry-on",
          "carry-on no-change no-changes no-new-orders unchanged as-before same-as-before same-as-last-turn"},
         {"fortify", "dig-in entrench"},
         {"scout", "reconnoitre"},
         {"ambush", "lie-in-ambush lie-in-wait lay-an-ambush set-an-ambush"},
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

std::string less_courtesies(const NameFinder& names, const std::string& text) {
  constexpr std::size_t longest_ending = 20;
  const auto mentions = names.in(text);
  const std::size_t kept =
      std::max(mentions.empty() ? 0 : mentions.back().end, text.size() - std::min(text.size(), longest_ending));
  for (std::size_t at = text.find(' ', kept); at != std::string::npos; at = text.find(' ', at + 1)) {
    const std::string end = trimmed(text.substr(at));
    const bool is_a_smile = end.starts_with("\xF0\x9F") || is_among(end, ":) :-) ;) ;-)");
    if ((is_a_smile && !has(end, ' ')) || is_among(slug(end), courtesies))
      return less_courtesies(names, without_ornaments(text.substr(0, at)));
  }
  return text;
}

// "the River Column and the Nile Reserve". None unless each is an army.
std::vector<std::string> armies_in(const NameFinder& names, const std::string& text) {
  const auto bare = [&](const std::string& name) {
    if (names.is_an_army(name)) return name;
    std::string led = names.army_led_by(name);
    if (!led.empty()) return led;
    const std::string plain = after_any(name, "the my our").value_or(name);
    return !names.is_an_army(plain) && names.is_an_army("The " + plain) ? "The " + plain : plain;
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
    if (const auto mentions = after_to ? names.in(text) : std::vector<Mention>{};
        !mentions.empty() && mentions.front().begin == 0 && mentions.front().of == Mention::Of::place)
      return Verb{"march", text};
    const auto rest = after_any(text, auxiliaries);
    if (!rest) return after_to && names.is_a_place(text) ? std::optional(Verb{"march", text}) : std::nullopt;
    after_to = last_word(text.substr(0, text.size() - rest->size())) == "to";
    text = *rest;
  }
}

std::optional<Address> army_first(const NameFinder& names, const std::string& text) {
  constexpr std::size_t longest_address = 450;
  // These are too common as words to be taken for orders unless a colon says that they are.
  for (const auto& [subject, rest] : partings(text, {":"}, longest_address)) {
    const auto to = after_any(rest, "hand-over-to hand-it-over-to hand-to");
    if (!to && first_word(rest) != "if" && !is_among(slug(rest), "no-condition no-standing-condition")) continue;
    if (const auto armies = armies_in(names, subject); !armies.empty())
      return Address{armies, to ? Verb{"hand-over", *to} : Verb{first_word(rest), rest}};
  }
  for (const auto& separators :
       std::vector<std::vector<std::string>>{{":"}, {" ", "\t", ", ", " - ", " = ", " – ", "—"}, {"->", "=>", "→"}}) {
    for (const auto& [subject, rest] : partings(text, separators, longest_address)) {
      const auto verb = verb_after_auxiliaries(names, separators.back() == "→" ? "to " + rest : rest);
      if (!verb) continue;
      if (const auto armies = armies_in(names, subject); !armies.empty()) return Address{armies, *verb};
    }
  }
  return std::nullopt;
}

// "March the River Column to Berber"
std::optional<Address> verb_first(const NameFinder& names, const std::string& text) {
  const auto verb = verb_of(text);
  if (!verb || !is_among(verb->order, "march hold merge") || first_word(text) == "attack") return std::nullopt;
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
  std::optional<Verb> longest;
  for (const VerbForms& verb : verbs()) {
    if (first.empty() || first.front() != verb.word.front() || verb.forms.find(first) == std::string::npos) continue;
    const auto rest = after_any(text, verb.forms);
    if (rest && (!longest || rest->size() < longest->rest.size())) longest = {verb.order, *rest};
  }
  return longest;
}

std::vector<std::string> order_words() {
  return mapped(verbs(), [](const VerbForms& verb) { return spaced(verb.word); });
}

std::optional<Address> address_in(const NameFinder& names, const std::string& sentence) {
  constexpr int most_lead_ins = 4;
  const auto request = after_any(sentence, requests);
  const std::string whole = request ? request->substr(0, request->find_last_not_of('?') + 1) : sentence;
  std::optional<std::string> text = less_courtesies(names, whole);
  for (int dropped = 0; text && dropped <= most_lead_ins; ++dropped, text = after_any(*text, lead_ins)) {
    if (auto address = army_first(names, *text)) return address;
    if (auto address = verb_first(names, *text)) return address;
  }
  // "As before" is a courtesy after an order, and an order alone.
  return last_word(whole) == "before" ? army_first(names, whole) : std::nullopt;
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
    static const std::string plain_forms = joined(mapped(split(plain_verbs, " "), forms_of), " ");
    const bool is_plain = is_among(word, plain_forms) || (verb && verb->order == "carry-on");
    // "3 March", and "Sally" who is a person.
    const bool is_a_name =
        (word == "march" || word == "sally") && words[i].front() < 'a' && (!opens || words.size() < 3);
    if (verb && !is_a_name && (!is_plain || is_for_troops || (opens && words.size() <= 3))) return true;
    is_for_troops = is_for_troops ||
                    is_among(word, "everyone everybody else others army armies troops forces column columns units");
  }
  return false;
}

bool hints_at_an_order(const NameFinder& names, const std::string& sentence) {
  const auto words = split(sentence, " \t,;:()");
  const auto is_a_verb = [&](std::size_t at) { return at < words.size() && verb_of(words[at]); };
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!names.hints_at_a_name(words[i])) continue;
    // The first word has a capital whatever it is.
    const std::string before = i > 0 ? slug(words[i - 1]) : "";
    if (is_among(before, "to via") || (i == 0 && is_a_verb(1)) ||
        (before == "the" && (is_a_verb(i + 1) || is_a_verb(i + 2) || (i == 2 && is_a_verb(0)))))
      return true;
  }
  return false;
}

}  // namespace vedette
