import { useState } from "preact/hooks";
import type { CarriedProp, View } from "../api/protocol";
import type { Game } from "../game/game";
import { Gauge } from "./gauge";
import { Icon } from "./icon";
import { Prose } from "./prose";

export function Satchel({ inventory, game }: { inventory: View["inventory"]; game: Game }) {
  const [chosen, setChosen] = useState<string>();
  const { props = [], burden = 0 } = inventory ?? {};
  const open = props.find(({ id }) => id === chosen) ?? props.at(-1);
  return (
    <section class="shelf satchel" aria-label="Satchel">
      <header>
        <h2>Satchel</h2>
        <Gauge name="Burden" share={burden} reading={`${Math.round(burden * 100)}%`} />
      </header>
      <ul>
        {props.map((prop) => (
          <li key={prop.id}>
            <button
              type="button"
              aria-label={prop.worn ? `${prop.name} (worn)` : prop.name}
              title={prop.name}
              aria-pressed={prop === open}
              data-worn={prop.worn || undefined}
              onClick={() => setChosen(prop.id)}
            >
              <Icon look={prop} />
            </button>
          </li>
        ))}
      </ul>
      {open ? (
        <PropCard prop={open} game={game} />
      ) : (
        <p class="aside">Nothing but lint. Browse a place and something may turn up.</p>
      )}
    </section>
  );
}

export function PropCard({ prop, game }: { prop: CarriedProp; game: Game }) {
  return (
    <div class="prop">
      <h3 dir="auto">{prop.name}</h3>
      {prop.actions.map((action) => (
        <button key={action.line} type="button" class="pill" onClick={() => game.act(action)}>
          {action.label}
        </button>
      ))}
      <p dir="auto">
        <Prose text={prop.description} />{" "}
        <button type="button" class="quiet make-card" onClick={() => game.openWorkshop({ thing: prop.name })}>
          Make a card of it
        </button>
      </p>
    </div>
  );
}
