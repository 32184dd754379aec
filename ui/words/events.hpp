// The one place where history is put into words, by data/templates/journal.yaml.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

// "the Royal Sussex", but "A Company"
std::string unit_with_article(const std::string& name);

// A pattern as that file writes them, filled in.
std::string worded(std::string_view pattern, const Facts& facts);
// One that was given in somebody's own `words`, or else as public `news`, is shown in those.
std::string in_words(What what, const Facts& facts);
std::string in_words(const Fact& fact);
inline std::string in_words(const std::optional<Fact>& fact) { return fact ? in_words(*fact) : ""; }
inline std::string event_text(const Event& event) { return in_words(event.what, event.facts); }
inline std::string in_words(const Verdict& verdict) { return in_words(What::verdict, verdict.facts); }
std::vector<std::string> each_in_words(const Facts& facts);

}  // namespace vedette
