// Format 1's journal was sentences. Each becomes an event that keeps its words, with the facts that can be read back.
#pragma once

#include "campaign/model/world.hpp"
#include "saves/migration/old_rows.hpp"

namespace vedette {

class OldJournal {
 public:
  // Format 1's gazette knew a side in the news only by its latest name, and printed the rest as notices. So that each
  // issue stays as it was, `latest` is the sides as the file has them.
  explicit OldJournal(std::vector<Side> latest) : latest_(std::move(latest)) {}

  // Whatever the sentences may name, as it is called now. Its earlier names are still known.
  void learn_of(Fact named);

  // `ended` is the battles whose results have yet to be told. One that is told here is taken from it.
  Event event_of(const Stored& row, const World& world, std::vector<Battle>& ended) const;

  // Format 1 told an entry to the present allies of its sides, however old it was.
  static void find_witnesses(Event& event, const World& world);

 private:
  void add_mentions(Event& event, const std::string& text, bool is_public) const;

  std::vector<Side> latest_;
  std::map<std::string, Fact> named_;  // by the plain words of each name
};

}  // namespace vedette
