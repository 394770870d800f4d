import * as z from "zod";
import { flag, label, maybe } from "../core/fields.ts";
import { LIMITS } from "../core/limits.ts";
import { isFields } from "../core/read.ts";
import { within } from "../core/refusal.ts";
import { figure } from "../core/words.ts";
import { mistake } from "./syntax.ts";

// The keys of a rules file. They feed the reader and the JSON Schema, which fills in each part by its `holds`.

const part = (holds: string, description: string): z.ZodOptional<z.ZodUnknown> =>
  z.unknown().optional().meta({ holds, description });
const formula = (description: string): z.ZodOptional<z.ZodUnknown> => part("formula", description);
export const words = z.string().max(LIMITS.formulaLength);

export const TYPES = ["number", "decimal", "time", "flag", "text", "choice", "dice", "pool", "track", "list"] as const;

export const fieldShape = z.strictObject({
  type: maybe(z.enum(TYPES), "What it holds. Left out, it follows from the rest."),
  label: maybe(label, "What it is called on screen."),
  help: maybe(words, "A line of help for forms."),
  default: formula("Its value where none is given."),
  min: formula("The least that it can be."),
  max: formula("The most that it can be. A sheet can change a pool's or a track's, unless it is a formula."),
  choices: maybe(z.array(label).min(1).max(LIMITS.rulesParts), "The words that it can be."),
  follows: formula("Its value until a sheet or a call gives another."),
  show: flag("False keeps it off the card."),
  group: maybe(label, "For a setting, its heading among the house rules."),
  from: maybe(z.enum(["source", "base game", "ruling"]), "For a setting, whose rule its default is."),
  headings: maybe(z.array(label).max(LIMITS.rulesParts), "Its other names in a roster."),
  fromRoster: formula("What a roster's figure for it is taken to mean."),
  fields: part("fields", "The fields of each item in a list."),
  item: maybe(label, "What one item is called."),
  items: part("list", "The items that everyone always has, such as hit locations."),
  endsWhen: formula("An item for which this holds leaves the list."),
});

const body = {
  do: part("steps", "What happens, before or after the roll, as it is written."),
  roll: formula("Dice to roll, which the results call roll, or a test that ends in success or failure."),
  results: part("list", "Lines of the form 'name if condition: steps'. The first that holds is taken."),
  success: part("steps", "What happens if the test holds."),
  failure: part("steps", "What happens if it does not."),
};

const common = {
  each: maybe(label, "A list. It then works on one item at a time."),
  when: formula("What must hold."),
  always: flag("It is for the fit too, although it can heal."),
  ...body,
};

export const ruleShape = z.strictObject({
  name: label.describe("What the journal calls it."),
  every: formula("night, or a time. It happens each time that its condition has held so long."),
  after: formula("A time. It happens once, when its condition has held so long."),
  changed: formula("It happens whenever this value changes."),
  pauses: flag("Its time waits while the condition fails, and does not start again."),
  limit: maybe(label, "once every so long. A rule that falls due sooner waits until then."),
  ...common,
});

export const actionShape = z.strictObject({
  like: maybe(label, "An earlier action, whose keys it has unless it gives its own."),
  note: maybe(words, "A line of help for menus."),
  group: maybe(label, "Its heading in menus."),
  says: maybe(words, "What is done, as in 'casts Mend at level {slot} on'."),
  healer: formula("Who can do it: a condition, a skill that must be above 0, or anyone. Left out, it needs nobody."),
  limit: maybe(label, "once a wound, once a day or once every so long, and then perhaps 'for each healer'."),
  within: formula("It must be done within this time of the wound."),
  uses: part("uses", "The goods, pools or numbers that it uses up."),
  costs: formula("The money that it takes."),
  inputs: part("fields", "What is chosen each time, such as an amount."),
  magic: flag("It is magic, and not medicine."),
  hurts: flag("It is a kind of damage."),
  advice: flag("False keeps it out of the advice."),
  worth: formula("What the advice takes it to use up. It uses the cheapest first, and only as the goal needs."),
  healerDoes: part("steps", "Steps that happen to the healer first."),
  patients: formula("all, or the most patients that it can have at once."),
  takes: formula("For several patients: the time that passes first, or a rule that they rest for."),
  follow: part("list", "For several patients: other actions that each then has, as 'name' or 'name while condition'."),
  ...common,
});

export const careShape = z.strictObject({
  healer: formula("Who can give it: a condition, a skill that must be above 0, or anyone."),
  beds: formula("How many patients a healer can have."),
});

export const presetShape = z.strictObject({
  about: maybe(words, "A line on what it is for."),
  settings: part("group", "The settings that it changes."),
});

export const RULES_VERSION = 1;

export const fileShape = z.strictObject({
  $schema: maybe(z.string(), "Where an editor finds this schema."),
  version: maybe(z.int().min(1), "The version of the format.", RULES_VERSION),
  title: label.describe("What the game is called."),
  about: maybe(words, "A line for someone who is choosing a game."),
  credit: maybe(z.string().max(2000), "Whose work it draws on, for the Rules screen."),
  period: formula("The time between a forecast's figures, and between the advice's choices. A day, if left out."),
  character: part("fields", "The fields of a character's sheet."),
  fit: formula("What holds of someone who is healed."),
  down: formula("What holds of someone who cannot act."),
  dead: formula("What kills."),
  harm: formula("How far from fit someone is, as a number."),
  penalty: formula("What their harm costs them in a fight."),
  status: formula("The game's own word for how someone living is."),
  formulas: part("formulas", "Formulas with a name, for use in others."),
  steps: part("named steps", "Steps with a name, which is then a step."),
  settings: part("fields", "Values that a table can change as house rules."),
  presets: part("presets", "Named sets of settings."),
  place: part("fields", "The fields of a place."),
  coin: maybe(label, "What money is counted in.", "gp"),
  coins: part("formulas", "What a roster's other coins are worth, as in { pp: 10 }."),
  goods: part("formulas", "What the party can buy and carry, with the usual prices."),
  care: part("care", "Lets a healer take patients into care, which rules read as tended."),
  physician: part("group", "The sheet of a healer who is hired."),
  damage: part("steps", "What a blow of some amount does."),
  rules: part("rules", "What happens by itself."),
  actions: part("actions", "What people can do."),
  sample: part("sample", "A hurt party to try it on, as in a scenario."),
});

function mustBeFew<T>(parts: T[]): T[] {
  return parts.length > LIMITS.rulesParts
    ? mistake(`This is past the limit of ${figure(LIMITS.rulesParts)} entries.`)
    : parts;
}

export const isBlank = (value: unknown): boolean => value === undefined || value === null || value === "";

/** Reads each entry of a part such as `actions`, with any mistake placed at its name. */
export function eachEntry<T>(group: unknown, read: (name: string, value: unknown) => T): T[] {
  if (isBlank(group)) return [];
  if (!isFields(group)) return mistake('This must be lines of the form "name: value", with no dashes before them.');
  return mustBeFew(Object.entries(group)).map(([name, value]) => within([name], () => read(name, value)));
}

/** The same, for a part whose order matters. */
export function eachItem<T>(list: unknown, read: (value: unknown, at: number) => T): T[] {
  if (isBlank(list)) return [];
  if (!Array.isArray(list)) return mistake("This must be a list. Start each of its entries with a dash and a space.");
  return mustBeFew(list).map((value, at) => within([at], () => read(value, at)));
}
