#include "base/text/mime.hpp"

#include <gmime/gmime.h>

#include <map>
#include <memory>

#include "base/refusal.hpp"
#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/names.hpp"
#include "base/text/pattern.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

template <class Object>
using Held = std::unique_ptr<Object, decltype(&g_object_unref)>;

template <class Object>
Held<Object> held(Object* object) {
  return {object, g_object_unref};
}

// GLib's own casts are macros in the style of C.
template <class To>
To* as(void* object) {
  return static_cast<To*>(object);
}

bool is_a(void* object, GType type) { return g_type_check_instance_is_a(as<GTypeInstance>(object), type) != 0; }

void start_gmime() { [[maybe_unused]] static const bool is_started = (g_mime_init(), true); }

std::string taken_text(char* text) {
  const std::unique_ptr<char, decltype(&g_free)> owner(text, g_free);
  return text != nullptr ? text : "";
}

// A line end would start a header of the writer's own choosing.
std::string on_one_line(const std::string& text) { return joined(split(text, "\r\n"), " "); }

std::string bytes_in(GMimeStream* memory) {
  const GByteArray* bytes = g_mime_stream_mem_get_byte_array(as<GMimeStreamMem>(memory));
  return {as<char>(bytes->data), bytes->len};
}

void attach(GMimeMultipart* parts, const Attachment& file) {
  const auto type = split(file.type, "/");
  const auto part = held(g_mime_part_new_with_type(type.at(0).c_str(), type.at(1).c_str()));
  const auto bytes = held(g_mime_stream_mem_new_with_buffer(file.bytes.data(), file.bytes.size()));
  g_mime_part_set_content(part.get(),
                          held(g_mime_data_wrapper_new_with_stream(bytes.get(), GMIME_CONTENT_ENCODING_DEFAULT)).get());
  g_mime_part_set_content_encoding(part.get(), GMIME_CONTENT_ENCODING_BASE64);
  g_mime_part_set_filename(part.get(), on_one_line(file.name).c_str());
  g_mime_multipart_add(parts, as<GMimeObject>(part.get()));
}

// A phone's mail program may send nothing else. Only its lines and its quotations matter.
std::string without_markup(const std::string& html) {
  static const Pattern piece(
      R"((?is)<(head|style|script)\b.*?</\1>|<!--.*?-->|<(/?)(\w+)[^<>]*>|<![^<>]*>|&(#?)(\w{1,8});|\s+)");
  static const std::map<std::string, std::string> entities{{"amp", "&"},   {"lt", "<"},   {"gt", ">"},
                                                           {"quot", "\""}, {"apos", "'"}, {"nbsp", " "},
                                                           {"rsquo", "’"}, {"lsquo", "‘"}};
  return piece.replaced(html, [](Pattern::Match match) -> std::string {
    match.resize(6);
    const std::string tag = folded(match[3]);
    if (tag == "blockquote") return match[2].empty() ? "\n[quote]\n" : "\n[/quote]\n";
    if (tag == "br" || tag == "p" || (match[2].empty() && (tag == "div" || tag == "li" || tag == "tr"))) return "\n";
    if (match[0].front() != '&') return match[0].front() == '<' ? "" : " ";
    if (match[4].empty()) return entities.contains(match[5]) ? entities.at(match[5]) : match[0];
    const bool is_hex = folded(match[5]).starts_with('x');
    const auto code =
        static_cast<gunichar>(g_ascii_strtoull(match[5].c_str() + (is_hex ? 1 : 0), nullptr, is_hex ? 16 : 10));
    return code < ' ' ? " " : taken_text(g_ucs4_to_utf8(&code, 1, nullptr, nullptr, nullptr));
  });
}

// What a part says. Its charset is not believed if its bytes are no such thing.
std::string text_in(GMimeObject* part, std::string_view file) {
  const std::string text = taken_text(g_mime_text_part_get_text(as<GMimeTextPart>(part)));
  return decoded_prose(text, file);
}

bool has_type(GMimeObject* part, const char* type, const char* subtype) {
  return g_mime_content_type_is_type(g_mime_object_get_content_type(part), type, subtype) != 0;
}

