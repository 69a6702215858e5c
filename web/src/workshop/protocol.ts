// The shapes that docs/workshop.md, docs/care.md and docs/assets.md describe.
import type { Reply, Tile } from "../api/protocol";

/** A reply whose `data` is known from the verb that was sent. */
export type Answer<Data = unknown> = Omit<Reply, "data"> & { data?: Partial<Data> };

export type Card = Record<string, unknown>;

export interface Layout {
  rows: string[];
  key?: Record<string, string | string[]>;
}

export interface BlockLook
  extends Pick<Tile, "name" | "shape" | "color" | "glyph" | "icon" | "texture" | "glow"> {
  id: string;
}

export interface Limits {
  publishing: "live" | "review" | "off";
  quota: number;
  power: number;
  fields: Record<string, string[]>;
  tags: string[];
  blocks: BlockLook[];
}

export interface Problem {
  /** Empty for a warning. */
  code: string;
  field: string;
  message: string;
  script_line?: number;
}

export interface Verdict {
  problems: Problem[];
  replaces?: string;
}

export interface OwnCard {
  id: string;
  kind: string;
  name: string;
  state: "live" | "waiting" | "hidden" | "withdrawn";
  version: number;
}

export interface Schema {
  type?: string | string[];
  format?: string;
  enum?: string[];
  default?: unknown;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
}

export const assetKinds = ["background", "foreground", "equipment", "person"] as const;
export type AssetKind = (typeof assetKinds)[number];

export interface Asset {
  id: string;
  pointer: string;
  url: string;
  kind: AssetKind;
  name: string;
  author: string;
}
