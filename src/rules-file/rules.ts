import { slug, squashed } from "../core/names.ts";
import { read } from "../core/read.ts";
import { type Path, within } from "../core/refusal.ts";
import { capital, quoted } from "../core/words.ts";
import { mustBeName } from "./fields.ts";
import { conditionOf, type Formula, formulaOf } from "./formula.ts";
import { canHeal, type Game, sheetScope, type Timer } from "./game.ts";
import { listCalled } from "./names.ts";
import type { Field, Names, Scope, Step, Uses } from "./scope.ts";
import { eachItem, isBlank, ruleShape } from "./shape.ts";
import { blockOf } from "./steps.ts";
import { mistake } from "./syntax.ts";
import { limitOf } from "./tries.ts";

// What happens by itself: at night, as time passes, or as soon as something is so.

type Given = ReturnType<typeof ruleShape.parse> & { written: unknown; path: Path };

export const listOf = ({ names }: Game, { each }: { each?: string | undefined }): Field | undefined =>
  each === undefined ? undefined : within(["each"], () => listCalled(sheetScope(names, ""), each));

/** The steps that a rule or an action has among its other keys, as they were written. */
export function bodyOf(written: unknown, scope: Scope, mayBeEmpty = false): Step {
  const body = Object.entries(written as object).filter(([key]) =>
    /^(do|roll|results|success|failure)$/.test(squashed(key)),
  );
  if (!mayBeEmpty && body.every(([, part]) => isBlank(part)))
    mistake('Say what happens, under "do", or with a "roll".');
  return blockOf(Object.fromEntries(body), scope);
}

const isNightly = ({ every }: Given): boolean => /^(night|dawn|morning)$/i.test(String(every).trim());

function mustHaveOneStart(given: Given): void {
  const starts = (["every", "after", "changed"] as const).filter((key) => given[key] !== undefined);
  if (starts.length > 1)
    within([starts[1] as string], () => mistake(`A rule has ${starts.join(" or ")}, and not both.`));
  if (starts.length === 0 && given.when === undefined)
    mistake('Say when it happens, with "every", "after", "when" or "changed".');
  if (given.pauses && !keepsTime(given))
    within(["pauses"], () => mistake("Only a rule that counts a length of time can pause."));
  if (given.limit && !keepsTime(given))
    within(["limit"], () => mistake("Only a rule that counts a length of time can have a limit."));
}

const keepsTime = (given: Given): boolean =>
  given.after !== undefined || (given.every !== undefined && !isNightly(given));

function addTrigger(game: Game, given: Given, list: Field | undefined): void {
  const where = "in a rule that has no every or after";
  const scope = sheetScope(game.names, where, list);
  const isChange = given.changed !== undefined;
  const watched = within([isChange ? "changed" : "when"], () =>
    isChange ? formulaOf(given.changed, scope) : formulaOf(given.when, scope, "flag", "A condition"),
  );
  const condition = within(["when"], () => conditionOf(isChange ? given.when : undefined, scope)).holds;
  const step = bodyOf(given.written, { ...scope, without: { healer: where } });
  game.triggers.push({ name: given.name, list, step, uses: scope.uses, watched, isChange, condition });
  game.uses.add(scope.uses);
}

/** Whether a rule that can heal happens to the fit too. Where either could be meant, the file must say. */
function suitsTheFit(
  { fit, fields }: Game,
  uses: Uses,
  own: Formula[],
  given: Given,
  list: Field | undefined,
): boolean {
  const isOfFit = (key: string): boolean => fit.uses.reads.has(key);
  if (list && isOfFit(list.key)) return false;
  const canHarm = uses.kills || [...uses.harms].some(isOfFit);
  const isForSome = own.some((part) => ![...part.uses.reads].every(isOfFit));
  const other = fields.find(
    ({ key, type, given }) => uses.mends.has(key) && !isOfFit(key) && type !== "list" && given.show !== false,
  );
  if (!other && !(canHarm && isForSome)) return false;
  // To be healed for certain does nothing to the fit, so they can have the rest of it.
  if (!canHarm && !uses.rolls && (isNightly(given) || isForSome)) return true;
  const both = other ? `heal, and changes ${other.key} too` : "change how fit someone is, for the worse too";
  return mistake(
    `This rule can ${both}. Say whether it happens to someone who is fit, with "always: true" or "always: false".`,
  );
}

