import { useLayoutEffect, useState } from "preact/hooks";
import { errandIn } from "../game/errand";
import { recall, remember } from "../game/storage";
import { RecordPage } from "../tower/record-page";
import { PlayScreen } from "./play-screen";
import { type Invitation, TitleScreen } from "./title-screen";

function readInvitation(): Invitation | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  const claim = fields.get("claim");
  return claim ? { claim, name: fields.get("name") ?? "" } : undefined;
}

/** The code in a link that Discord's `/link` gave. */
function readCode(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get("code") ?? undefined;
}

function readRecord(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get("record") ?? undefined;
}

export function App() {
  const [token, setToken] = useState(recall("token"));
  const [invitation, setInvitation] = useState(readInvitation);
  const [code, setCode] = useState(readCode);
  const [record, setRecord] = useState(readRecord);
  const [farewell, setFarewell] = useState("");

  useLayoutEffect(() => {
    const follow = () => {
      setInvitation(readInvitation());
      setCode(readCode());
      setRecord(readRecord());
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const enter = (newToken: string) => {
    remember("token", newToken);
    if (!errandIn(location.hash)) history.replaceState(null, "", location.pathname);
    setInvitation(undefined);
    setCode(undefined);
    setToken(newToken);
  };
  const signOut = () => {
    remember("token", undefined);
    setFarewell("");
    setToken(undefined);
  };
  // The token is kept: the host may only have put another world at this address for a while.
  const turnAway = () => {
    setFarewell("This world does not know you. Sign in, or begin anew.");
    setToken(undefined);
  };

  if (record) return <RecordPage key={record} id={record} />;
  if (token && !invitation && !code) {
    return <PlayScreen key={token} token={token} onSignOut={signOut} onUnknown={turnAway} />;
  }
  return (
    <TitleScreen
      key={invitation?.claim ?? code}
      code={code}
      invitation={invitation}
      token={token}
      notice={farewell}
      onEnter={enter}
    />
  );
}
