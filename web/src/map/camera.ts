import type { Point } from "../api/protocol";
import { clamp } from "./measures";

/** In CSS pixels: small enough to show a room, and large enough for a finger. */
const smallestCell = 26;
const largestCell = 64;
/** Cells of night left around a place. */
const border = 0.6;

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are the place's coordinates at the top left of the screen; `cell` is a cell's side in pixels. */
export interface Camera extends Point, Size {
  cell: number;
}

/** A rectangle of whole cells. */
export interface Area extends Point, Size {}

function edge(place: number, screen: number, focus: number): number {
  if (screen >= place) return (place - screen) / 2;
  return clamp(focus + 0.5 - screen / 2, -border, place + border - screen);
}

/** Shows the whole place if it fits, and otherwise follows `focus`. */
export function frame(place: Size, screen: Size, focus: Point): Camera {
  const fit = Math.min(
    screen.width / (place.width + 2 * border),
    screen.height / (place.height + 2 * border),
  );
  const cell = clamp(Math.floor(fit), smallestCell, largestCell);
  const x = edge(place.width, screen.width / cell, focus.x);
  const y = edge(place.height, screen.height / cell, focus.y);
  return { x, y, cell, width: screen.width, height: screen.height };
}

/** In a climb the agent stays in the middle, so that danger is seen equally far on every side. */
export function centreOn(focus: Point, screen: Size): Camera {
  const cellsAcross = 18;
  const fit = Math.floor(Math.min(screen.width, screen.height) / cellsAcross);
  return lookAt({ x: focus.x + 0.5, y: focus.y + 0.5 }, screen, clamp(fit, 20, 44));
}

/** Shows all of an area, however small that makes its cells. */
export function takeIn(area: Area, screen: Size): Camera {
  const fit = Math.min(screen.width / (area.width + 2), screen.height / (area.height + 3));
  const middle = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
  return lookAt(middle, screen, clamp(Math.floor(fit), 3, smallestCell));
}

function lookAt({ x, y }: Point, { width, height }: Size, cell: number): Camera {
  return { x: x - width / cell / 2, y: y - height / cell / 2, cell, width, height };
}

export function toScreen(camera: Camera, { x, y }: Point): Point {
  return { x: (x - camera.x) * camera.cell, y: (y - camera.y) * camera.cell };
}

export function cellAt(camera: Camera, { x, y }: Point): Point {
  return { x: Math.floor(camera.x + x / camera.cell), y: Math.floor(camera.y + y / camera.cell) };
}

/** The cells on screen and some more, moving in strides so that what is painted for them can be kept a while. */
export function areaAround(camera: Camera): Area {
  const stride = 4;
  const start = (edge: number) => Math.floor(edge / stride) * stride - 1;
  const span = (pixels: number) => Math.ceil(pixels / camera.cell) + stride + 2;
  return { x: start(camera.x), y: start(camera.y), width: span(camera.width), height: span(camera.height) };
}
