// The club's own account of a battle, with its photographs. It is published, so every side may read it.
#pragma once

#include <memory>

#include "base/fields.hpp"

namespace vedette {

struct Photograph {
  std::string digest;  // of its JPEG, by which the file keeps that once
  std::string caption;
  int width = 0;
  int height = 0;
  std::shared_ptr<const std::string> jpeg;  // null if the file no longer has it

  bool operator==(const Photograph& other) const { return digest == other.digest && caption == other.caption; }
};

struct BattleReport {
  std::string text;
  std::vector<Photograph> photographs;

  bool operator==(const BattleReport&) const = default;
  bool empty() const { return text.empty() && photographs.empty(); }
};

}  // namespace vedette
