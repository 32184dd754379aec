// Asking for a file. Each gives nothing if the user cancels.
#pragma once

#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

std::optional<Path> ask_file_to_open(wxWindow* parent, const std::string& title, const std::string& kinds,
                                     const Path& folder = {});
std::vector<Path> ask_files_to_open(wxWindow* parent, const std::string& title, const std::string& kinds,
                                    bool several = true, const Path& folder = {});
inline constexpr const char* army_list_kinds = "Army lists|*.csv;*.tsv;*.txt;*.xlsx;*.ods;*.ros;*.rosz;*.json;*.CSV";
inline constexpr const char* picture_kinds = "Pictures|*.png;*.jpg;*.jpeg;*.PNG;*.JPG;*.JPEG";
// `kinds` are pairs of a description and an extension. A name typed without one gets that of the chosen kind.
// Without `may_replace` nobody is asked about a file that exists, as the caller will refuse it.
std::optional<Path> ask_file_to_write(wxWindow* parent, const std::string& title, const Path& suggested,
                                      const std::vector<std::pair<std::string, std::string>>& kinds,
                                      bool may_replace = true);

}  // namespace vedette::desktop
