#include <catch2/catch.hpp>

#include "campaign/authoring/generator/generator.hpp"
#include "tests/campaign/plain.hpp"
#include "ui/papers/pack_files.hpp"
#include "ui/papers/player_pack.hpp"

namespace vedette::test::packs {
namespace {

using Catch::Contains;

// The Crown's page and PDF, after these commands.
std::vector<std::string> pack_after(const std::string& theatre, Seed seed, const std::vector<Command>& commands) {
  const ScratchFolder folder;
  CampaignFile::create(folder / "c.vedette", world_from(theatre, seed));
  CampaignFile file(folder / "c.vedette");
  for (const Command& command : commands) file.submit(command);
  return mapped(write_player_packs(Seat(file.path()), {Actor{{"crown"}}}, folder / "packs"), read_file);
}

// The clans are two regions away from the column, and so out of its sight.
std::string with_hidden_host(const std::string& figures) {
  return with_change(with_change(two_valleys, "region: vale", "region: sand"), "figures: 120", "figures: " + figures);
}

}  // namespace

TEST_CASE("campaigns that differ only in what a side cannot know give it the very same pack") {
  const auto plain = pack_after(with_hidden_host("120"), 1, {EndTurn{}});
  const auto other = pack_after(with_hidden_host("300"), 987654321,
                                {Split{{"host"}, {{"spears", 50}}, "Ambush"}, Order{{"host"}, OrderKind::fortify},
                                 EndTurn{}, march("ambush", "port")});
  CHECK((plain == other));
  CHECK_THAT(other.front(), !Contains("987654321"));
  CHECK((plain != pack_after(with_hidden_host("120"), 1, {EndTurn{}, march("column", "vale")})));
}

TEST_CASE("even with no fog of war, a pack keeps the enemy's orders out") {
  const std::string theatre = two_valleys + std::string("fog: false\n");
  const auto holding = pack_after(theatre, 1, {});
  CHECK((holding == pack_after(theatre, 1, {march("host", "port")})));
  CHECK(holding.front().find("120 figures at Long Vale") != std::string::npos);
}

TEST_CASE("a printed pack has a close-up round the side's army only when the map is large") {
  const auto printed = [](const World& world, const SideId& side) {
    const ScratchFolder folder;
    CampaignFile::create(folder / "c.vedette", world);
    const Dossier dossier = dossier_of(Seat(folder / "c.vedette").as({side}));
    std::string captions;
    for (const Block& block : printed_pack(dossier).blocks) {
      if (const auto* picture = std::get_if<Picture>(&block)) captions += picture->caption + "\n";
    }
    return captions;
  };
  CHECK_THAT(printed(world_from(two_valleys), {"crown"}), !Contains("The country round"));

  const World world =
      generate_world({.regions = 350, .armies = 2}, read_yaml(data_folder() / "generator.yaml"), rules());
  const SideId side = world.sides.front().id;
  const std::string page = printed(world, side);
  for (const auto& [id, army] : world.armies) {
    const bool is_shown = page.find("The country round " + world.name_of(army.region)) != std::string::npos;
    CHECK(is_shown == (army.side == side));
  }
}

TEST_CASE("names in a pack's page stay text") {
  const std::string theatre =
      with_change(two_valleys, "name: River Column", R"(name: 'Argyll & <"A"></script>{{turn}}')");
  const std::string page = pack_after(theatre, 1, {}).front();
  CHECK(page.find("Argyll &amp; &lt;&quot;A&quot;&gt;&lt;/script&gt;{{turn}}") != std::string::npos);
  CHECK(page.find("<\"A\">") == std::string::npos);
}

TEST_CASE("a paragraph or a cell that is longer than a page runs on to the next") {
  std::string text;
  for (int word = 0; word < 3000; ++word) text += fmt::format("word{} ", word);
  Typesetter pages(Paper::letter, "");
  const double page = pages.room();
  const double whole = pages.measure(text, pages.style().body, pages.width()).y;
  pages.add(GENERATE_COPY(Block(Prose{text}), Block(Listing{"", {"Words"}, {{{text}}}})));
  const Sheet sheet = pages.finish("");
  CHECK(sheet.pages.front().size == Point{612, 792});
  CHECK(count_of(sheet.pages) == static_cast<int>(std::ceil(whole / page)));
}

TEST_CASE("a table neither leaves one row at the foot of a page nor carries one over") {
  Listing listing{"", {"Man"}};
  listing.rows.resize(8, {{"Pte Finch"}});
  const auto used_of_the_last_page = [&](double room) {
    Typesetter pages(Paper::a4, "");
    const double page = pages.room();
    if (room < page) pages.add_strip(page - room, {});
    pages.add(listing);
    return page - pages.room();
  };
  const double row = used_of_the_last_page(10'000) / 9;
  CHECK(used_of_the_last_page(2.5 * row) == Approx(9 * row).epsilon(0.02));
  CHECK(used_of_the_last_page(8.5 * row) == Approx(4 * row).epsilon(0.02));
}

}  // namespace vedette::test::packs
