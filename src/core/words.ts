export const figure = (value: number): string =>
  Math.abs(value) < 1000 ? String(value) : value.toLocaleString("en-US");

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${figure(amount)} ${amount === 1 ? one : many}`;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export function list(items: readonly (string | number)[], joint = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A title for the middle of a sentence. One with more capitals, such as "Cure Wounds" or "HP", is a name and stays. */
export const midSentence = (title: string): string =>
  /^.[^ ]*\p{Lu}| \p{Lu}\p{Ll}/u.test(title) ? title : title.charAt(0).toLowerCase() + title.slice(1);

/** Remembers a function of a few words, such as the names of spells, that the odds call very often. */
export function remembered<T, Key = string>(work: (text: Key) => T): (text: Key) => T {
  const known = new Map<Key, T>();
  return (text) => {
    if (known.size > 1000) known.clear();
    if (!known.has(text)) known.set(text, work(text));
    return known.get(text) as T;
  };
}

/** A key such as `cure-light-wounds` or `maxHp`, as it is said aloud. */
export const spoken = remembered((key) =>
  key
    .replace(/([a-z](?=[A-Z])|[A-Z](?=[A-Z][a-z]))/g, "$1 ")
    .replace(/-s(?=-)/g, "'s")
    .replaceAll("-", " ")
    .toLowerCase(),
);

/** A value as a message quotes it. Long input is cut, so that a message stays a line. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "a group of fields";
  const text = String(value);
  return typeof value === "string" ? `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"` : text;
}

/** Only what is certain shows as 0% or 100%. */
export function percent(chance: number): string {
  if (chance < 1e-12) return "0%";
  if (chance > 1 - 1e-12) return "100%";
  if (chance < 0.001) return "<0.1%";
  if (chance > 0.999) return ">99.9%";
  // A half rounds up, however the sum that made it was ordered.
  return `${(100 * chance + 1e-9).toFixed(chance < 0.0995 || chance > 0.99 ? 1 : 0)}%`;
}

/** As in "an 84% chance". */
export function aChance(chance: number, about = ""): string {
  const said = percent(chance);
  return said === "0%" ? "no chance" : `${/^(8|1[18]%)/.test(said) ? "an" : "a"} ${about}${said} chance`;
}

/** The patient's name, unless they are their own healer. */
export const whom = (healer: string, patient: string): string => (healer === patient ? "themselves" : patient);

export const whose = (healer: string, patient: string): string => (healer === patient ? "their own" : `${patient}'s`);

export const UNFETCHED = "A part of Convalesce could not be fetched. Check your connection, and reload the page.";
