// The story of the whole campaign. Its parts are chosen by data/templates/chronicle.yaml.
#pragma once

#include "saves/campaign_file.hpp"
#include "ui/papers/typesetter.hpp"

namespace vedette {

// As HTML or PDF, by the ending of the name. Refuses any other.
// For a side, each period is as that side knew it then.
void write_chronicle(CampaignFile& file, const View& view, Paper paper, const Path& path);

}  // namespace vedette
