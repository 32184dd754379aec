// The expected words come from English, and not from the program.
#include "base/text/articles.hpp"

#include <catch2/catch.hpp>

#include "base/text/prose.hpp"

namespace vedette::test {

TEST_CASE("a name takes the article and the verb that a reader would give it") {
  const auto [name, wanted] = GENERATE(table<std::string, std::string>({
      {"Mahdists", "the Mahdists hold"},
      {"Anglo-Egyptians", "the Anglo-Egyptians hold"},
      {"British", "the British hold"},
      {"French", "the French hold"},
      {"Swiss", "the Swiss hold"},
      {"Portuguese", "the Portuguese hold"},
      {"Zulus", "the Zulus hold"},
      {"Gurkhas", "the Gurkhas hold"},
      {"Afridis", "the Afridis hold"},
      {"Marwezai", "the Marwezai hold"},
      {"Northmen", "the Northmen hold"},
      {"Sioux", "the Sioux hold"},
      {"Jarls of Skarrow", "the Jarls of Skarrow hold"},
      {"Men of the West", "the Men of the West hold"},
      {"ORCS", "the ORCS hold"},
      {"Boers (Transvaal)", "the Boers (Transvaal) hold"},
      {"Kingdom of Caldrey", "the Kingdom of Caldrey holds"},
      {"Kingdom of the Two Sicilies", "the Kingdom of the Two Sicilies holds"},
      {"Regency of Ashby", "the Regency of Ashby holds"},
      {"House of York", "the House of York holds"},
      {"Zulu Kingdom", "the Zulu Kingdom holds"},
      {"Frontier Force", "the Frontier Force holds"},
      {"Desert Column", "the Desert Column holds"},
      {"Afrika Corps", "the Afrika Corps holds"},
      {"People's Republic", "the People's Republic holds"},
      {"Netherlands", "the Netherlands holds"},
      {"Colonial", "the Colonial side holds"},
      {"The Briar Court", "the Briar Court holds"},
      {"The Marches", "the Marches hold"},
      {"The Ansar", "the Ansar hold"},
      {"the Wild", "the Wild holds"},
      {"Albia", "Albia holds"},
      {"Gondor", "Gondor holds"},
      {"France", "France holds"},
      {"Österreich", "Österreich holds"},
      {"Россия", "Россия holds"},
      {"Red", "Red holds"},
      {"Wales", "Wales holds"},
      {"Chaos", "Chaos holds"},
      {"Atlantis", "Atlantis holds"},
      {"Cyprus", "Cyprus holds"},
      {"Mali", "Mali holds"},
      {"Yemen", "Yemen holds"},
      {"Clan Douglas", "Clan Douglas holds"},
      {"Wood's Column", "Wood's Column holds"},
      {"Mbilini’s Raiders", "Mbilini’s Raiders hold"},
      {"Britain and France", "Britain and France hold"},
  }));
  CHECK(with_verb(name, "holds", "hold") == wanted);
}

TEST_CASE("a name has one article, however often it is put in a sentence") {
  const std::string name = GENERATE("Mahdists", "The Briar Court", "Colonial", "Albia", "");
  CHECK(with_article(with_article(name)) == with_article(name));
}

TEST_CASE("pronouns agree with a name, and a sentence starts with a capital") {
  CHECK(agreeing("Mahdists", "its", "their") == "their");
  CHECK(agreeing("Zulu Kingdom", "its", "their") == "its");
  CHECK(capitalised(with_article("British")) == "The British");
}

TEST_CASE("numbers are said in halves and quarters") {
  CHECK(spoken(40) == "40");
  CHECK(spoken(40.5) == "40½");
  CHECK(spoken(0.75) == "¾");
  CHECK(spoken(-6.5) == "-6½");
  CHECK(spoken(2.3) == "2½");
  CHECK(spoken(13.8) == "14");
  CHECK(spoken(-0.1) == "0");
  CHECK(counted(0.5, "point") == "½ point");
  CHECK(counted(1.5, "point") == "1½ points");
  CHECK(counted(0, "point") == "0 points");
  CHECK(spoken_count(1.1, "point") == "1 point");
  // What a figure costs is a rule, so it is never rounded.
  CHECK(counted(1.3, "point") == "1.3 points");
}

}  // namespace vedette::test
