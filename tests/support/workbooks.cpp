#include "tests/support/workbooks.hpp"

#include <fmt/format.h>

#include <cstdint>

namespace vedette::test {
namespace {

std::string low_byte_first(std::size_t number, int bytes) {
  std::string text;
  for (; bytes > 0; --bytes, number >>= 8U) text += static_cast<char>(number);
  return text;
}

std::uint32_t zip_checksum(const std::string& bytes) {
  std::uint32_t sum = ~0U;
  for (const char byte : bytes) {
    sum ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1U) ^ ((sum & 1U) != 0 ? 0xEDB88320U : 0U);
  }
  return ~sum;
}

}  // namespace

std::string zip_of(const Parts& entries) {
  std::string files;
  std::string directory;
  for (const auto& [name, content] : entries) {
    const std::string facts =
        fmt::format("{}{}{}{}{}{}", low_byte_first(10, 10), low_byte_first(zip_checksum(content), 4),
                    low_byte_first(content.size(), 4), low_byte_first(content.size(), 4),
                    low_byte_first(name.size(), 2), low_byte_first(0, 2));
    directory += fmt::format("PK\x01\x02{}{}{}{}{}", low_byte_first(10, 2), facts, low_byte_first(0, 10),
                             low_byte_first(files.size(), 4), name);
    files += fmt::format("PK\x03\x04{}{}{}", facts, name, content);
  }
  return fmt::format("{}{}PK\x05\x06{}{}{}{}{}{}", files, directory, low_byte_first(0, 4),
                     low_byte_first(entries.size(), 2), low_byte_first(entries.size(), 2),
                     low_byte_first(directory.size(), 4), low_byte_first(files.size(), 4), low_byte_first(0, 2));
}

std::string xlsx_of(const Parts& sheets, const std::string& shared_strings, const std::string& after_the_rows) {
  Parts parts{
      {"xl/sharedStrings.xml", "<sst>" + shared_strings + "</sst>"},
      {"xl/styles.xml", R"(<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>)"}};
  std::string list;
  std::string links = R"(<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/>
      <Relationship Id="t" Type="x/styles" Target="styles.xml"/>)";
  for (const auto& [name, rows] : sheets) {
    list += fmt::format(R"(<sheet name="{0}" r:id="{0}" state="{1}"/>)", name, name == "Hidden" ? "hidden" : "visible");
    links += fmt::format(R"(<Relationship Id="{0}" Type="x/worksheet" Target="/xl/worksheets/{0}.xml"/>)", name);
    parts.emplace_back(fmt::format("xl/worksheets/{}.xml", name),
                       fmt::format("<worksheet><sheetData>{}</sheetData>{}</worksheet>", rows, after_the_rows));
  }
  parts.emplace_back("xl/workbook.xml", "<workbook><sheets>" + list + "</sheets></workbook>");
  parts.emplace_back("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
  return zip_of(parts);
}

std::string ods_of(const Parts& sheets) {
  std::string tables;
  for (const auto& [name, rows] : sheets)
    tables += fmt::format(R"(<table:table table:name="{0}" table:style-name="{0}">{1}</table:table>)", name, rows);
  return zip_of({{"content.xml", R"(<office:document-content><office:automatic-styles><style:style style:name="Hidden">
      <style:table-properties table:display="false"/></style:style></office:automatic-styles><office:body><office:spreadsheet>)" +
                                     tables + "</office:spreadsheet></office:body></office:document-content>"}});
}

}  // namespace vedette::test
