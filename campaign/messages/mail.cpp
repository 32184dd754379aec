#include "campaign/messages/mail.hpp"

#include "base/lists.hpp"
#include "base/text/decode.hpp"
#include "campaign/messages/phrases.hpp"

namespace vedette {
namespace {

using Part = MailLine::Part;

// Mail programs write these in their user's language.
constexpr std::string_view sender_fields = "from von de van da fran fra od";
constexpr std::string_view other_fields =
    "to cc bcc subject date sent reply-to importance attachments received return-path delivered-to message-id "
    "in-reply-to references mime-version user-agent an betreff gesendet datum a objet envoye para asunto enviado "
    "enviado-el fecha aan onderwerp verzonden oggetto inviato data assunto till amne skickat";
constexpr std::string_view words_for_wrote =
    "wrote writes schrieb ecrit escribio scritto schreef escreveu skrev napisal";
constexpr std::string_view words_before_a_date = "on at am le el op il em den";
constexpr std::string_view words_in_a_rule =
    "original forwarded message nachricht mensaje messaggio bericht meddelande mensagem reply";

// "From" of "From: Ann", or of "*From:* Ann".
std::string field_of(const std::string& line) {
  const std::size_t colon = line.find(':');
  return colon < 40 ? slug(line.substr(0, colon)) : "";
}

bool is_a_field(const std::string& line) {
  const std::string field = field_of(line);
  return is_among(field, sender_fields) || is_among(field, other_fields) || field.starts_with("x-") ||
         field.starts_with("content-");
}

// Also "| ", and initials as in "AB> ".
bool has_a_quote_mark(const std::string& line) {
  const std::size_t mark = line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  return (mark <= 3 && line[mark] == '>') || line.starts_with("| ") || line == "|" || line.starts_with("&gt;");
}

// A year of our own day and a time of the clock, in any language.
bool has_a_timestamp(const std::string& text) {
  const auto numbers = split(slug(text), "-");
  const auto is_a_year = [](const std::string& word) {
    return word.starts_with("20") && parse_whole(word.substr(0, 4)) > 2000;
  };
  const auto is_a_digit = [&](std::size_t at) { return text[at] >= '0' && text[at] <= '9'; };
  for (std::size_t at = 1; at + 2 < text.size(); ++at) {
    if (has(std::string_view(":.h"), text[at]) && is_a_digit(at - 1) && is_a_digit(at + 1) && is_a_digit(at + 2))
      return std::ranges::any_of(numbers, is_a_year);
  }
  return false;
}

bool says_who_wrote(const std::string& text) {
  if (!text.ends_with(':')) return is_among(first_word(text), words_before_a_date) && text.ends_with(" wrote");
  return (has_any_word(text, words_for_wrote) && !has_any_word(text, "i we")) || first_word(text) == "quoting" ||
         (text.ends_with(">:") && has(text, '@')) || (has_a_timestamp(text) && !has_any_word(text, "orders my our"));
}

// "On Monday, Ann wrote:", but not "As my father wrote:" or "Gordon wrote to Wolseley:".
bool is_surely_a_programs(const std::string& who_wrote) {
  return who_wrote.find_first_of("0123456789@") != std::string::npos || first_word(who_wrote) == "quoting" ||
         (!has_any_word(who_wrote, "as my his her to") && is_among(last_word(who_wrote), words_for_wrote));
}

bool is_a_rule_over_a_quote(const std::string& line) {
  const auto is_a_dash = [](char letter) { return letter == '-' || letter == '_' || letter == '='; };
  const bool is_ruled = is_a_dash(line.front()) && is_a_dash(line.back());
  return (is_ruled && has_any_word(line, words_in_a_rule)) ||
         is_among(slug(line), "begin-forwarded-message original-message forwarded-message");
}

void require_decoded(const MailLine& line) {
  const std::string field = field_of(line.text);
  if ((field == "content-transfer-encoding" && has_any_word(line.text, "base64 printable")) ||
      (field == "content-type" && has_any_word(line.text, "multipart html")))
    refuse("line {}: this mail is still encoded for sending; open its file, or copy its text from your mail program",
           line.number);
}

class MailSorter {
 public:
  explicit MailSorter(const std::string& text) {
    bool gap = false;
    int number = 0;
    for (std::size_t at = 0; at < text.size();) {
      const std::size_t end = std::min(text.find('\n', at), text.size());
      MailLine line{++number, trimmed(text.substr(at, end - at)), Part::own, gap};
      gap = line.text.empty();
      if (!gap) indented_.push_back(text[at] == ' ' || text[at] == '\t');
      if (!gap) lines_.push_back(std::move(line));
      at = end + 1;
    }
  }

  std::vector<MailLine> sorted() {
    std::ranges::for_each(lines_, require_decoded);
    while (at_ < lines_.size()) sort_a_mail();
    return std::move(lines_);
  }

