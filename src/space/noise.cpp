#include "space/noise.hpp"

#include <cmath>

namespace labyrinth {
namespace {

/// The height at an offset from a corner of the lattice, on the slope that its bits choose.
double slope_at(uint64_t bits, double dx, double dy) {
  constexpr double middle = 127.5;
  return ((static_cast<double>(bits & 0xff) - middle) * dx +
          (static_cast<double>(bits >> 8 & 0xff) - middle) * dy) /
         middle;
}

}  // namespace

uint64_t Noise::bits(Point point) const {
  uint64_t mixed = seed_ + static_cast<uint64_t>(point.x) * 0x9e3779b97f4a7c15 +
                   static_cast<uint64_t>(point.y) * 0xc2b2ae3d27d4eb4f;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
  return mixed ^ mixed >> 31;
}

double Noise::unit(Point point) const {
  return static_cast<double>(bits(point) >> 11) * 0x1p-53;
}

double Noise::smooth(Point point, double width) const {
  // Slopes cross zero at every corner, so each seed shifts the lattice off the others'.
  const double x = point.x / width + static_cast<double>(seed_ & 0xff) / 256;
  const double y = point.y / width + static_cast<double>(seed_ >> 8 & 0xff) / 256;
  const Point corner{static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
  const double dx = x - corner.x;
  const double dy = y - corner.y;
  const double across = dx * dx * (3 - 2 * dx);
  const double down = dy * dy * (3 - 2 * dy);
  const double north = slope_at(bits(corner), dx, dy) * (1 - across) +
                       slope_at(bits({corner.x + 1, corner.y}), dx - 1, dy) * across;
  const double south = slope_at(bits({corner.x, corner.y + 1}), dx, dy - 1) * (1 - across) +
                       slope_at(bits({corner.x + 1, corner.y + 1}), dx - 1, dy - 1) * across;
  return 2 * (north * (1 - down) + south * down);
}

double ease(double value, double from, double to) {
  if (value <= from) return 0;
  if (value >= to) return 1;
  const double part = (value - from) / (to - from);
  return part * part * (3 - 2 * part);
}

}  // namespace labyrinth
