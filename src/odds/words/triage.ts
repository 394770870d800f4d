import { type Answer, amountFigure, type Figure, tenths } from "../../core/answers.ts";
import { HOUR } from "../../core/clock.ts";
import { capital, list, percent } from "../../core/words.ts";
import type { Course, Remedy, Tried, Weighing } from "../trial.ts";
import { courseSaid, isQuicker, unhealedSaid } from "./balance-said.ts";

// Whether magic is good for triage and poor for long-term care.

const QUESTION = "Is magic good for triage, and poor for long-term care?";
/** The share of a harm's penalty that magic must take off on the spot, to be good for triage. */
const RELIEF = 0.25;

const mostHeal = ({ fit }: Course): boolean => fit >= 0.5;

/** The time is that of those who do get fit. */
function timeSaid(course: Course): string {
  const { fit } = course;
  return !mostHeal(course) || fit > 0.995
    ? courseSaid(course)
    : `${courseSaid({ ...course, fit: 1 })}, but ${unhealedSaid(course)}`;
}

/** The time that `timeSaid` gives, if it gives one. */
const quotedHours = (course: Course): number => (mostHeal(course) ? (course.hours ?? 0) : 0);

/** A bar is as long as the time beside it, and full for those who mostly never heal. */
const timeFigure = (course: Course | null, longest: number): Figure => ({
  value: course?.hours == null ? null : course.hours * HOUR,
  said: course ? timeSaid(course) : "–",
  share: !course ? 0 : mostHeal(course) ? quotedHours(course) / (longest || 1) : 1,
});

function longSaid(course: Course, whom: string): string {
  if (mostHeal(course)) return `has ${whom} fit ${course.hours ? "in " : ""}${timeSaid(course)}`;
  return course.fit < 0.005 ? `never has ${whom} fit` : `has ${whom} fit only ${percent(course.fit)} of the time`;
}

/** Why the answer is no. Nothing, if it is yes. */
function faultIn(light: Tried, magic: Remedy, heavy: Remedy, doctor: Course): string | undefined {
  const isQuick =
    magic.penaltyRemoved >= RELIEF * light.penalty && magic.penaltyRemoved > (light.medicine?.penaltyRemoved ?? 0);
  if (isQuicker(doctor, [heavy])) return isQuick ? undefined : "it is poor for both";
  return isQuick
    ? "it is good for triage, and at least as good as the doctor in the long run too"
    : "it does little on the spot, and is at least as good as the doctor in the long run";
}

const judged = (patient: string, fault: string | undefined): string =>
  fault ? `Not for ${patient}: ${fault}.` : `Yes, for ${patient}.`;

/** One patient's harm, and what the mage does for a row of the same. */
export interface Ward {
  patient: string;
  one: Tried;
  row: readonly Remedy[];
}

const wardFault = ({ one, row }: Ward): string | undefined =>
  faultIn(one, row[0] as Remedy, row.at(-1) as Remedy, one.medicine ?? one.rest);

/** The answer can turn on the patient's own sheet, so it names those for whom it is the other way. */
function unlikeSaid(ward: Ward, others: readonly Ward[]): string {
  const isNo = Boolean(wardFault(ward));
  const unlike = others.flatMap((other) => (Boolean(wardFault(other)) === isNo ? [] : other.patient));
  return unlike.length > 0 ? ` For ${list(unlike)} the answer is ${isNo ? "yes" : "no"}.` : "";
}

function reliefSaid({ units }: Weighing, { penalty, medicine }: Tried, magic: Remedy): string {
  const doctors = tenths(medicine?.penaltyRemoved ?? 0).replace(/^0$/, "none");
  return `Magic takes off ${tenths(magic.penaltyRemoved)} of ${tenths(penalty)} ${units.penalty} at once, and medicine ${doctors}.`;
}

/** Where magic takes a toll: one patient after another, beside the doctor. */
export function wardAnswer(weighing: Weighing, harm: string, ward: Ward, others: readonly Ward[]): Answer {
  const { patient, one, row } = ward;
  const { units, mage } = weighing;
  const [first, last] = [row[0], row.at(-1)] as [Remedy, Remedy];
  const doctor = one.medicine ?? one.rest;
  const lines = [
    ...row.map((remedy, at) => ({ label: `Magic, patient ${at + 1}`, remedy })),
    ...(one.medicine ? [{ label: "Medicine, each", remedy: one.medicine }] : []),
  ];
  const longest = Math.max(...lines.map(({ remedy }) => quotedHours(remedy)));
  const after = `By patient ${row.length}, ${mage}'s ${units.drain} is ${tenths(last.drain)} and magic ${longSaid(last, "them")}.`;
  return {
    question: QUESTION,
    verdict: `${judged(patient, wardFault(ward))} ${reliefSaid(weighing, one, first)} ${after} ${one.medicine ? "Medicine" : "Rest"} ${longSaid(doctor, "each")}.${unlikeSaid(ward, others)}`,
    caption: `Each patient is like ${patient}, with ${harm}, and ${mage} casts once on each in turn. Figures are averages.`,
    heads: ["", `${capital(units.short)} off at once`, "Fit in", `Healer's ${units.drain}`],
    rows: lines.map(({ label, remedy }) => ({
      label,
      figures: [
        amountFigure(remedy.penaltyRemoved, one.penalty),
        timeFigure(remedy, longest),
        amountFigure(remedy.drain, last.drain),
      ],
    })),
  };
}

/** Elsewhere: a light harm and ever heavier ones. */
export function sizesAnswer(weighing: Weighing): Answer | undefined {
  const { units } = weighing;
  const harms = weighing.harms.filter(({ group }) => group === weighing.harms[0]?.group);
  const [light, heavy] = [harms[(harms.length - 1) >> 1], harms.at(-1)];
  if (!light?.magic || !heavy?.magic) return undefined;
  const doctor = heavy.medicine ?? heavy.rest;
  const longest = Math.max(
    ...harms.flatMap(({ magic, medicine, rest }) => [magic ?? rest, medicine ?? rest].map(quotedHours)),
  );
  const most = Math.max(...harms.map(({ magic }) => magic?.penaltyRemoved ?? 0));
  const other = heavy.medicine ? "medicine" : "rest";
  const long = `After ${heavy.label.toLowerCase()}, magic ${longSaid(heavy.magic, "them")}, and ${other} ${longSaid(doctor, "them")}.`;
  return {
    question: QUESTION,
    verdict: `${judged(weighing.patient, faultIn(light, light.magic, heavy.magic, doctor))} ${reliefSaid(weighing, light, light.magic)} ${long}`,
    caption: "Each healer uses each of their remedies once at first, and then keeps it up. Figures are averages.",
    heads: ["", `${capital(units.short)} off at once, by magic`, "Fit in, by magic", `Fit in, by ${other}`],
    rows: harms.map(({ label, magic, medicine, rest }) => ({
      label,
      figures: [
        amountFigure(magic?.penaltyRemoved ?? 0, most),
        timeFigure(magic, longest),
        timeFigure(medicine ?? rest, longest),
      ],
    })),
  };
}
