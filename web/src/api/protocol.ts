// The shapes that docs/api.md and docs/voxels.md describe.

export interface Point {
  x: number;
  y: number;
}

/** `z` is up. */
export interface Voxel extends Point {
  z: number;
}

export interface Action {
  label: string;
  line: string;
  at?: string;
}

export interface Failure {
  code: string;
  message: string;
}

export interface Field {
  name: string;
  value: string;
}

export interface Reply {
  ok: boolean;
  error?: Failure;
  title?: string;
  text?: string[];
  fields?: Field[];
  image?: string;
  picture?: string;
  actions?: Action[];
  data?: ReplyData;
}

/** Those parts of a reply's `data` that the page reads in play. */
export interface ReplyData {
  map?: KnownWorld;
  path?: Point[];
  effects?: Effect[];
  record?: ClimbRecord;
  venue?: string;
  scene?: { id: string; ended: boolean };
  /** Pages of a journal. */
  entries?: { title?: string; text?: string }[];
  deck?: PackedDeck;
  adorned?: boolean;
  /** The actions are everything that might be done, with none held back. */
  options?: boolean;
}

export interface PackedDeck {
  name: string;
  /** In base64. */
  zip: string;
}

/** Something that happened in a fight. */
export interface Effect {
  kind: "hit" | "miss" | "burst" | "heal" | "fall" | "shift";
  from: Point;
  to: Point;
  amount?: number;
}

export interface Verb {
  name: string;
  usage: string;
  help: string;
  args: { name: string; type: string; required: boolean; completes?: string }[];
}

export interface Place {
  id: string;
  venue: string;
  name: string;
  description: string;
  image?: string;
  color?: string;
  width: number;
  height: number;
  /** Where the window's corner lies in the Wilds. */
  origin?: Point;
  /** The colour of the sky, where there is one. */
  sky?: string;
}

/** How something is drawn: by its icon, or failing that by its glyph. */
export interface Look {
  icon?: string;
  glyph: string;
  color: string;
}

export interface Tile extends Look {
  name: string;
  shape: "ground" | "liquid" | "wall" | "thing";
  walkable: boolean;
  level: number;
  ground?: string;
  texture?: string;
  glow?: string;
  /** Seen only in another timeline. */
  elsewhen?: boolean;
  /** In the way in this timeline, but not in all. */
  obstacle?: boolean;
}

export interface Terrain {
  rows?: Record<string, string>;
  lit?: Record<string, string>;
  legend?: Record<string, Tile>;
}

export interface Door extends Point {
  label: string;
  known: boolean;
  line: string;
}

export interface Agent extends Point {
  z?: number;
  name: string;
  color: string;
  alive: boolean;
  /** One of a settlement's people. */
  folk?: boolean;
}

export interface Person extends Point, Look {
  name: string;
  role: string;
  line: string;
}

export interface KnownVenue extends Point {
  id: string;
  name: string;
  region: string;
  color: string;
  icon?: string;
  landmark: "none" | "home" | "town" | "temple";
  z: number;
  depth?: number;
  unknown_doors: number;
  visited: boolean;
  goal: boolean;
  line?: string;
}

export interface KnownWorld {
  name: string;
  here: string;
  venues: KnownVenue[];
  passages: { from: string; to: string; shut: boolean }[];
  regions: { id: string; name: string; color: string; unseen: number }[];
}

export interface GroundProp extends Point, Look {
  name: string;
}

export interface CarriedProp extends Look {
  id: string;
  name: string;
  description: string;
  worn: boolean;
  slot?: string;
  integrity?: number;
  actions: Action[];
}

export interface Sheet {
  name: string;
  title?: string;
  alive: boolean;
  life: number;
  planet: string;
  daemon: string;
  team: string;
  ghost: string;
  look: string;
  color: string;
  attributes: Record<string, number>;
  attack: number;
  defense: number;
  karma: number;
  coins: number;
  debt: number;
  roles: string[];
  traits: string[];
  breath: { now: number; max: number; free: number };
  reborn_in?: number;
}

