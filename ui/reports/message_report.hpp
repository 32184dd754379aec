// What was understood of a message, line by line.
#pragma once

#include "campaign/messages/message.hpp"
#include "ui/reports/listing.hpp"

namespace vedette {

Listing message_listing(const Message& message);
// Empty if every side that people play has a part in it.
std::string silence_text(const Message& message);

}  // namespace vedette
