#include "ui/desktop/start/seed_entry.hpp"

#include "base/text/decode.hpp"

namespace vedette::desktop {

wxTextCtrl* make_seed_entry(wxWindow* parent, const std::string& name, const std::string& text) {
  wxTextCtrl* entry = make_entry(parent, name, text, 80);
  entry->SetHint("empty for fresh dice");
  return with_tip(entry, "The same number gives the same dice, so that two clubs can play the same game");
}

Seed seed_in(const wxTextCtrl& entry, Seed otherwise) {
  const std::string typed = trimmed(utf8(entry.GetValue()));
  const auto seed = parse_whole(typed);
  if (!typed.empty() && seed.value_or(-1) < 0) refuse("a seed is a whole number, not \"{}\"", typed);
  return seed ? static_cast<Seed>(*seed) : otherwise;
}

}  // namespace vedette::desktop
