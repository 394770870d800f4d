import { namesOf } from "../../core/names.ts";
import { areaBeside } from "../books/placing.ts";
import type { Offer } from "../forms/Menu.tsx";
import { type Game, livingIn, type Task } from "../game.ts";
import { adding, addingPlace, editing, editingPlace, moveOffers, moving, stirring } from "../party/offers.ts";
import { healersToHire } from "./newcomers.ts";

// What can be supposed: the campaign's own tasks, worded as suppositions.

const supposed = (group: string, label: string, title: string, { instead: _, ...task }: Task): Offer => ({
  ...task,
  group,
  label,
  title: `What if ${title}?`,
  verb: "Suppose so",
});

export function placeOffers(game: Game): Offer[] {
  const { ruleset, world } = game;
  const living = livingIn(game);
  const [here, fresh] = ["Where and how they rest", "A new place, which they all move to"];
  const area = areaBeside(world, living[0]?.place ?? "");
  return [
    supposed(here, "They move", "they moved", moving(game, living)),
    supposed(here, "They change activity", "they changed activity", stirring(living)),
    ...world.places.map((place) =>
      supposed(here, `${place.name} is different`, `${place.name} were different`, editingPlace(place)),
    ),
    ...ruleset.money.places
      .filter(({ name }) => !namesOf(world.places).includes(name))
      .map((place) => ({
        ...supposed(fresh, place.name, "", { title: "", action: { do: "add-place", ...place, area } }),
        atOnce: true,
      })),
    { ...supposed(fresh, "Another place", "they moved to a new place", addingPlace(area)), probe: { name: "?" } },
  ];
}

export function healerOffers(game: Game): Offer[] {
  const { ruleset, world } = game;
  const newcomers = healersToHire(world).map(({ role, sheet, action }) => ({
    ...supposed("A healer joins", role, "a healer joined", { ...adding(game), action, open: Object.keys(action) }),
    hint: sheet,
  }));
  const orders = world.characters.flatMap((patient) => {
    const { name } = patient;
    const isHurt = ruleset.health.harm(patient) > 0 && !ruleset.health.isDead(patient);
    const own = moveOffers(game, patient)
      .filter(({ action, healers }) => isHurt && ruleset.actions[action.do]?.isOrder && healers?.length !== 0)
      .map((offer) => supposed(name, offer.label, `${name} had this order: ${offer.label.toLowerCase()}`, offer));
    const ends = ruleset.display
      .card(patient, world)
      .notes.flatMap(({ text, end }) =>
        end && ruleset.actions[end.do]?.isOrder ? { label: `No ${text}`, action: end } : [],
      );
    if (patient.care) ends.unshift({ label: "No care", action: { do: "end-care", patient: name } });
    const unique = new Map(ends.map((end) => [end.label, { ...end, group: name, title: "", atOnce: true }]));
    return [
      ...own,
      ...unique.values(),
      supposed(name, "A different sheet", `${name} were different`, editing(game, patient)),
    ];
  });
  return [...newcomers, ...orders];
}
