export const figure = (value: number): string =>
  Math.abs(value) < 1000 ? String(value) : value.toLocaleString("en-US");

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${figure(amount)} ${amount === 1 ? one : many}`;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export function list(items: readonly (string | number)[], joint = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A key such as `cure-light-wounds` or `maxHp`, as it is said aloud. */
export const spoken = (key: string): string =>
  key
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replaceAll("-", " ")
    .toLowerCase();

/** A value as a message quotes it. Long input is cut, so that a message stays a line. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "a group of fields";
  const text = String(value);
  return typeof value === "string" ? `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"` : text;
}