function gapOf({ name, limit = "" }: Given, scope: Scope): Timer["limit"] {
  const { renewal, times, isPerHealer } = limitOf(limit, scope);
  if (typeof renewal === "string" || times > 1 || isPerHealer)
    return mistake('A rule\'s limit is a length of time, as in "once every 24 hours".');
  return { key: limitKey(name), length: renewal };
}

function addTimed(game: Game, given: Given, list: Field | undefined): void {
  const { names } = game;
  const { name, every, after, pauses = false } = given;
  const healer = names.hasCare ? {} : { healer: 'in a rule, until the file has a "care" part' };
  const scope: Scope = { ...sheetScope(names, "", list), without: { ...healer, healerAtHand: true } };
  const start = after === undefined ? "every" : "after";
  const steady = (where: string): Scope => ({
    ...scope,
    without: {
      ...scope.without,
      dice: `in ${where}. Roll them in a step, and keep the result in a field`,
      ...(keepsTime(given) && { age: `in this ${where}` }),
    },
  });
  const { parts } = within(["when"], () => conditionOf(given.when, steady("when")));
  const key = names.timers.find((timer) => timer.name === name)?.key;
  const length = key && within([start], () => formulaOf(after ?? every, steady(start), "time", start));
  if (length && Number(length.constant) < 1)
    within([start], () => mistake("The clock counts whole minutes, so this is too short."));
  const limit = given.limit === undefined ? undefined : within(["limit"], () => gapOf(given, steady("limit")));
  const step = bodyOf(given.written, scope);
  const heals = canHeal(game, scope.uses);
  const own = parts.filter(({ uses }) => !uses.isCircumstantial);
  const isForTheFit = !heals || (given.always ?? suitsTheFit(game, scope.uses, own, given, list));
  game.timed.push({
    ...{ name, path: given.path, list, step, heals, uses: scope.uses, skipsTheFit: !isForTheFit },
    own,
    circumstances: parts.filter(({ uses }) => uses.isCircumstantial),
    timer: length ? { key, length, repeats: after === undefined, pauses, limit } : undefined,
  });
  game.uses.add(scope.uses);
}

/** "Bone knits" keeps its time in `timerBoneKnits`. */
const timerKey = (name: string): string => `timer${slug(name).split("-").map(capital).join("")}`;
const limitKey = (name: string): string => `${timerKey(name)}_limit`;

export function compileRulesOf(game: Game): void {
  const { names, file } = game;
  const seen = new Set<string>();
  function addTimer(timer: Names["timers"][number]): void {
    if (names.taken.includes(timer.key)) mustBeName(timer.key, names.taken);
    names.timers.push(timer);
  }
  // A step can restart a rule that comes later.
  const all = eachItem(file.rules, (written, at) => {
    const given = { ...read(ruleShape, written), written, path: ["rules", at] };
    const { name } = given;
    if (!squashed(name) || seen.has(squashed(name)))
      within(["name"], () => mistake(`Each rule needs a name of its own, and ${quoted(name)} is not one.`));
    seen.add(squashed(name));
    mustHaveOneStart(given);
    const list = listOf(game, given);
    if (keepsTime(given)) {
      addTimer({ name, key: timerKey(name), list });
      if (given.limit !== undefined) addTimer({ name, key: limitKey(name), list, isLimit: true });
    }
    return { given, list };
  });
  for (const [at, { given, list }] of all.entries())
    within([at], () =>
      (given.every === undefined && given.after === undefined ? addTrigger : addTimed)(game, given, list),
    );
}

/** The timed rules that can change how someone is doing, or what they can do for a patient, directly or through others. */
export function rulesThatMatter(game: Game, also: readonly string[]): Game["timed"] {
  const matters = new Set([...game.vital.reads, ...also]);
  const counts = ({ uses }: { uses: Uses }): boolean => uses.kills || [...uses.writes].some((key) => matters.has(key));
  for (let known = -1; known < matters.size; ) {
    known = matters.size;
    for (const rule of [...game.timed, ...game.triggers].filter(counts)) {
      for (const key of [...rule.uses.reads, rule.list?.key, "timer" in rule && rule.timer?.key])
        if (key) matters.add(key);
    }
  }
  return game.timed.filter(counts);
}
