import { useLayoutEffect, useState } from "preact/hooks";
import type { Voxel } from "../api/protocol";
import type { Game } from "../game/game";
import type { Pointer, Target } from "../map/viewer";
import { useShortcuts } from "../ui/use-shortcuts";
import { type Settings, workAt } from "./work";

export type Workbench = ReturnType<typeof useWorkbench>;

/** The building tool in hand, and what pointing and clicking do with it. */
export function useWorkbench(game: Game) {
  const [settings, setSettings] = useState<Settings>({ style: "solid", height: 1, turns: 0, name: "" });
  const change = (some: Partial<Settings>) => setSettings((before) => ({ ...before, ...some }));
  const { building, place } = game.state.view;
  const inUse = building !== undefined && settings.tool !== undefined;
  useLayoutEffect(() => change({ tool: undefined, anchor: undefined }), [place?.id]);

  const undo = () => game.act({ label: "Undo", line: "undo" });
  useShortcuts(({ key }) => {
    if (!inUse) return false;
    if (key === "Escape") change(settings.anchor ? { anchor: undefined } : { tool: undefined });
    else if (key === "r") change({ turns: (settings.turns + 1) % 4 });
    else if (key === "z") undo();
    else return false;
    return true;
  });

  const shifted = (voxel: Voxel, sign: 1 | -1): Voxel => {
    const { x = 0, y = 0 } = place?.origin ?? {};
    return { x: voxel.x + sign * x, y: voxel.y + sign * y, z: voxel.z };
  };
  const work = (target: Target) => {
    const self = game.state.view.agents?.[game.state.me?.agent ?? ""];
    if (!building || !self) return undefined;
    const first = settings.anchor && shifted(settings.anchor, -1);
    return workAt(building, settings, { target, first, feet: { z: 1, ...self } });
  };

  return {
    settings,
    inUse,
    change,
    undo,
    preview(target: Target): Pointer | undefined {
      const planned = work(target);
      return planned && { x: target.x, y: target.y, text: planned.text, plan: planned.plan };
    },
    apply(target: Target): void {
      const planned = work(target);
      if (!planned) return;
      change({ anchor: planned.action ? undefined : shifted(planned.plan.from, 1) });
      if (planned.action) game.act(planned.action);
    },
  };
}
