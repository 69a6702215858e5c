import type { ComponentChildren } from "preact";
import type { Building } from "../api/protocol";
import type { Game } from "../game/game";
import type { Workbench } from "./use-workbench";
import { air, boxStyles, chosenBlock, chosenBuild, needsTwoClicks, tools } from "./work";

const tallestBox = 16;

interface Props {
  bench: Workbench;
  game: Game;
  /** Buttons that share the bar. */
  children: ComponentChildren;
}

export function WorkbenchBar({ bench, game, children }: Props) {
  const { building } = game.state.view;
  const { inUse, settings, change } = bench;
  return (
    <div class="workbench">
      <div>
        {children}
        {building && (
          <button
            type="button"
            aria-pressed={inUse}
            onClick={() => change({ tool: inUse ? undefined : "Dig", anchor: undefined })}
          >
            Build
          </button>
        )}
      </div>
      {building && inUse && (
        <>
          <fieldset aria-label="Tools">
            {tools.map((tool) => (
              <button
                key={tool}
                type="button"
                aria-pressed={tool === settings.tool}
                onClick={() => change({ tool, anchor: undefined })}
              >
                {tool}
              </button>
            ))}
            <button type="button" aria-keyshortcuts="z" onClick={bench.undo}>
              Undo
            </button>
          </fieldset>
          <Options bench={bench} building={building} />
          <p>{building.barred ?? advice(bench, building)}</p>
        </>
      )}
    </div>
  );
}

function advice({ settings: { tool, anchor } }: Workbench, { blocks }: Building): string {
  if (anchor) return "Now choose the other end. Esc starts again.";
  if (tool === "Dig") return "Choose a block to dig out. You keep what it is made of.";
  if (tool === "Stamp") return "Choose where its middle goes.";
  if (tool === "Copy") return "Choose a corner of its floor. You can then stamp it anywhere.";
  if (blocks.length === 0) return "You have nothing to build with yet. Dig something up first.";
  return needsTwoClicks(tool) ? "Choose where it starts." : "Choose the face to put it against.";
}

function Options({ bench: { settings, change }, building }: { bench: Workbench; building: Building }) {
  const { tool, height, turns } = settings;
  const block = chosenBlock(building, settings);
  const usesBlock = tool === "Place" || tool === "Line" || tool === "Box";
  return (
    <fieldset aria-label="Options" hidden={tool === "Dig"}>
      {usesBlock && (
        <>
          <span class="swatch" style={{ background: block?.color }} />
          <select
            aria-label="Block"
            value={block?.id}
            onChange={(event) => change({ block: event.currentTarget.value })}
          >
            {building.blocks.map(({ id, name, material }) => (
              <option key={id} value={id}>
                {name} ({building.stock[material]})
              </option>
            ))}
            {tool !== "Place" && <option value={air.id}>{air.name}</option>}
          </select>
        </>
      )}
      {tool === "Box" && (
        <select
          aria-label="Style"
          value={settings.style}
          onChange={(event) => change({ style: boxStyles[event.currentTarget.selectedIndex] })}
        >
          {boxStyles.map((style) => (
            <option key={style}>{style}</option>
          ))}
        </select>
      )}
      {(tool === "Box" || tool === "Copy") && (
        <select
          aria-label="Height"
          value={height}
          onChange={(event) => change({ height: Number(event.currentTarget.value) })}
        >
          {Array.from({ length: tallestBox }, (_, below) => (
            <option key={below} value={below + 1}>
              {below + 1} high
            </option>
          ))}
        </select>
      )}
      {tool === "Copy" && (
        <input
          aria-label="Name of the copy"
          placeholder="my-build"
          maxLength={32}
          value={settings.name}
          onInput={({ currentTarget }) => change({ name: currentTarget.value })}
        />
      )}
      {tool === "Stamp" && (
        <>
          <select
            aria-label="Build"
            value={chosenBuild(building, settings)?.id}
            onChange={(event) => change({ build: event.currentTarget.value })}
          >
            {building.builds.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
          <button type="button" aria-keyshortcuts="r" onClick={() => change({ turns: (turns + 1) % 4 })}>
            Turn: {turns * 90}°
          </button>
        </>
      )}
    </fieldset>
  );
}
