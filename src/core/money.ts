import { entryOf, named, namesOf } from "./names.ts";
import { healersOf } from "./orders.ts";
import { refuse } from "./refusal.ts";
import type { Party, Ruleset, Scene, StepScene } from "./ruleset.ts";
import { update } from "./secrets.ts";
import { namesSaid } from "./subjects.ts";
import { figure } from "./words.ts";
import type { Character, Place, World } from "./world.ts";

export const coins = ({ money }: Ruleset, amount: number): string =>
  `${figure(amount).replace("-", "−")} ${money.coin}`;

/** Sums of money stay as a table would write them, without binary dust. */
export const rounded = (amount: number): number => Math.round(amount * 1e6) / 1e6;

export const priceAt = ({ places }: { places: readonly Place[] }, place: string, item: string): number | undefined => {
  const prices = named(places, place)?.prices;
  return prices && entryOf(prices, item);
};

function spend(world: World, amount: number): void {
  world.spent = rounded(world.spent + amount);
  if (world.purse !== null) world.purse = rounded(world.purse - amount);
}

/** Below 0, takes from it. */
export const addToStock = (world: World, item: string, amount: number, isUnseen = false): void =>
  update(
    world,
    "stock",
    (stock) => ({ ...stock, [item]: Math.max(0, (entryOf(stock, item) ?? 0) + amount) }),
    isUnseen,
  );

/** The players' count differs, so a line that gave the true one would tell them of someone hidden. */
export const isMiscounted = ({ believed }: World): boolean => "stock" in believed;

export const totalSaid = (world: World, item: string): string =>
  isMiscounted(world) ? "" : `, and has ${entryOf(world.stock, item)}`;

const debtSaid = ({ ruleset, world: { purse } }: Scene): string =>
  purse === null
    ? ""
    : purse < 0
      ? ` The party is ${coins(ruleset, -purse)} in debt.`
      : ` ${coins(ruleset, purse)} is left.`;

/** Pays for a purchase, which is refused if the purse cannot cover it. */
export function purchase(scene: Scene, amount: number, what: string, who: readonly Character[] = []): void {
  const { ruleset, world, journal } = scene;
  if (amount === 0) return;
  if (world.purse !== null && amount > world.purse) {
    refuse(`It costs ${coins(ruleset, amount)} for ${what}, and the purse holds ${coins(ruleset, world.purse)}.`);
  }
  spend(world, amount);
  journal?.say("money", who, `${coins(ruleset, amount)} is paid for ${what}.${debtSaid(scene)}`, {
    gmOnly: true,
    sum: -amount,
  });
  journal?.beginEvent();
}

/** Pays each one's price for lodging or a standing order, into debt if need be. */
export function charge(
  scene: Scene,
  price: number | undefined,
  what: string,
  ...who: [Character, ...Character[]]
): void {
  const { ruleset, world, journal } = scene;
  if (!price) return;
  const amount = rounded(price * who.length);
  const wasSolvent = world.purse !== null && world.purse >= 0;
  spend(world, amount);
  journal?.daily(
    "money",
    who,
    { like: `${what} ${amount} ${who.map(({ id }) => id)}`, gmOnly: true, score: world.minute, sum: -amount },
    ({ days }) => {
      const total = days > 1 ? `, ${coins(ruleset, rounded(days * amount))} in all` : "";
      const whose = who.length > 1 ? `${what}, for ${namesSaid(namesOf(who))}` : `${who[0].name}'s ${what}`;
      return `${coins(ruleset, amount)}${days > 1 ? " a day" : ""} is paid for ${whose}${total}.`;
    },
  );
  if (wasSolvent && (world.purse as number) < 0) {
    journal?.say("debt", [], `The purse has run out.${debtSaid(scene)}`, { tone: "danger", gmOnly: true });
  }
  journal?.beginEvent();
}

/** Refuses unless the patient's place has a physician, whose name as a healer it returns. */
export function physicianFor({ world }: Scene, patient: Character): string {
  if (priceAt(world, patient.place, "care") !== undefined) return patient.place;
  return refuse(`Name a healer: ${patient.place} has no physician for hire.`, "healer");
}

const hasSeen = ({ physicians }: Character, place: string): boolean => physicians.some((one) => one.place === place);

/** A physician who has begun a treatment is owed the day, however soon it ends. */
export function owePhysician(patient: Character, place: string): void {
  if (!hasSeen(patient, place)) patient.physicians = [...patient.physicians, { place, isPaid: false }];
}

/** What a day with the physician would add to today's bill. */
export const feeFor = (ruleset: Ruleset, world: World, patient: Character): number =>
  hasSeen(patient, patient.place) || hasPhysician(ruleset, patient) ? 0 : (priceAt(world, patient.place, "care") ?? 0);

const hasPhysician = (ruleset: Ruleset, patient: Character): boolean =>
  healersOf(ruleset, patient).includes(patient.place);

function markPaid(_scene: StepScene, patient: Character, place: string): void {
  patient.physicians = patient.physicians.map((one) => (one.place === place ? { place, isPaid: true } : one));
}

const payPhysician = (scene: Scene, patient: Character, place: string): void =>
  charge(scene, priceAt(scene.world, place, "care"), `physician at ${place}`, patient);

/** Pays at once, before the patient goes, or before one physician's place or price does. */
export function payWhatIsOwed(scene: Scene, patient: Character, only?: string): void {
  for (const { place, isPaid } of patient.physicians) {
    if (isPaid || place !== (only ?? place)) continue;
    payPhysician(scene, patient, place);
    markPaid(scene, patient, place);
  }
}

/** Pays for the treatments that have ended before the day has. */
export function payForTreatments(scene: Scene, party: Party): void {
  for (let seat = 0; seat < party.members.length; seat++) {
    const patient = party.members[seat] as Character;
    if (patient.physicians.length === 0) continue;
    for (const { place, isPaid } of patient.physicians) {
      if (isPaid || (place === patient.place && hasPhysician(scene.ruleset, patient))) continue;
      payPhysician(scene, patient, place);
      party.apply(seat, markPaid, place);
    }
  }
}

export function payForTheDay(scene: Scene, party: Party): void {
  const { ruleset, world } = scene;
  if (!world.places.some(({ prices }) => prices)) return;
  for (const patient of party.members) {
    const { physicians, place } = patient;
    for (const owed of physicians) if (!owed.isPaid) payPhysician(scene, patient, owed.place);
    if (ruleset.health.isDead(patient)) continue;
    if (priceAt(world, place, "care") && hasPhysician(ruleset, patient) && !hasSeen(patient, place))
      payPhysician(scene, patient, place);
  }
  for (const { name, prices } of world.places) {
    if (!prices?.lodging) continue;
    const [first, ...others] = party.members.filter((one) => one.place === name && !ruleset.health.isDead(one));
    if (first) charge(scene, prices.lodging, `lodging at ${name}`, first, ...others);
  }
}

/** The coins of a game that counts in gold. Its book says what a platinum piece is worth. */
export const goldCoins = (platinum: number): Record<string, number> => ({
  ...{ pp: platinum, plat: platinum, platinum, gp: 1, gps: 1, g: 1, gold: 1 },
  ...{ ep: 0.5, electrum: 0.5, sp: 0.1, silver: 0.1, cp: 0.01, copper: 0.01 },
});