 private:
  bool goes_on() const { return at_ < lines_.size() && !folded(text()).starts_with(folded(next_message)); }
  const std::string& text() const { return lines_[at_].text; }
  void take(Part part) { lines_[at_++].part = part; }

  // Of the next few lines.
  std::vector<std::string> fields_below() const {
    std::vector<std::string> fields;
    for (std::size_t next = at_ + 1; next < std::min(at_ + 4, lines_.size()); ++next) {
      if (is_a_field(lines_[next].text)) fields.push_back(field_of(lines_[next].text));
      if (next == at_ + 2 && fields.empty()) break;
    }
    return fields;
  }

  // In a language whose words are not known: a sender's address, and then when it was sent.
  bool is_at_a_foreign_header() const {
    return !field_of(text()).empty() && has(text(), '@') && at_ + 1 < lines_.size() &&
           !field_of(lines_[at_ + 1].text).empty() && has_a_timestamp(lines_[at_ + 1].text);
  }

  bool is_at_own_header() const {
    return is_a_field(text()) && (!fields_below().empty() || field_of(text()) == "subject");
  }

  bool is_at_a_quoted_header() const {
    return (is_among(field_of(text()), sender_fields) && !fields_below().empty()) ||
           (at_ > start_ && is_at_a_foreign_header());
  }

  void take_header(Part part) {
    const auto is_folded = [&] { return indented_[at_] && !lines_[at_].follows_a_gap; };
    for (const std::size_t first = at_; goes_on() && (is_a_field(text()) || (at_ > first && is_folded()));) take(part);
  }

  // "On Monday, Ann wrote:", which a long address may spread over three lines. 0 if it is not here.
  std::size_t lines_that_say_who_wrote() const {
    std::string said;
    for (std::size_t count = 1; count <= 3 && at_ + count <= lines_.size(); ++count) {
      const MailLine& line = lines_[at_ + count - 1];
      if (count > 1 && (line.follows_a_gap || is_among(first_word(line.text), words_before_a_date))) break;
      said += (count > 1 ? " " : "") + line.text;
      if (says_who_wrote(said)) return count;
      if (!is_among(first_word(said), words_before_a_date) || said.find_first_of("0123456789") == std::string::npos)
        break;
    }
    return 0;
  }

  // If what is quoted has marks or is indented, the sender may have answered below it. Otherwise it runs to the end.
  void take_quotation(std::size_t lines_over_it, bool is_sure) {
    for (; lines_over_it > 0; --lines_over_it) take(Part::marked_quote);
    take_header(Part::marked_quote);
    if (!goes_on() || has_a_quote_mark(text())) return;
    const bool is_set_in = indented_[at_];
    const Part unmarked = is_sure ? Part::bare_quote : Part::unsure_quote;
    while (goes_on() && (!is_set_in || indented_[at_])) take(is_set_in ? Part::marked_quote : unmarked);
  }

  // A forum's, which may be one inside another.
  void take_bracketed_quotation() {
    const std::size_t first = at_;
    for (int depth = 0; goes_on();) {
      const std::string line = folded(text());
      depth +=
          static_cast<int>(line.starts_with("[quote")) - static_cast<int>(line.find("[/quote") != std::string::npos);
      take(Part::marked_quote);
      if (depth == 0) return;
    }
    for (std::size_t line = first; line < at_; ++line) lines_[line].part = Part::unsure_quote;
  }

  void sort_a_mail() {
    start_ = at_;
    if (goes_on() && is_at_own_header()) take_header(Part::header);
    for (Part part = Part::own; goes_on();) {
      if (has_a_quote_mark(text())) {
        take(Part::marked_quote);
        part = Part::own;
      } else if (folded(text().substr(0, 6)) == "[quote") {
        take_bracketed_quotation();
      } else if (is_a_rule_over_a_quote(text())) {
        take_quotation(1, true);
      } else if (const std::size_t count = lines_that_say_who_wrote(); count > 0) {
        take_quotation(count, count > 1 || is_surely_a_programs(text()));
      } else if (is_at_a_quoted_header()) {
        // "From: Korti" and "To: Berber" could be a march.
        take_quotation(0, has(text(), '@') || fields_below() != std::vector<std::string>{"to"});
      } else {
        if (text() == "--" || text().starts_with("Sent from my ")) part = Part::signature;
        if (is_among(first_word(text()), "ps pps") || slug(text()).starts_with("p-s-")) part = Part::own;
        take(part);
      }
    }
    if (at_ < lines_.size()) take(Part::boundary);
  }

  std::vector<MailLine> lines_;
  std::vector<bool> indented_;
  std::size_t start_ = 0;  // of the mail in hand
  std::size_t at_ = 0;
};

}  // namespace

std::vector<MailLine> mail_lines(const std::string& text) { return MailSorter(text).sorted(); }

}  // namespace vedette