export interface Creature extends Point, Look {
  name: string;
  z: number;
  health: number;
  side: "foe" | "neutral" | "ally";
  mood: "asleep" | "working" | "patrolling" | "searching" | "hunting";
  intent: string;
  forecast: string;
  conditions: string[];
  /** The cells that it is about to hit. */
  marks: Point[];
  line: string;
}

/** An exit, a terminal or the like, on a floor of the Tower. */
export interface Feature extends Point, Look {
  kind: string;
  name: string;
  line: string;
}

export interface Move {
  key: string;
  name: string;
  ready: boolean;
  /** In turns. */
  wait: number;
  text: string;
  line: string;
}

export interface Vigor {
  health: number;
  max: number;
  conditions: string[];
  moves: Move[];
}

export interface Reading {
  now: number;
  max: number;
}

export interface WatchHand {
  number: number;
  name: string;
  color: string;
  weather: string;
  open: boolean;
  foe: boolean;
}

export interface Climb extends Point {
  name: string;
  depth: number;
  depths: number;
  dream: boolean;
  turn: number;
  timeline: number;
  core: number;
  max_core: number;
  alert: number;
  next_squad: number;
  watch: WatchHand[];
  level?: { now: number; experience: number; next: number };
  energy?: Reading;
  heat?: Reading;
  mass?: Reading;
  slots?: Record<string, number>;
  exits: (Point & { number: number; label: string; kind?: "main" | "branch" })[];
  route: { depth: number; name: string; branch: boolean; here: boolean }[];
  choice?: { actions: Action[] };
}

export interface ClimbRecord {
  id: string;
  name: string;
  tower: string;
  score: number;
  won: boolean;
  depth: number;
  turns: number;
  kills: number;
  outcome: string;
  /** A depth of the main line, or the name of a branch. */
  route: string[];
  kit: string[];
}

export interface Building {
  reach: number;
  stock: Record<string, number>;
  blocks: { id: string; name: string; color: string; material: string }[];
  builds: { id: string; name: string; size: Voxel }[];
  barred?: string;
}

export interface Block {
  name: string;
  shape: Tile["shape"];
  form: string;
  color: string;
  side: string;
  solid: boolean;
  texture?: string;
  glow?: string;
  icon?: string;
}

export interface ChunkUpdate {
  palette?: string[];
  data?: string;
  changes?: [number, string][];
}

export interface VoxelUpdate {
  place: string;
  reset: boolean;
  origin: Point;
  size: Voxel;
  blocks: Record<string, Block>;
  chunks: Record<string, ChunkUpdate | null>;
}

export interface View {
  place?: Place;
  terrain?: Terrain;
  doors?: Record<string, Door>;
  rifts?: Record<string, Door>;
  agents?: Record<string, Agent>;
  people?: Record<string, Person>;
  props?: Record<string, GroundProp>;
  creatures?: Record<string, Creature>;
  features?: Record<string, Feature>;
  vigor?: Vigor;
  climb?: Climb;
  building?: Building;
  sheet?: Sheet;
  inventory?: { burden: number; props: CarriedProp[] };
  scene?: { id: string; name: string; text: string[]; actions: Action[] };
}

export interface WorldEvent {
  kind: string;
  text: string;
  agent?: string;
  name?: string;
  said?: string;
}

export interface Welcome {
  agent: string;
  name: string;
  guest: boolean;
  verbs: Verb[];
}

export type ServerMessage =
  | ({ type: "welcome" } & Welcome)
  | { type: "snapshot"; seq: number; view: View }
  | { type: "delta"; seq: number; patch: unknown }
  | ({ type: "reply"; id: string } & Reply)
  | ({ type: "voxels" } & VoxelUpdate)
  | { type: "events"; events: WorldEvent[] }
  | { type: "error"; error: Failure; id?: string };