// An attached web page is the player's own pack coming back, and no part of what he says.
void gather_text(GMimeObject* part, std::string_view file, std::vector<std::string>& texts) {
  if (is_a(part, GMIME_TYPE_MULTIPART)) {
    auto* parts = as<GMimeMultipart>(part);
    const std::size_t before = texts.size();
    for (int i = 0; i < g_mime_multipart_get_count(parts); ++i) {
      if (texts.size() > before && has_type(part, "multipart", "alternative")) break;
      gather_text(g_mime_multipart_get_part(parts, i), file, texts);
    }
  } else if (is_a(part, GMIME_TYPE_TEXT_PART) && has_type(part, "text", "plain")) {
    texts.push_back(text_in(part, file));
  } else if (is_a(part, GMIME_TYPE_TEXT_PART) && has_type(part, "text", "html") &&
             g_mime_part_get_filename(as<GMimePart>(part)) == nullptr) {
    texts.push_back(without_markup(text_in(part, file)));
  }
}

}  // namespace

std::string as_eml(const DraftMail& draft) {
  start_gmime();
  const auto mail = held(g_mime_message_new(FALSE));
  if (!draft.from.empty())
    g_mime_message_add_mailbox(mail.get(), GMIME_ADDRESS_TYPE_FROM, nullptr, on_one_line(draft.from).c_str());
  if (!draft.to.empty())
    g_mime_message_add_mailbox(mail.get(), GMIME_ADDRESS_TYPE_TO, on_one_line(draft.to_name).c_str(),
                               on_one_line(draft.to).c_str());
  g_mime_message_set_subject(mail.get(), on_one_line(draft.subject).c_str(), "UTF-8");
  g_mime_object_set_header(as<GMimeObject>(mail.get()), "X-Unsent", "1", nullptr);

  const auto parts = held(g_mime_multipart_new_with_subtype("mixed"));
  // Neither base64 nor quoted-printable can have "=_" in it.
  g_mime_multipart_set_boundary(parts.get(), "=_vedette");
  const auto words = held(g_mime_text_part_new_with_subtype("plain"));
  const auto text = held(g_mime_stream_mem_new_with_buffer(draft.text.data(), draft.text.size()));
  g_mime_part_set_content(as<GMimePart>(words.get()),
                          held(g_mime_data_wrapper_new_with_stream(text.get(), GMIME_CONTENT_ENCODING_DEFAULT)).get());
  g_mime_text_part_set_charset(words.get(), "utf-8");
  g_mime_part_set_content_encoding(as<GMimePart>(words.get()), GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
  g_mime_multipart_add(parts.get(), as<GMimeObject>(words.get()));
  for (const Attachment& file : draft.attachments) attach(parts.get(), file);
  g_mime_message_set_mime_part(mail.get(), as<GMimeObject>(parts.get()));

  const std::unique_ptr<GMimeFormatOptions, decltype(&g_mime_format_options_free)> format(g_mime_format_options_new(),
                                                                                          g_mime_format_options_free);
  g_mime_format_options_set_newline_format(format.get(), GMIME_NEWLINE_FORMAT_DOS);
  const auto out = held(g_mime_stream_mem_new());
  g_mime_object_write_to_stream(as<GMimeObject>(mail.get()), format.get(), out.get());
  return bytes_in(out.get());
}

bool is_a_mail(std::string_view bytes) {
  static const Pattern headers(
      R"((?i)^(?:\xEF\xBB\xBF)?(?:From [^\n]*\n)?(?:[!-9;-~]+:[^\n]*\n|[ \t][^\n]*\S[^\n]*\n)*?(?:MIME-Version|Content-Type):)");
  constexpr std::size_t longest_heading = 100'000;
  return !headers.find(bytes.substr(0, longest_heading)).empty();
}

std::string text_of_mail(std::string_view bytes, std::string_view file) {
  start_gmime();
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  const auto stream = held(g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()));
  const auto mail =
      held(g_mime_parser_construct_message(held(g_mime_parser_new_with_stream(stream.get())).get(), nullptr));
  if (!mail) refuse("{} cannot be read as a mail; save it again from your mail program, or paste its text", file);
  std::vector<std::string> texts;
  if (GMimeObject* body = g_mime_message_get_mime_part(mail.get())) gather_text(body, file, texts);
  const char* subject = g_mime_message_get_subject(mail.get());
  const std::string from =
      taken_text(internet_address_list_to_string(g_mime_message_get_from(mail.get()), nullptr, FALSE));
  const std::string heading = decoded_prose(
      fmt::format("From: {}\nSubject: {}\n\n", on_one_line(from), on_one_line(subject != nullptr ? subject : "")),
      file);
  // What is attached goes first, as the mail itself may end in a quotation that runs on.
  if (texts.size() > 1) std::rotate(texts.begin(), texts.begin() + 1, texts.end());
  return heading + joined(texts, "\n\n");
}

}  // namespace vedette
