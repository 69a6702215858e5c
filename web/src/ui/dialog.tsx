import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Flourish } from "../art/ornaments";

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <button type="button" class="quiet close" onClick={() => dialog.current?.close()}>
        Close
      </button>
      <h2>{title}</h2>
      <Flourish />
      {children}
    </dialog>
  );
}
