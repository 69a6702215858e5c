#pragma once

#include "pictures/paint/canvas.hpp"
#include "pictures/paint/sketch.hpp"

namespace labyrinth::paint {

/// Cells from `left` and `top` up to, but not including, `right` and `bottom`.
struct Extent {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
  bool contains(int x, int y) const { return x >= left && x < right && y >= top && y < bottom; }
  void include(int x, int y);
};

/// The terrain of a view by cell, and the part of it that a picture has room for.
class Board {
 public:
  explicit Board(const ViewSketch& view);

  /// Null where nothing has been seen.
  const Block* block(int x, int y) const;
  bool is_lit(int x, int y) const;

  /// What a block's cell is floored with: itself, unless it is a thing.
  const Block& floor_of(const Block& block) const;

  bool shows(const Piece& piece) const { return window.contains(piece.x, piece.y); }

  /// The point nearest to `spot` that is `margin` within the picture.
  Spot within_frame(Spot spot, double margin) const;
  Spot corner(int x, int y) const;
  Spot middle(int x, int y) const;
  Spot foot(int x, int y) const;

  Extent seen;
  Extent window;
  int cell = 0;  ///< These are in pixels.
  int width = 0;
  int height = 0;
  int own_level = 1;

 private:
  struct Square {
    const Block* block = nullptr;
    bool lit = false;
  };

  void read(const Terrain& terrain);
  void frame(const ViewSketch& view);
  const Square* square(int x, int y) const;

  std::map<int, std::vector<Square>> rows_;
  std::map<const Block*, Block> floors_;
  Spot origin_;
};

}  // namespace labyrinth::paint
