// The club's own reports in the gazette. They are added as it is printed, so they are there however it has been edited.
#pragma once

#include "ui/papers/gazette/gazette.hpp"
#include "ui/papers/gazette/public_record.hpp"

namespace vedette {

// Each is in the issue that has its battle's result; or, while there is none, that of the battle's own turn.
std::vector<Story> reports_for(const Seat& seat, const PublicRecord& record, int turn);
// They follow the leading story.
Gazette with_reports(Gazette gazette, const std::vector<Story>& reports);

}  // namespace vedette
