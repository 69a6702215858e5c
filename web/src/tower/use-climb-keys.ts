import { useLayoutEffect } from "preact/hooks";
import { type Game, openChoices } from "../game/game";
import { actionIndexOf, climbKeys, fightKeys } from "../game/keys";
import { useShortcuts } from "../ui/use-shortcuts";

/** The keys of a climb, and of a fight anywhere. None repeats when held, as each may cost a life. */
export function useClimbKeys(game: Game, openRoute: () => void): void {
  useShortcuts((event) => {
    const { view, again } = game.state;
    const { climb, creatures = {} } = view;
    const keys = climb ? climbKeys : Object.keys(creatures).length > 0 ? fightKeys : {};
    const digit = climb && !event.shiftKey && !openChoices(view) ? actionIndexOf(event) : undefined;
    const line = digit === undefined ? keys[event.key] : `shift ${digit + 1}`;
    const restart = event.key === "R" && (climb ? "climb anew" : again);
    if (event.repeat) return false;
    if (line) game.move(line);
    else if (restart) game.act({ label: "Climb again", line: restart });
    else if (climb && event.key === "m") openRoute();
    else return false;
    return true;
  });

  // A button that was clicked would keep the focus, and take the next Space for itself.
  const climbing = game.state.view.climb !== undefined;
  useLayoutEffect(() => {
    if (!climbing) return;
    const letGo = ({ detail, target }: MouseEvent) => {
      if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
    };
    if (
      document.activeElement instanceof HTMLButtonElement &&
      !document.activeElement.matches(":focus-visible")
    )
      document.activeElement.blur();
    addEventListener("click", letGo);
    return () => removeEventListener("click", letGo);
  }, [climbing]);
}
