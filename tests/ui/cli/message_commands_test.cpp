#include <catch2/catch.hpp>

#include "tests/ui/cli/shell.hpp"

namespace vedette::test {

using Catch::Contains;

TEST_CASE("packs go out, and a message comes back and is applied as one step") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml --seed 1");
  shell.done("pack c.vedette --side crown --out packs");
  CHECK(shell.read("packs/crown-turn-1.pdf").starts_with("%PDF"));
  CHECK(shell.read("packs/crown-turn-1.html").find(R"("written":"River Column")") != std::string::npos);

  const std::string before = shell.done("status c.vedette --json");
  shell.write("reply.txt",
              "River Column: split off Scouts as Vedettes\r\nVedettes: march to Long Vale\r\nHost: hold\r\n");
  CHECK_THAT(shell.refused("orders c.vedette reply.txt --side crown"),
             Contains("reply.txt:3: Host is not an army of The Crown"));
  CHECK(shell.json("orders c.vedette reply.txt --side crown --skip-flagged --dry-run")[1]["reading"] == "understood");
  CHECK(shell.done("status c.vedette --json") == before);
  shell.done("orders c.vedette reply.txt --side crown --skip-flagged");
  CHECK(shell.json("status c.vedette")["armies"].size() == 3);
  shell.done("undo c.vedette");
  CHECK(shell.done("status c.vedette --json") == before);
}

}  // namespace vedette::test
