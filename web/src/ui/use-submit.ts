import { useState } from "preact/hooks";

type Fields = (name: string) => string;

/** Runs a form's request once at a time, and keeps the reason if it fails. */
export function useSubmit(send: (field: Fields) => Promise<void>, firstProblem = "") {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState(firstProblem);
  const onSubmit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (busy) return;
    const form = new FormData(event.target as HTMLFormElement, event.submitter);
    setBusy(true);
    setProblem("");
    await send((name) => String(form.get(name) ?? "")).catch((error: Error) => setProblem(error.message));
    setBusy(false);
  };
  return { problem, onSubmit };
}
