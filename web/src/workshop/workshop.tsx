import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../game/game";
import { recall, remember } from "../game/storage";
import { CardPage } from "./cards/card-page";
import { CuttingPage } from "./cards/cutting-page";
import { isPennable, pennableKinds } from "./cards/kinds";
import { Portfolio } from "./cards/portfolio";
import { ModeratorsPage } from "./care/moderators-page";
import { ask, type Desk, DeskContext, fetchSchemas } from "./desk";
import { draftsOf } from "./drafts";
import { PicturesPage } from "./paint/pictures-page";
import type { Card, Limits, OwnCard } from "./protocol";
import { inWords } from "./values";
import "./styles/shell.css";
import "./styles/forms.css";
import "./styles/cards.css";
import "./styles/paint.css";

type Supplies = Pick<Desk, "limits" | "schemas">;

export function Workshop({ game, token }: { game: Game; token: string }) {
  const { me, link, workshop: commission = {} } = game.state;
  const dialog = useRef<HTMLDialogElement>(null);
  const drafts = draftsOf(me?.agent ?? "");
  const [, redraw] = useState({});
  const [supplies, setSupplies] = useState<Supplies>();
  const [own, setOwn] = useState<OwnCard[]>([]);
  const [trouble, setTrouble] = useState("");
  const [cutting, setCutting] = useState(commission.cutting);
  // `visit` counts the turns to a page, as each opens it afresh.
  const [{ page, visit }, setPlace] = useState({
    page: commission.page ?? recall("workshop") ?? "venue",
    visit: 0,
  });

  const turnTo = (next: string) => {
    remember("workshop", next);
    setTrouble("");
    setCutting(undefined);
    setPlace((place) => ({ page: next, visit: place.visit + 1 }));
  };
  const refreshOwn = async () => {
    const { data } = await ask<{ cards: OwnCard[] }>(game, { verb: "cards" });
    if (data?.cards) setOwn(data.cards);
  };
  const derive = async (thing: string) => {
    const { data, error } = await ask<{ kind: string; card: Card }>(game, {
      verb: "derive",
      args: { thing },
    });
    if (!data?.kind || !data.card) return setTrouble(error?.message ?? "");
    drafts.begin(data.kind, data.card);
    turnTo(isPennable(data.kind) ? data.kind : "other");
  };
  const stock = async () => {
    const [pen, schemas] = await Promise.all([
      ask<Limits>(game, { verb: "pen" }),
      fetchSchemas(),
      refreshOwn(),
    ]);
    if (pen.error) throw new Error(pen.error.message);
    if (commission.thing) await derive(commission.thing);
    setSupplies({ limits: pen.data as Limits, schemas });
  };

  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    stock().catch(({ message }) => setTrouble(`The workshop cannot open. ${message}`));
  }, []);
  useLayoutEffect(() => {
    const reload = () => drafts.reload();
    drafts.onChange = () => redraw({});
    reload();
    addEventListener("storage", reload);
    return () => removeEventListener("storage", reload);
  }, [drafts]);

  const moderates = me?.verbs.some(({ name }) => name === "review");
  const others = { other: "Other cards", pictures: "Pictures", own: "Your cards" };
  const tabs = Object.entries(moderates ? { ...others, review: "Moderate" } : others);
  const shown = isPennable(page) || tabs.some(([name]) => name === page) ? page : "venue";
  const tab = (name: string) => ({
    "aria-current": name === shown && !cutting ? ("page" as const) : undefined,
    onClick: () => turnTo(name),
  });

  return (
    <dialog ref={dialog} class="workshop" aria-label="The workshop" onClose={() => game.closeWorkshop()}>
      <header>
        <h2>Workshop</h2>
        <nav aria-label="Benches">
          {pennableKinds.map((kind, index) => {
            const done = own.some((card) => card.kind === kind && card.state !== "withdrawn");
            return (
              <button key={kind} type="button" {...tab(kind)}>
                <span class="step" data-step={done ? "✓" : index + 1} data-done={done} aria-hidden="true" />
                {inWords(kind)}
              </button>
            );
          })}
          {tabs.map(([name, label]) => (
            <button key={name} type="button" {...tab(name)}>
              {label}
            </button>
          ))}
        </nav>
        <button type="button" class="quiet" onClick={() => dialog.current?.close()}>
          Back to the game
        </button>
      </header>
      <p class="trouble" role="alert">
        {link === "offline" ? "The thread has slipped. Write on: your drafts are kept here." : trouble}
      </p>
      {supplies && (
        <DeskContext.Provider value={{ ...supplies, game, token, own, drafts, refreshOwn, turnTo, derive }}>
          {cutting ? <CuttingPage {...cutting} /> : <Page key={visit} name={shown} />}
        </DeskContext.Provider>
      )}
    </dialog>
  );
}

function Page({ name }: { name: string }) {
  if (name === "pictures") return <PicturesPage />;
  if (name === "own") return <Portfolio />;
  if (name === "review") return <ModeratorsPage />;
  return <CardPage kind={isPennable(name) ? name : undefined} />;
}
