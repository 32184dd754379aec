// Workbooks of one's own making.
#pragma once

#include <string>
#include <vector>

namespace vedette::test {

using Parts = std::vector<std::pair<std::string, std::string>>;  // names, and what each holds

// Not compressed.
std::string zip_of(const Parts& entries);
// Each part is a sheet's name and the XML of its rows. A sheet called Hidden is. In Excel, style 1 shows
// a date, and `after_the_rows` goes in each sheet.
std::string xlsx_of(const Parts& sheets, const std::string& shared_strings = {},
                    const std::string& after_the_rows = {});
std::string ods_of(const Parts& sheets);

}  // namespace vedette::test
