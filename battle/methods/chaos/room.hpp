// The free ground of one segment. A piece lies wholly inside it, and on nothing else; no gap is asked for.
#pragma once

#include "base/dice/prompt.hpp"
#include "battle/model/battlefield.hpp"

namespace vedette::chaos {

// Where a shape about the origin is put.
struct Pose {
  Point at;
  double angle = 0;
  double scale = 1;

  Points of(const Points& shape) const;  // to hundredths
  // The pose that brings `shape` nearest to `placed`, point for point.
  static Pose fitting(const Points& shape, const Points& placed);
};

// Whether it is a piece from a chit, which a river may push aside.
bool is_movable(const Feature& feature);

class Room {
 public:
  // The pieces that are `lifted` are as good as off the table.
  Room(const Battlefield& field, int segment, const std::vector<int>& lifted = {});

  const Box& box() const { return box_; }

  // The rule that the piece breaks where it lies, if it is to keep `gap` from the rest.
  Fault fault(const Feature& piece, double gap = 0.005) const;

  // How far the point is from anything, the segment's sides included. Negative inside something.
  double space_at(Point at) const;

  // A search of the whole segment, at every angle, for a piece that is about the origin. No points if it cannot fit.
  Points any_place(const Feature& piece);
  // For a piece that has a place: the nearest free one, facing the same way if it can.
  Points nearest_place(const Feature& piece);

 private:
  // A disc that the piece covers.
  struct Probe {
    Point at;
    double radius = 0;
    double reach = 0;  // from the origin
  };
  struct Cell {
    Pose pose;
    double slack = 0;
  };

  static std::vector<Probe> probes_of(const Feature& piece);
  double charted_space_at(Point at);
  // The least space to spare round any probe. Nothing if no pose within `shift` and `turn` of this one could fit.
  std::optional<double> slack(const std::vector<Probe>& probes, const Pose& pose, double shift, double turn);
  Points if_free(Feature piece, const Pose& pose) const;

  int segment_;
  Box box_;
  std::vector<std::pair<const Feature*, Box>> others_;
  std::vector<double> chart_;  // of `space_at`, filled in as it is wanted
};

}  // namespace vedette::chaos
