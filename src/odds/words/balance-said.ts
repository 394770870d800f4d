import { roughly, tenths } from "../../core/answers.ts";
import { DAY, HOUR } from "../../core/clock.ts";
import { capital, list, percent } from "../../core/words.ts";
import type { Side } from "../bedside.ts";
import type { Course, Remedy, Weighed, Weighing } from "../trial.ts";

// The balance in an author's words, for the terminal and the page alike.

export const SIDES = ["magic", "medicine"] as const;

/** A time for a narrow column: "45 min", "3.5 h", "2.1 d". */
export function briefly(minutes: number): string {
  if (minutes === 0) return "now";
  if (minutes < 99.5) return minutes < 1 ? "<1 min" : minutes === HOUR ? "1 h" : `${Math.round(minutes)} min`;
  return minutes < 2 * DAY ? `${tenths(minutes / HOUR)} h` : `${tenths(minutes / DAY)} d`;
}

export function unhealedSaid({ fit, death = 0 }: Course): string {
  const [all, dead] = [percent(1 - fit), percent(death)];
  return `${all} ${dead === all ? "die" : death < 0.005 ? "never heal" : "die or never heal"}`;
}

/** A mean that leaves out those who are never fit would flatter, so then it is their share that is said. */
export function courseSaid(course: Course): string {
  const { fit, hours } = course;
  if (hours === null || fit < 0.005) return (course.death ?? 0) > 0.995 ? "dies" : "never";
  return fit > 0.995 ? roughly(hours * HOUR) : unhealedSaid(course);
}

/** The change in the patient's penalty, as in "−1.2". */
export const reliefShown = ({ penaltyRemoved }: Remedy): string =>
  `${penaltyRemoved < 0 ? "+" : "−"}${Math.abs(penaltyRemoved).toFixed(1)}`;

/** Never counts as the horizon. */
const hoursOf = ({ fit, days, hours }: Course): number => fit * (hours ?? 0) + ((1 - fit) * days * DAY) / HOUR;

/** By more than a fiftieth. */
export const isQuicker = (one: Course, others: readonly (Course | null)[]): boolean =>
  others.every((other) => !other || hoursOf(one) < 0.98 * hoursOf(other) - 1e-6);

/** The side that gets the patient fit sooner than the other and than rest. */
export function leaderOf({ magic, medicine, rest }: Weighed): Side | undefined {
  if (magic && isQuicker(magic, [medicine, rest])) return "magic";
  return medicine && isQuicker(medicine, [magic, rest]) ? "medicine" : undefined;
}

export function groupsOf({ harms }: Weighing): [string, Weighed[]][] {
  const names = [...new Set(harms.map(({ group }) => group))];
  return names.map((name) => [name, harms.filter(({ group }) => group === name)]);
}

/** As in "wounds (box 1 to box 4) and all injuries". */
function harmsSaid(balance: Weighing, isMeant: (harm: Weighed) => boolean): string {
  const groups = groupsOf(balance).flatMap(([group, harms]) => {
    const runs: string[][] = [];
    for (const [at, harm] of harms.entries()) {
      if (!isMeant(harm)) continue;
      if (at === 0 || !isMeant(harms[at - 1] as Weighed)) runs.push([]);
      runs.at(-1)?.push(harm.label);
    }
    if (runs.length === 0) return [];
    const said = runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run));
    if (harms.every(isMeant)) return `all ${group}`;
    return said[0]?.toLowerCase().includes(group.toLowerCase()) ? list(said) : `${group} (${list(said)})`;
  });
  return list(groups).toLowerCase();
}

/** Below this, a side is of little use. */
const USEFUL = 0.15;

/** Over all the harms: the share of the time to heal that a side saves, or of the penalty that it lifts at once if that is more. */
function usefulnessOf({ harms }: Weighing, side: Side): number {
  const shares = harms.map(({ rest, penalty, [side]: remedy }) =>
    remedy ? Math.max(0, 1 - hoursOf(remedy) / hoursOf(rest), penalty > 0 ? remedy.penaltyRemoved / penalty : 0) : 0,
  );
  return shares.reduce((sum, share) => sum + share, 0) / Math.max(1, shares.length);
}

const ROLES = { magic: "mage", medicine: "doctor" } as const;

/** In a game with no magic, the doctor has only rest to beat. */
function doctorSaid({ harms, patient }: Weighing): string {
  if (!harms.some((harm) => leaderOf(harm))) return `The doctor gets ${patient} fit no sooner than rest does.`;
  const shares = harms.flatMap(({ rest, medicine }) =>
    rest.fit < 0.5 ? [] : 1 - hoursOf(medicine ?? rest) / hoursOf(rest),
  );
  if (shares.length === 0) return `Rest alone does not heal ${patient}, and the doctor can.`;
  const saved = shares.reduce((sum, share) => sum + (share || 0), 0) / shares.length;
  if (saved > 0.995) return `With the doctor, ${patient} heals almost at once.`;
  return `With the doctor, ${patient} heals in ${Math.min(100, Math.round(100 * (1 - saved)))}% of the time that rest alone takes.`;
}

/** Whether mage and doctor are both strong, and yet different. */
export function verdictOn(weighing: Weighing): string {
  const { harms, patient, sides } = weighing;
  const missing = sides.filter((side) => !harms.some((harm) => harm[side]));
  if (missing.length > 0) return `Nobody here can give ${patient} ${list(missing, "or")}.`;
  if (sides.length < 2) return doctorSaid(weighing);
  const weak = SIDES.filter((side) => usefulnessOf(weighing, side) < USEFUL).map((side) => ROLES[side]);
  if (weak.length > 0)
    return weak.length > 1 ? "Neither mage nor doctor is of much use." : `The ${weak[0]} is of little use.`;
  const leaders = SIDES.filter((side) => harms.some((harm) => leaderOf(harm) === side));
  if (leaders.length === 2) {
    const [magic, medicine] = SIDES.map((side) => harmsSaid(weighing, (harm) => leaderOf(harm) === side));
    return `Mage and doctor are both strong: on ${patient}, magic is quicker for ${magic}, and medicine for ${medicine}.`;
  }
  if (leaders.length === 0) return "Neither gets the patient fit sooner than the other.";
  const reliefOf = (side: Side): number => harms.reduce((sum, harm) => sum + (harm[side]?.penaltyRemoved ?? 0), 0);
  const [leader, other] = leaders[0] === "magic" ? SIDES : (["medicine", "magic"] as const);
  return reliefOf(other) > reliefOf(leader) + 1e-9
    ? `${capital(leader)} is better for getting fit, and ${other} in a fight.`
    : `${capital(leader)} outdoes ${other}, which alone is never the better choice.`;
}

/** What the healer of a side does, where it is the same for every harm of a group. */
export function movesSaid(harms: readonly Weighed[], side: Side): string | undefined {
  const all = new Set(harms.flatMap((harm) => (harm[side] ? list(harm[side].moves).toLowerCase() : [])));
  return all.size === 1 ? [...all][0] : undefined;
}

export const LEGEND =
  "Times are averages until fit. “Works” is the chance that the first try beats rest, and “now” that it makes them fit at once.";
