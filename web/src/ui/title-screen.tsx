import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { claimModerator, createGuest, redeemCode, signIn } from "../api/accounts";
import { Frontispiece } from "../art/frontispiece";
import { Flourish } from "../art/ornaments";
import { Credits } from "./credits";
import { useSubmit } from "./use-submit";

/** What the host's one-time link carries. */
export interface Invitation {
  claim: string;
  name: string;
}

interface Props {
  invitation?: Invitation;
  /** The account that this browser already plays, which an invitation may go to. */
  token?: string;
  /** A link code that came in the address. */
  code?: string;
  notice: string;
  onEnter(token: string): void;
}

export function TitleScreen(props: Props) {
  const [hasCode, setHasCode] = useState(props.code !== undefined);
  return (
    <div class="title-screen">
      <Frontispiece />
      <main>
        <header>
          <p class="once">Once upon a timeline</p>
          <h1>Labyrinth</h1>
          <Flourish />
          <p class="premise">
            You wake at the bottom of the world, with no memory, no money, and a watch that keeps the wrong
            time on purpose.
          </p>
        </header>
        {hasCode ? (
          <CodeGate {...props} onSwitch={() => setHasCode(false)} />
        ) : (
          <Gate {...props} onSwitch={() => setHasCode(true)} />
        )}
      </main>
      <footer>
        <Credits />
      </footer>
    </div>
  );
}

interface GateProps extends Props {
  onSwitch(): void;
}

function CodeGate({ code, token, invitation, onEnter, onSwitch }: GateProps) {
  const codeInput = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => codeInput.current?.focus(), []);
  const { problem, onSubmit } = useSubmit(async (field) => {
    const linked = await redeemCode(field("code"));
    if (invitation) await claimModerator(linked, invitation.claim);
    onEnter(linked);
  });

  return (
    <form class="gate" onSubmit={onSubmit}>
      {token && <p class="invitation">The code's account will replace the one that this browser plays.</p>}
      <label>
        The code that /link gave you
        <input
          ref={codeInput}
          name="code"
          required
          autocomplete="one-time-code"
          placeholder="XXXX-XXXX-XXXX"
          defaultValue={code}
        />
      </label>
      <button type="submit" class="gilded">
        Take up the tale
      </button>
      <p class="problem" role="alert">
        {problem}
      </p>
      <button type="button" class="quiet" onClick={token && !invitation ? () => onEnter(token) : onSwitch}>
        Go back
      </button>
    </form>
  );
}

function Gate({ invitation, token, notice, onEnter, onSwitch }: GateProps) {
  const [returning, setReturning] = useState(false);
  const nameInput = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // Before the paint, or it could take the focus from a password that is already being typed.
    // On a phone the keyboard would rise over the picture.
    if (matchMedia("(pointer: fine)").matches) nameInput.current?.focus();
  }, [returning]);

  const { problem, onSubmit } = useSubmit(async (field) => {
    const name = field("name").trim();
    const existing = field("present") ? token : returning && (await signIn(name, field("password")));
    if (existing && invitation) await claimModerator(existing, invitation.claim);
    onEnter(existing || (await createGuest(name, invitation?.claim)));
  }, notice);

  return (
    <form class="gate" onSubmit={onSubmit}>
      {invitation && <p class="invitation">This link makes you the moderator of this world.</p>}
      <label>
        {returning ? "Your name" : "What shall we call you?"}
        <input ref={nameInput} name="name" required autocomplete="username" defaultValue={invitation?.name} />
      </label>
      {returning && (
        <label>
          Password
          <input name="password" type="password" required autocomplete="current-password" />
        </label>
      )}
      <button type="submit" class="gilded">
        {returning ? "Sign in" : "Begin the tale"}
      </button>
      <p class="problem" role="alert">
        {problem}
      </p>
      {invitation && token && (
        <button type="submit" class="quiet" name="present" value="yes" formNoValidate>
          Give it to the account I already play here
        </button>
      )}
      <button type="button" class="quiet" onClick={() => setReturning(!returning)}>
        {returning ? "I am new here" : "I have a password"}
      </button>
      <button type="button" class="quiet" onClick={onSwitch}>
        I have a code
      </button>
    </form>
  );
}
