import { useDesk } from "../desk";
import { examplePropName } from "./examples";

/** The name of the one prop that the author's scripts may give. */
export function useGift(): string {
  const { own } = useDesk();
  return own.find(({ kind, state }) => kind === "prop" && state !== "withdrawn")?.name ?? examplePropName;
}
