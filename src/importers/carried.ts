import { MOST_GOODS } from "../core/actions/carried.ts";
import type { Meant } from "../core/imports.ts";
import { coins, rounded } from "../core/money.ts";
import { entryOf, folded, slug } from "../core/names.ts";
import { reasonAgainst, refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { scrollOf } from "../core/stock.ts";
import { choicesOf } from "../core/verify.ts";
import { quoted, spoken } from "../core/words.ts";
import { cellSaid, isBlank, mustBeLegible } from "./cells.ts";
import { keyCalled, type Tally, tallyOf } from "./counted.ts";
import { clauseOf, type Draft, type Target } from "./draft.ts";
import type { Meanings } from "./remarks.ts";

// A character's money, potions and scrolls. They are on nobody's sheet, and have no say in which table is the roster.

/** A column of money, potions or scrolls. `unit` and `potion` are what a bare figure in it counts. */
type Carrying = { heading: string; unit?: string; potion?: Meant; isScrolls?: boolean };

const MONEY = /^(money|coins?|cash|purse|funds|wealth|currency)$/;

const plain = (text: string): string => folded(text.normalize("NFKC"));

/** The words that set a potion apart: `lesser` for "Healing Potion (Lesser)" and "Potions of Lesser Healing" alike. */
const wordsOf = (text: string): string[] =>
  slug(text.replace(/\(s\)/g, ""))
    .split("-")
    .map((word) => word.replace(/heal(s|th|ing)?$/, ""))
    .filter((word) => !/^(|potions?|pots?|vials?|doses?|bottles?|flasks?|of|a|an)$/.test(word))
    .map((word) => word.replace(/(?<=.{3})s$/, ""));

const kindOf = (text: string): string => wordsOf(text).sort().join("");

/** Where the rules have only grades of a potion, one without a grade is taken for the first. */
function potionCalled(name: string, known: readonly string[]): Meant | undefined {
  const [kind, words] = [kindOf(name), wordsOf(name)];
  const key = known.find((one) => kindOf(one) === kind);
  if (key) return { key };
  const [first, second] = known.filter((one) => words.every((word) => wordsOf(one).includes(word)));
  if (first && !kind) return { key: first, guess: `a potion of no grade is taken for a ${spoken(first)}` };
  if (first && words.includes("elixir"))
    return { key: first, ...(second && { guess: `an elixir of no grade is taken for a ${spoken(first)}` }) };
  const usual = /^(clw|curelight(wound)?)$/.test(kind) && known.find((one) => !kindOf(one));
  return usual ? { key: usual, guess: `a potion of cure light wounds is taken for a ${spoken(usual)}` } : undefined;
}

const SCROLL = /\bscrolls?\b(?: of\b)?/i;

/** As in "Scroll of Heal (Rank 2)". It is of no caster's level. */
function scrollCalled(name: string, { ruleset, world }: Target): Meant | undefined {
  const spell = name.replace(SCROLL, "").trim();
  const known = choicesOf(ruleset, "spell", world);
  const meant = ruleset.imports?.entry?.(spell, {}, world) ?? keyCalled(spell, known);
  const key = scrollOf(meant?.key ?? "");
  return ruleset.money.scrolls(world).includes(key) ? { ...meant, key } : undefined;
}

function noteGuess(draft: Draft, guess: string | undefined): void {
  if (guess) draft.carriesGuessed = [...new Set([...(draft.carriesGuessed ?? []), guess])];
}

function addCoin(draft: Draft, sum: number): void {
  if (sum !== 0) draft.carries = { ...draft.carries, coin: rounded((draft.carries?.coin ?? 0) + sum) };
}

function addGoods(draft: Draft, key: string, count: number): void {
  const { potions = {} } = draft.carries ?? {};
  draft.carries = { ...draft.carries, potions: { ...potions, [key]: count + (entryOf(potions, key) ?? 0) } };
}

/** One thing among all of a character's gear, where a plain "Flask" is no potion. */
export function carryThing(draft: Draft, target: Target, name: string, count: number): boolean {
  const known = target.ruleset.money.potions(target.world);
  const kind = kindOf(name);
  const isDrink = /heal.*potion|potion.*heal|of.life/i.test(name) || (kind && known.map(kindOf).includes(kind));
  const meant = SCROLL.test(name) ? scrollCalled(name, target) : isDrink && potionCalled(name, known);
  if (!meant) return false;
  if (Number.isInteger(count) && count > 0 && count + (draft.carries?.potions?.[meant.key] ?? 0) <= MOST_GOODS) {
    addGoods(draft, meant.key, count);
    noteGuess(draft, meant.guess);
  } else if (count !== 0) draft.leftOut.push(`${count} of ${quoted(name)}, which is no count`);
  return true;
}

export function carryCoins(draft: Draft, { ruleset }: Target, count: number, unit: string): void {
  const sum = count * (entryOf(ruleset.money.units, unit) ?? Number.NaN);
  if (Math.abs(sum + (draft.carries?.coin ?? 0)) <= 1e9) addCoin(draft, sum);
  else draft.leftOut.push(`${count} ${unit}, which is no sum of ${ruleset.money.coin}`);
}

/** "SP" and "PP" can be other things, and so are coins only in a run of columns with the gold. */
function withoutStrays(money: Map<number, Carrying>, { units }: Ruleset["money"]): [number, Carrying][] {
  const isSure = ({ heading, unit = "" }: Carrying): boolean => heading.length > 2 || entryOf(units, unit) === 1;
  const reaches = (column: number, step: number): boolean => {
    const one = money.get(column);
    return one !== undefined && (isSure(one) || reaches(column + step, step));
  };
  return [...money].filter(([column]) => reaches(column, 1) || reaches(column, -1));
}

/** By their index, the columns that hold money or potions. */
export function carriedColumns(headings: readonly string[], meanings: Meanings, target: Target): Map<number, Carrying> {
  const { money } = target.ruleset;
  const [purses, potions] = [new Map<number, Carrying>(), new Map<number, Carrying>()];
  const worths = new Set<number | undefined>();
  let hasSum = false;
  for (const [column, heading] of headings.entries()) {
    if (meanings[column] || heading.length > 60) continue;
    const [, name = "", aside = ""] = /^(.*?) ?(?:[([](.*)[)\]])?:?$/.exec(plain(heading)) ?? [];
    const word = name.replace(/ (pieces|coins|carried|on hand)$/, "");
    const isSum = MONEY.test(word);
    if (isSum || (word !== "g" && entryOf(money.units, word))) {
      const unit = entryOf(money.units, aside) ? aside : isSum ? money.coin : word;
      // Each coin has one column. A sum beside them may be the same again in other words, and is left out.
      if (hasSum || (isSum && purses.size > 0) || worths.has(entryOf(money.units, unit))) continue;
      hasSum = isSum && unit !== aside;
      worths.add(entryOf(money.units, unit));
      purses.set(column, { heading, unit });
    } else if (/\b(potions?|pots|elixirs?)\b/.test(name)) {
      const potion = potionCalled(
        `${name} ${aside}`.replace(/\b(carried|left|qty|count)\b/, ""),
        money.potions(target.world),
      );
      if (potion) potions.set(column, { heading, potion });
    } else if (/^(healing )?scrolls?$/.test(name) && money.scrolls(target.world).length > 0) {
      potions.set(column, { heading, isScrolls: true });
    }
  }
  return new Map([...withoutStrays(purses, money), ...potions]);
}

function figureIn(text: string): number {
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) refuse("That could be thousands or a fraction. Write it with digits alone.");
  const [, whole, fraction = "0"] =
    /^([1-9]\d{0,2}(?:[,. '](?:\d{3}))+|\d+)(?:[.,](\d{1,2}|\d{4,}))?$/.exec(text) ?? [];
  return whole ? Number(`${whole.replace(/\D/g, "")}.${fraction}`) : Number.NaN;
}

const SCALES: Record<string, number> = { k: 1e3, m: 1e6 };

const AMOUNT =
  /([^\p{L}\d\s.,;+&-]|\p{L}+(?= ?\d))? ?(\d(?:[\d.,']| (?=\d{3}\b))*(?<=\d))([km](?!\p{L}))? ?(\p{L}+|[^\d\s.,;+&-])?(?: pieces?| coins?)?\.?(?:[ ,;+&]|and )*/guy;

/** As in "1,200 gp", "¥5k" or "12 gp 5 sp". A bare figure is of `usual`. Each unit that is met goes to `meet`. */
export function coinIn(typed: string, { money }: Ruleset, usual = money.coin, meet?: (unit: string) => void): number {
  // A spreadsheet may write a large sum as 1.2E+06.
  const whole = /^\d+(\.\d+)?e\+?0?\d$/i.test(typed) ? String(Number(typed)) : plain(typed);
  const [, minus, text = ""] = /^([-−–] ?)?(.*)$/s.exec(whole.replace(/(?<!\p{L})(\p{L})\.p\b/gu, "$1p")) ?? [];
  const parts = [...text.matchAll(AMOUNT)];
  const sum = parts.reduce((total, [, before, figure = "", scale = "", after]) => {
    const unit = after ?? before ?? (parts.length === 1 ? usual : "");
    if (figureIn(figure) > 0) meet?.(unit);
    return total + figureIn(figure) * (SCALES[scale] ?? 1) * (entryOf(money.units, unit) ?? Number.NaN);
  }, 0);
  if (parts.map(([part]) => part).join("") !== text || !text || !(sum <= 1e9))
    refuse(`That is no sum of ${money.coin}.`);
  return rounded(minus ? -sum : sum);
}

/** As in "2", "2 healing" or "Potion of Healing x2; extra-healing (1)". */
function potionsIn(text: string, usual: Meant, target: Target): Tally {
  const known = target.ruleset.money.potions(target.world);
  const isFraction = /^\d+[.,]\d+$/.test(text) && !/\.0+$/.test(text);
  if (isFraction || /^\d+ ?\/ ?\d+$|^[-−]\d/.test(text)) refuse("That is no count of potions.");
  const isGrade = (word: string): boolean => known.every(kindOf) && known.map(kindOf).includes(word.toLowerCase());
  const listed = text
    .replace(/\.0+$/, "")
    .replace(/^(healing )?potions?: ?(?=.*\p{L}{3})/iu, "")
    // A book's index has "Potion, Healing" and "Healing Potion, Lesser".
    .replace(/(?<=(?:^|[;,\d] ?)potions?),(?= ?\p{L})/giu, "")
    .replace(
      /(?<=(?:^|[;,\d] ?)(?:healing potions?|potions? of healing|elixirs? of life)), ?(\p{L}+)(?! ?\p{L}{2})/giu,
      (all, word) => (isGrade(word) ? ` ${word}` : all),
    );
  // Under "Elixirs", a "lesser" is an elixir too.
  const family = usual.key.includes("elixir") ? " elixir" : "";
  return tallyOf(listed, (name) => {
    if (/^(|potions?|pots?|vials?|doses?)$/.test(name)) return usual;
    if (SCROLL.test(name)) return scrollCalled(name, target);
    return /\p{L}/u.test(name) ? potionCalled(isGrade(name) ? name + family : name, known) : undefined;
  });
}

const scrollsIn = (text: string, target: Target): Tally => tallyOf(text, (name) => scrollCalled(name, target));

/** A cell that cannot be read is left out with its reason, and holds up nobody's import. */
export function readCarried(
  draft: Draft,
  row: readonly string[],
  columns: ReadonlyMap<number, Carrying>,
  target: Target,
): void {
  const { ruleset } = target;
  const readCoin = (text: string, usual: string | undefined): void => {
    const worths = new Set<number>();
    const sum = coinIn(text, ruleset, usual, (unit) => worths.add(entryOf(ruleset.money.units, unit) ?? 0));
    addCoin(draft, sum);
    // The books agree on the lesser coins, and not on platinum.
    for (const worth of worths)
      if (worth > 1) noteGuess(draft, `a platinum piece is taken for ${coins(ruleset, worth)}`);
  };
  const readGoods = ({ counts, guesses, others }: Tally, what: string): void => {
    for (const other of others) draft.leftOut.push(`${quoted(other)}, which is no healing ${what} of these rules`);
    for (const [key, amount] of Object.entries(counts).filter(([, amount]) => amount > 0)) {
      addGoods(draft, key, amount);
      for (const guess of guesses) noteGuess(draft, guess);
    }
  };
  for (const [column, { heading, unit, potion, isScrolls }] of columns) {
    const text = row[column] ?? "";
    if (isBlank(text)) continue;
    const fault = reasonAgainst(() => {
      mustBeLegible(text);
      if (text.length > 500) refuse("That is too long.");
      if (potion) readGoods(potionsIn(text, potion, target), "potion");
      else if (isScrolls) readGoods(scrollsIn(text, target), "scroll");
      else readCoin(text, unit);
    });
    if (fault) draft.leftOut.push(`${cellSaid(text, heading)}. ${clauseOf(fault)}`);
  }
}
