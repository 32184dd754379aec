// Workbooks of one's own making.
#pragma once

#include <string>
#include <vector>

namespace vedette::test {

using Parts = std::vector<std::pair<std::string, std::string>>;  // names, and what each holds

// Not compressed.
std::string zip_of(const Parts& entries);
// Each part is a sheet's name and the XML of its rows. A sheet called Hidden is.
std::string xlsx_of(const Parts& sheets, const std::string& shared_strings = {});
std::string ods_of(const Parts& sheets);

}  // namespace vedette::test
