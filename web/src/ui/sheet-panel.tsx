import { useEffect, useState } from "preact/hooks";
import { Health } from "../fight/body";
import type { Game } from "../game/game";
import { Gauge } from "./gauge";
import { Portrait } from "./portrait";

export function SheetPanel({ game, token }: { game: Game; token: string }) {
  const {
    me,
    view: { sheet, vigor },
  } = game.state;
  if (!sheet || !me) return <div class="shelf sheet" />;
  const { breath, attack, defense, karma, coins, debt, life, daemon, team, ghost, planet } = sheet;
  const free = breath.free > 0 ? ` +${breath.free} free` : "";
  const lore = {
    daemon,
    team,
    ghost,
    planet,
    roles: sheet.roles.join(", "),
    traits: sheet.traits.join(", "),
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="shelf sheet" aria-label="Your sheet" tabIndex={0}>
      <header>
        <Portrait game={game} token={token} agent={me.agent} />
        <div>
          <h2>
            <bdi>{sheet.title || sheet.name}</bdi>
          </h2>
          {sheet.alive ? (
            <Gauge
              name="Breath"
              share={breath.now / (breath.max || 1)}
              reading={`${breath.now}/${breath.max}${free}`}
            />
          ) : (
            <Rebirth seconds={sheet.reborn_in ?? 0} />
          )}
          {sheet.alive && vigor && vigor.health < vigor.max && <Health {...vigor} />}
        </div>
      </header>
      <Facts kind="figures" facts={{ ...sheet.attributes, attack, defense, karma, coins, debt, life }} />
      <Facts kind="lore" facts={lore} />
      <p class="aside">{sheet.look}</p>
    </section>
  );
}

function Facts({ kind, facts }: { kind: string; facts: Record<string, string | number> }) {
  return (
    <dl class={kind}>
      {Object.entries(facts)
        .filter(([, value]) => value !== "")
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Counts down by itself between the server's readings. */
export function Rebirth({ seconds }: { seconds: number }) {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    const due = Date.now() + seconds * 1000;
    const timer = setInterval(() => setLeft(Math.max(0, Math.round((due - Date.now()) / 1000))), 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  return (
    <p class="gauge">
      Dead. A new life in <b>{`${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`}</b>
    </p>
  );
}
