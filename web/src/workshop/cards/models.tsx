import { useState } from "preact/hooks";
import { commissionOf } from "../../game/commission";
import { useAnswer, useDesk } from "../desk";

/** Ways to begin from something that the player has seen. */
export function Models() {
  const { derive } = useDesk();
  const offered = useAnswer({ verb: "derive" })?.actions ?? [];
  const [name, setName] = useState("");
  return (
    <form
      class="panel"
      onSubmit={(event) => {
        event.preventDefault();
        derive(name);
      }}
    >
      <h4>Or from something you have seen</h4>
      <div class="row">
        {offered.flatMap(({ label, line }) => {
          const thing = commissionOf(line)?.thing;
          return thing ? (
            <button key={line} type="button" class="chip" onClick={() => derive(thing)}>
              {label}
            </button>
          ) : (
            []
          );
        })}
      </div>
      <div class="row joined">
        <label>
          A place, thing, scene, person or creature
          <input required value={name} onInput={(event) => setName(event.currentTarget.value)} />
        </label>
        <button type="submit" class="button">
          Copy it
        </button>
      </div>
    </form>
  );
}
