// The options that `field` and `battle setup` share.
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "battle/play/methods.hpp"
#include "saves/library.hpp"
#include "ui/cli/program.hpp"

namespace vedette::cli {

void TableArguments::add_to(CLI::App& command) {
  std::string known;
  for (const Method& method : methods()) {
    for (const MethodOption& option : method.options)
      known += fmt::format("\n  {}: {}={}", method.id, option.key, joined(option.choices, "|"));
  }
  command.add_option("--table", table, "Such as 6x4ft, 72x48in or 180x120cm")->type_name("SIZE");
  command.add_option("--ap", ap, "The size of each army of elements; 24 unless given")->type_name("N");
  command.add_option("--option", options, "One of the method's own options" + known)
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  command.add_option("--scenery", scenery, "Use only the pieces in this scenery file; or \"none\", for any")
      ->type_name("FILE");
  command.add_option("--roll", rolls, "A roll made with real dice")->type_name("KEY=FACES")->allow_extra_args(false);
  command.add_flag("--substitutes", substitutes, "Allow MWAN's substitute pieces");
}

std::map<std::string, std::string> TableArguments::method_options() const {
  std::map<std::string, std::string> agreed;
  for (const std::string& text : options) {
    const auto parts = split(text, "=");
    if (parts.size() != 2)
      throw CLI::ValidationError("write an option as KEY=VALUE, such as figures=25mm, not " + text);
    agreed[parts[0]] = parts[1];
  }
  if (ap) agreed["ap"] = *ap;
  return agreed;
}

std::optional<Scenery> TableArguments::read_scenery_file() const {
  return !scenery || scenery == "none" ? std::nullopt : std::optional(read_scenery(read_yaml(path_from(*scenery))));
}

std::string method_names() { return listed(mapped(methods(), &Method::id), "or"); }

std::vector<GivenRoll> parse_rolls(const std::vector<std::string>& texts) {
  return mapped(texts, [](const std::string& text) {
    const auto parts = split(text, "=");
    if (parts.size() != 2) throw CLI::ValidationError("write a roll as KEY=FACES, such as weather=4, not " + text);
    return GivenRoll{folded(parts[0]), parse_faces(parts[1])};
  });
}

}  // namespace vedette::cli
