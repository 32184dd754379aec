// A date that may be left empty.
#pragma once

#include "base/text/date.hpp"
#include "base/text/names.hpp"
#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

// `hint` says what it means to leave it empty.
inline wxTextCtrl* make_date_entry(wxWindow* parent, const std::string& name, const std::string& hint,
                                   std::optional<Date> date = {}) {
  wxTextCtrl* entry = make_entry(parent, name, date ? long_date(*date) : "", 220);
  entry->SetHint(wx_text(hint));
  return entry;
}

inline std::optional<Date> date_in(const wxTextCtrl* entry) {
  const std::string text = trimmed(utf8(entry->GetValue()));
  return text.empty() ? std::nullopt : std::optional(parse_date(text));
}

}  // namespace vedette::desktop
