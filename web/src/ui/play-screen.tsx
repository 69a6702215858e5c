import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Corners } from "../art/ornaments";
import { ChartDialog } from "../chart/chart-dialog";
import { Skirmish } from "../fight/skirmish";
import { errandIn } from "../game/errand";
import { offeredActions } from "../game/game";
import { Kit } from "../tower/kit";
import { Lookout } from "../tower/lookout";
import { RouteDialog } from "../tower/route-dialog";
import { useClimbKeys } from "../tower/use-climb-keys";
import { Vitals } from "../tower/vitals";
import { AccountDialog } from "./account-dialog";
import { Actions } from "./actions";
import { CommandLine } from "./command-line";
import { HelpDialog } from "./help-dialog";
import { MapPanel } from "./map-panel";
import { Satchel } from "./satchel";
import { SheetPanel } from "./sheet-panel";
import { Story } from "./story";
import { useGame } from "./use-game";
import { useShortcuts } from "./use-shortcuts";
import { WorkshopDoor } from "./workshop-door";

/** A narrow screen shows one of these at a time. */
const panels = ["Story", "Satchel", "Self"] as const;
const panelsInClimb = { Story: "Story", Satchel: "Kit", Self: "In view" };

interface Props {
  token: string;
  onSignOut(): void;
  onUnknown(): void;
}

export function PlayScreen({ token, onSignOut, onUnknown }: Props) {
  const game = useGame(token);
  const { chart, link, me, view, story } = game.state;
  const [panel, setPanel] = useState<(typeof panels)[number]>("Story");
  const [dialog, setDialog] = useState<"help" | "account" | "route">();
  const { climb } = view;
  const openMap = () => (climb ? setDialog("route") : game.act({ label: "Map", line: "map" }));
  useClimbKeys(game, openMap);
  const closeDialog = () => setDialog(undefined);

  useEffect(() => {
    if (link === "unauthorized") onUnknown();
  }, [link, onUnknown]);

  useEffect(() => {
    const follow = () => {
      const errand = link === "online" && errandIn(location.hash);
      if (!errand) return;
      history.replaceState(null, "", location.pathname);
      game.act(errand);
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [game, link]);

  const latestAnswer = story.findLast((entry) => entry.cause !== undefined)?.id;
  useLayoutEffect(() => setPanel("Story"), [latestAnswer]);

  useShortcuts(({ key }) => {
    if (key === "?") setDialog("help");
    return key === "?";
  });

  return (
    <div
      class="play-screen"
      data-panel={panel}
      data-scene={view.scene && "open"}
      data-climb={climb && "on"}
      style={{ "--timeline": view.place?.color }}
    >
      <header class="masthead">
        <h1>Labyrinth</h1>
        <nav class="panel-tabs" aria-label="Panels">
          {panels.map((name) => (
            <button key={name} type="button" aria-pressed={name === panel} onClick={() => setPanel(name)}>
              {climb ? panelsInClimb[name] : name}
            </button>
          ))}
        </nav>
        <button type="button" class="quiet" onClick={openMap}>
          {climb ? "Route" : "World"}
        </button>
        <button type="button" class="quiet" onClick={() => game.openWorkshop({})}>
          Write
        </button>
        <button type="button" class="quiet" onClick={() => setDialog("help")}>
          Help
        </button>
        <button type="button" class="quiet" onClick={() => setDialog("account")}>
          Account
        </button>
      </header>
      <main>
        <section class="book" aria-label="The book">
          <Corners />
          <Story game={game} token={token} />
          <Actions actions={offeredActions(game.state)} game={game} />
          <CommandLine game={game} onOpen={() => setPanel("Story")} />
        </section>
        <MapPanel game={game} />
        {climb ? (
          <>
            <Vitals climb={climb} conditions={view.vigor?.conditions} />
            <Lookout game={game} />
            <Kit game={game} />
          </>
        ) : (
          <>
            <Satchel inventory={view.inventory} game={game} />
            <SheetPanel game={game} token={token} />
            <Skirmish game={game} />
          </>
        )}
      </main>
      {game.state.workshop && <WorkshopDoor game={game} token={token} />}
      {chart && <ChartDialog world={chart} game={game} />}
      {dialog === "route" && climb && <RouteDialog climb={climb} onClose={closeDialog} />}
      {dialog === "help" && <HelpDialog verbs={me?.verbs ?? []} onClose={closeDialog} />}
      {dialog === "account" && (
        <AccountDialog game={game} token={token} onSignOut={onSignOut} onClose={closeDialog} />
      )}
    </div>
  );
}
