#include "campaign/authoring/import/files/xml_file.hpp"

#include <algorithm>

#include "base/refusal.hpp"
#include "base/text/limits.hpp"

namespace vedette {

pugi::xml_document parse_xml(std::string_view text, const std::string& file, unsigned more_options) {
  // A tag may be an element, a text after it, or neither.
  const auto room = (80 * std::ranges::count(text, '<')) + (40 * std::ranges::count(text, '='));
  limits::memory.require(text.size() + static_cast<std::size_t>(room), file);
  pugi::xml_document document;
  const auto parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default | more_options, pugi::encoding_utf8);
  if (!parsed)
    refuse("{}:{}: the XML is broken or cut short ({})", file, line_at(text, parsed.offset), parsed.description());
  return document;
}

pugi::xml_node child_called(const pugi::xml_node& node, std::string_view name) {
  return node.find_child([&](const pugi::xml_node& child) { return local_name(child) == name; });
}

std::string_view attribute_called(const pugi::xml_node& node, std::string_view name) {
  return node.find_attribute([&](const pugi::xml_attribute& each) { return local_name(each) == name; }).value();
}

int line_at(std::string_view text, std::ptrdiff_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, static_cast<std::size_t>(offset)), '\n'));
}

}  // namespace vedette
