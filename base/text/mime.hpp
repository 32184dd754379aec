// Mail as it is saved in a file. The one wrapper round GMime.
#pragma once

#include <string>
#include <vector>

namespace vedette {

struct Attachment {
  std::string name;
  std::string type;  // such as text/html
  std::string bytes;
};

struct DraftMail {
  std::string from;  // each address may be empty
  std::string to_name;
  std::string to;
  std::string subject;
  std::string text;
  std::vector<Attachment> attachments;
};

// As an .eml file that a mail program opens ready to send. The same draft always gives the same bytes.
std::string as_eml(const DraftMail& draft);

// Whether the bytes start as a mail that is encoded for sending does.
bool is_a_mail(std::string_view bytes);
// Its From and Subject lines, its text, and any text files that are attached. Refuses what is no mail.
std::string text_of_mail(std::string_view bytes, std::string_view file);

}  // namespace vedette
