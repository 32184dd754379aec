#include "ui/reports/centimetres.hpp"

#include <regex>

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"

namespace vedette {

std::string in_centimetres(const std::string& text) {
  static const std::regex length(R"re((^|[ (])(\d{1,4}(?:\.\d+)?)(?:"|″))re");
  std::string converted;
  auto rest = text.begin();
  for (std::sregex_iterator found(text.begin(), text.end(), length), end; found != end; ++found) {
    const std::smatch& match = *found;
    const double centimetres = parse_number(match.str(2)).value_or(0) * 2.54;
    const double step = centimetres < 7.5 ? 0.5 : 1;
    converted.append(rest, match[2].first).append(figure(std::round(centimetres / step) * step)).append(" cm");
    rest = match[0].second;
  }
  return converted.append(rest, text.end());
}

Battlefield in_centimetres(Battlefield field) {
  field.metric = true;
  for (std::string& entry : field.log) entry = in_centimetres(entry);
  for (Discard& piece : field.discarded) piece.reason = in_centimetres(piece.reason);
  for (BriefingLine& line : field.briefing.lines) {
    line.value = in_centimetres(line.value);
    line.source = in_centimetres(line.source);
  }
  return field;
}

Battle in_centimetres(Battle battle) {
  if (battle.field) battle.field = in_centimetres(std::move(*battle.field));
  for (Answer& answer : battle.script.answers) answer.question.text = in_centimetres(answer.question.text);
  for (mwan::ArrivalNews& news : battle.game.news) news.text = in_centimetres(news.text);
  return battle;
}

}  // namespace vedette
