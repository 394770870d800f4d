/** For shortcuts: the letter on the key if it is Latin, and in any other script the one that QWERTY has there. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key) ? code.replace("Key", "") : key).toLowerCase();

/** Ctrl+Z, Ctrl+Y and their kin on a Mac. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  const key = letterOf(event);
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return undefined;
  return key === "y" || event.shiftKey ? "redo" : "undo";
}
