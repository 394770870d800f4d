import { rounded } from "../core/money.ts";
import { entryOf, folded, slug } from "../core/names.ts";
import { reasonAgainst, refuse } from "../core/refusal.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { quoted } from "../core/words.ts";
import { isBlank, mustBeLegible } from "./cells.ts";
import type { Draft, Target } from "./draft.ts";
import type { Meanings } from "./remarks.ts";

// A roster's money and potions. They are on nobody's sheet, and have no say in which table is the roster.

/** Money, or potions that are of this kind unless a cell names another. */
type Carrying = { heading: string; potion?: string };

const MONEY = /^(money|coins?|cash|purse|funds|wealth)$/;

const plain = (text: string): string => folded(text.normalize("NFKC"));

/** "Potions of Extra-Healing" and `extra-healing-potion` both as `extrahealing`. */
const kindOf = (text: string): string =>
  slug(text)
    .split("-")
    .filter((word) => !/^(potions?|pots?|vials?|of|a|an)$/.test(word))
    .join("")
    .replace(/heal(s|th)?$/, "healing");

/** By their index, the columns that hold money or potions. */
export function carriedColumns(headings: readonly string[], meanings: Meanings, target: Target): Map<number, Carrying> {
  const { money } = target.ruleset;
  const potions = money.potions(target.world);
  const columns = new Map<number, Carrying>();
  let hasMoney = false;
  for (const [column, heading] of headings.entries()) {
    if (meanings[column] || heading.length > 60) continue;
    const [, name = "", unit] = /^(.*?) ?(?:[([](.*)[)\]])?:?$/.exec(plain(heading)) ?? [];
    const word = name.replace(/ (pieces|coins|carried|on hand)$/, "");
    const isMoney = MONEY.test(word) || (word !== "g" && entryOf(money.units, word) === 1);
    // A second column of money may be the first again in other words, and is left out.
    if (isMoney && !hasMoney && (entryOf(money.units, unit ?? "") ?? 1) === 1) {
      hasMoney = true;
      columns.set(column, { heading });
    } else if (/\b(potions?|pots)\b/.test(name)) {
      const kind = kindOf(`${name} ${unit ?? ""}`);
      const potion = kind ? potions.find((one) => kindOf(one) === kind) : potions[0];
      if (potion) columns.set(column, { heading, potion });
    }
  }
  return columns;
}

function figureIn(text: string): number {
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) refuse("That could be thousands or a fraction. Write it with digits alone.");
  const [, whole, fraction = "0"] =
    /^([1-9]\d{0,2}(?:[,. '](?:\d{3}))+|\d+)(?:[.,](\d{1,2}|\d{4,}))?$/.exec(text) ?? [];
  return whole ? Number(`${whole.replace(/\D/g, "")}.${fraction}`) : Number.NaN;
}

const AMOUNT =
  /([^\p{L}\d\s.,;+&-]|\p{L}+(?= ?\d))? ?(\d(?:[\d.,']| (?=\d{3}\b))*(?<=\d))(k(?!\p{L}))? ?(\p{L}+|[^\d\s.,;+&-])?(?: pieces)?\.?(?:[ ,;+&]|and )*/guy;

/** As in "1,200 gp", "¥5k" or "12 gp 5 sp". */
export function coinIn(typed: string, { money }: Ruleset): number {
  // A spreadsheet may write a large sum as 1.2E+06.
  if (/^\d+(\.\d+)?e\+?0?\d$/i.test(typed)) return Number(typed);
  const [, minus, text = ""] = /^([-−–] ?)?(.*)$/s.exec(plain(typed)) ?? [];
  const parts = [...text.matchAll(AMOUNT)];
  const sum = parts.reduce((total, [, before, figure = "", thousands, after]) => {
    const unit = after ?? before ?? (parts.length === 1 ? money.coin : "");
    return total + figureIn(figure) * (thousands ? 1000 : 1) * (entryOf(money.units, unit) ?? Number.NaN);
  }, 0);
  if (parts.map(([part]) => part).join("") !== text || !text || !(sum <= 1e9))
    refuse(`That is no sum of ${money.coin}.`);
  return rounded(minus ? -sum : sum);
}

/** As in "2", "2 healing" or "Potion of Healing x2; extra-healing (1)". */
function potionsIn(
  text: string,
  usual: string,
  known: readonly string[],
  pass: (what: string) => void,
): [string, number][] {
  if (/^\d+[.,]\d+$/.test(text) && !/\.0+$/.test(text)) refuse("That is no count of potions.");
  return plain(text.replace(/\.0+$/, ""))
    .split(/[;,|+&/]| and /)
    .map((part) => part.trim())
    .filter((part) => !isBlank(part) && part !== "no")
    .flatMap((part) => {
      const [, before, name = "", after] =
        /^(?:[x×]?(\d{1,4})(?: ?[x×*](?!\p{L}))? ?)?(\D*?)(?:[ :=]*\(?(?:(?<!\p{L})[x×*] ?)?(\d{1,4})[x×]?\)?)?$/u.exec(
          part,
        ) ?? [];
      const isRead = name || before || after;
      const potion = kindOf(name) ? known.find((one) => kindOf(one) === kindOf(name)) : /^\W*$|\w/.test(name) && usual;
      if (isRead && potion && !(before && after)) return [[potion, Number(before ?? after ?? 1)]];
      pass(part);
      return [];
    });
}

/** A cell that cannot be read is left out with its reason, and holds up nobody's import. */
export function readCarried(
  draft: Draft,
  row: readonly string[],
  columns: ReadonlyMap<number, Carrying>,
  { ruleset, world }: Target,
): void {
  const potions = new Map<string, number>();
  let coin = 0;
  for (const [column, { heading, potion }] of columns) {
    const text = row[column] ?? "";
    if (isBlank(text)) continue;
    const pass = (what: string): unknown => draft.leftOut.push(`${quoted(what)}, which is no healing potion`);
    const fault = reasonAgainst(() => {
      mustBeLegible(text);
      if (text.length > 500) refuse("That is too long.");
      if (!potion) coin = coinIn(text, ruleset);
      for (const [kind, amount] of potion ? potionsIn(text, potion, ruleset.money.potions(world), pass) : [])
        if (amount > 0) potions.set(kind, amount + (potions.get(kind) ?? 0));
    });
    if (fault) draft.leftOut.push(`${quoted(text)} under ${quoted(heading)}. ${fault.replace(/\.$/, "")}`);
  }
  if (coin !== 0 || potions.size > 0)
    draft.carries = { ...(coin !== 0 && { coin }), ...(potions.size > 0 && { potions: Object.fromEntries(potions) }) };
}
