import { setPassword } from "../api/accounts";
import type { Game } from "../game/game";
import { Dialog } from "./dialog";
import { useSubmit } from "./use-submit";

interface Props {
  game: Game;
  token: string;
  onSignOut(): void;
  onClose(): void;
}

export function AccountDialog({ game, token, onSignOut, onClose }: Props) {
  const { name = "", guest = true } = game.state.me ?? {};
  const { problem, onSubmit } = useSubmit(async (field) => {
    await setPassword(token, field("password"), guest ? undefined : field("current"));
    game.passwordWasSet();
    onClose();
  });
  const signOut = () => {
    if (!guest || confirm(`Without a password there is no way back to ${name}. Sign out for good?`))
      onSignOut();
  };
  return (
    <Dialog title="Your account" onClose={onClose}>
      <p>
        You are <b>{name}</b>
        {guest ? ", a guest known only to this browser. Set a password to play from anywhere." : "."}
      </p>
      <form onSubmit={onSubmit}>
        <input hidden readOnly name="name" autocomplete="username" value={name} />
        {!guest && (
          <label>
            Present password
            <input name="current" type="password" required autocomplete="current-password" />
          </label>
        )}
        <label>
          New password
          <input name="password" type="password" required autocomplete="new-password" />
        </label>
        <button type="submit" class="gilded">
          Set password
        </button>
        <p class="problem" role="alert">
          {problem}
        </p>
      </form>
      <button type="button" class="quiet" onClick={signOut}>
        Sign out
      </button>
    </Dialog>
  );
}
