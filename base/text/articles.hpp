// How the name of a side or an army goes into a sentence. All is told from the name itself, by articles.yaml.
#pragma once

#include <string>
#include <string_view>

namespace vedette {

// "the Mahdists", "the Kingdom of Caldrey" and "the Briar Court", but "Wood's Column" and "Albia". To start a sentence
// with it, see `capitalised`.
std::string with_article(const std::string& name);

// For a name that is given no article, as a place is not: "The Saltings" as "the Saltings".
std::string in_a_sentence(const std::string& name);

// Whichever word agrees with the name: "its" or "their", "holds" or "hold".
std::string agreeing(const std::string& name, std::string_view one, std::string_view many);

// "the Mahdists hold", but "Albia holds".
std::string with_verb(const std::string& name, std::string_view one, std::string_view many);

}  // namespace vedette
