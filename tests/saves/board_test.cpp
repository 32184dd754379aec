#include <catch2/catch.hpp>

#include "tests/saves/saved.hpp"

namespace vedette::test {

TEST_CASE("each deed on a board is saved and undone, and a fight that is undone comes out the same") {
  namespace grid = fantasygrid;
  const Saved saved;
  std::vector<World> worlds;
  {
    CampaignFile file = saved.open();
    march_on_long_vale(file);
    file.submit(SetUp{.battle = first_battle, .method = "fantasygrid", .finish = true});
    worlds.push_back(file.world());
  }
  const grid::Board board = *grid::board_of(*worlds.front().battles.at(first_battle).field);
  const grid::Counter& first = board.counters.front();
  const grid::Counter& enemy = board.counters.back();
  const grid::Fight fight{first.id, enemy.id};
  for (const grid::Deed& deed :
       std::vector<grid::Deed>{grid::SetTerrain{0, grid::Terrain::castle}, grid::SetTerrain{0, grid::Terrain::forest},
                               grid::SetLost{2}, grid::SetScouted{first.side, 0}, grid::Move{enemy.id, 1},
                               grid::Move{enemy.id, 0}, grid::Move{first.id, 0}, fight}) {
    CampaignFile file = saved.open();
    REQUIRE(file.world() == worlds.back());
    file.submit(PlayOnBoard{first_battle, deed});
    worlds.push_back(file.world());
  }

  CampaignFile file = saved.open();
  REQUIRE(file.world() == worlds.back());
  CHECK_THROWS_WITH(file.submit(SetUp{.battle = first_battle}), Catch::Contains("the game has started"));
  file.undo();
  file.submit(PlayOnBoard{first_battle, fight});
  for (; worlds.size() > 1; worlds.pop_back()) {
    REQUIRE(file.world() == worlds.back());
    file.undo();
  }
  CHECK(file.world() == worlds.front());
}

}  // namespace vedette::test
