// What there is to say about a campaign file's health and its backups.
#pragma once

#include "saves/backups.hpp"
#include "saves/verify.hpp"
#include "ui/reports/listing.hpp"

namespace vedette {

// Each row links to its backup's number.
Listing backups_listing(const std::vector<Backup>& backups);
std::string verified_text(const Verified& campaign);
std::string restored_text(const Backup& backup, const std::optional<Path>& replaced);

std::string redo_kept_text(const Backup& backup);

}  // namespace vedette
