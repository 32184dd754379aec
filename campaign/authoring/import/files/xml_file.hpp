// XML as other programs write it, with any prefixes on its names.
#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>

namespace vedette {

// `text` is UTF-8. A refusal names the line. Only XML's own five entities are known, and no address is ever opened.
pugi::xml_document parse_xml(std::string_view text, const std::string& file, unsigned more_options);

template <class NodeOrAttribute>
std::string_view local_name(const NodeOrAttribute& named) {
  const std::string_view name = named.name();
  return name.substr(name.find(':') + 1);
}

// Each is by its local name, and is null or empty if there is none.
pugi::xml_node child_called(const pugi::xml_node& node, std::string_view name);
std::string_view attribute_called(const pugi::xml_node& node, std::string_view name);

int line_at(std::string_view text, std::ptrdiff_t offset);

}  // namespace vedette
