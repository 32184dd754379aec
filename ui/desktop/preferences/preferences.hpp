// What the app remembers about its user. Nothing of a campaign is kept here.
#pragma once

#include "base/system/files.hpp"
#include "base/text/phrase.hpp"
#include "battle/model/encounter.hpp"

namespace vedette::desktop {

// Where new campaigns go: Vedette, in the user's documents.
Path campaigns_folder();

// Newest first, and only those that still exist.
std::vector<Path> recent_files();
void remember_file(const Path& path);

// Something that is on or off.
class Preference {
 public:
  constexpr explicit Preference(const char* key) : key_(key) {}
  bool is_on() const;
  void set(bool on) const;

 private:
  const char* key_;
};
inline constexpr Preference centimetres_wanted{"centimetres"};
inline constexpr Preference letter_paper_wanted{"letter-paper"};
inline constexpr Preference map_key_wanted{"layout/map-key"};

inline Measure chosen_measure() { return centimetres_wanted.is_on() ? Measure::centimetres : Measure::inches; }

enum class Theme { system, light, dark };
constexpr auto words_for(Theme /*unused*/) { return std::array{"system", "light", "dark"}; }
Theme chosen_theme();
void remember_theme(Theme theme);

std::optional<Encounter> last_quick_battle();
void remember_quick_battle(const Encounter& encounter);

}  // namespace vedette::desktop
