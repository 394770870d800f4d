import { whereSaid } from "../../core/areas.ts";
import { fieldsOf } from "../../core/forms.ts";
import { healersAtHand, movesFor } from "../../core/moves.ts";
import { namesOf } from "../../core/names.ts";
import type { Move } from "../../core/ruleset.ts";
import { secretsOf, stateOf } from "../../core/sheet.ts";
import type { Character, Place } from "../../core/world.ts";
import { verdictOn } from "../forms/attempt.ts";
import type { Listing, Offer } from "../forms/Menu.tsx";
import type { Game, Task } from "../game.ts";

// What the game master can do: the ruleset's moves, and what every game has.

function offerOf(move: Move, { ruleset, world }: Game, whose?: string): Offer {
  const { action, group, label, hint, title = whose ? `${label}: ${whose}` : label, verb, healers, form } = move;
  return {
    ...form,
    action,
    group,
    label,
    hint,
    title,
    verb,
    healers: healers && namesOf(healersAtHand(ruleset, move, world)),
    lacking: healers?.lacking,
  };
}

export const moveOffers = ({ ruleset, world }: Game, patient: Character): Offer[] =>
  movesFor(ruleset, patient, world)
    .filter((move) => !move.isOnlyPlanned && (move.when?.(patient, world.settings) ?? true))
    .map((move) => offerOf(move, { ruleset, world }, patient.name));

export const healingMenu = (game: Game, patient: Character): Listing => ({
  title: `Heal ${patient.name}`,
  offers: moveOffers(game, patient).filter(({ group }) => !["Harm", "Orders", "Sheet"].includes(group)),
});

export const partyOffers = ({ ruleset, world }: Game): Offer[] =>
  (ruleset.partyMoves?.(world) ?? []).map((move) => offerOf(move, { ruleset, world }));

export const stockOffers = ({ ruleset, world }: Game): Offer[] =>
  ruleset.money.moves(world).map((move) => offerOf(move, { ruleset, world }));

/** A sheet that will do for asking whether someone can be added. */
const newcomerIn = ({ ruleset }: Game): Record<string, unknown> => ({
  ...Object.fromEntries(
    fieldsOf(ruleset.sheet).flatMap(({ key, required, min }) => (required ? [[key, min ?? 1]] : [])),
  ),
  name: "?",
});

export const adding = ({ ruleset }: Game, place?: string): Task => ({
  title: "Add a character",
  action: { do: "add", ...(place && { place }) },
  open: ["place"],
  first: [...ruleset.display.essentials],
  verb: "Add",
});

export const addingPlace = (area: string | null): Task => ({
  title: "Add a place",
  action: { do: "add-place", area },
  verb: "Add",
});

export function editing(game: Game, character: Character): Task {
  const sheet = stateOf(game, character);
  const hit = game.world.hits.findLast(({ patient }) => patient === character.id);
  const takeBack = { do: "take-back", patient: character.name };
  return {
    title: `Edit ${character.name}`,
    action: { do: "set", who: character.name, ...sheet },
    open: Object.keys(sheet),
    first: ["name", ...game.ruleset.display.essentials],
    verb: "Save",
    ...(hit &&
      !verdictOn(game.world, takeBack).refusal && {
        instead: { label: `The ${hit.amount} damage never happened`, action: takeBack },
      }),
  };
}

export const editingPlace = (place: Place): Task => ({
  title: `Edit ${place.name}`,
  action: { do: "set-place", place: place.name, ...place },
  open: [...Object.keys(place), "prices"],
  verb: "Save",
});

export function moving({ world }: Game, who: readonly Character[]): Task {
  const place = world.places.find(({ name }) => name !== who[0]?.place) ?? world.places[0];
  return {
    title: "Move",
    action: { do: "move", who: namesOf(who), place: place?.name },
    open: ["who", "place"],
    verb: "Move",
  };
}

export const stirring = (who: readonly Character[]): Task => ({
  title: "Change activity",
  action: { do: "activity", who: namesOf(who), level: who[0]?.activity === "rest" ? "light" : "rest" },
  open: ["who", "level"],
});

export const noting = (who: readonly Character[]): Task => ({
  title: "Write a note",
  action: { do: "note", who: namesOf(who) },
  open: ["who"],
  verb: "Write it",
});

export function offersFor(game: Game, character: Character): Offer[] {
  const { name, hidden } = character;
  const secrets = secretsOf(game.ruleset, character);
  const isDead = game.ruleset.health.isDead(character);
  const sheet = (label: string, task: Task, atOnce = false): Offer => ({ group: "Sheet", label, ...task, atOnce });
  const set = (label: string, fields: object): Offer =>
    sheet(label, { title: label, action: { do: "set", who: name, ...fields } }, true);
  const own = moveOffers(game, character).filter(({ action }) => !isDead || action.do === "set");
  return [
    ...own.filter(({ group }) => group !== "Sheet"),
    { group: "Orders", label: "Change activity", ...stirring([character]) },
    { group: "Orders", label: "Move", ...moving(game, [character]) },
    sheet("Edit", editing(game, character)),
    { ...sheet("Write a note", noting([character])), probe: { text: "?" } },
    ...own.filter(({ group }) => group === "Sheet"),
    set(hidden ? "Show to the players" : "Hide from the players", { hidden: !hidden }),
    ...game.ruleset.secrecy.conditions(character).map(({ name: condition }) =>
      secrets.includes(condition)
        ? set(`Show ${condition} to the players`, {
            secrets: secrets.filter((one) => one !== condition),
          })
        : set(`Hide ${condition} from the players`, { secrets: [...secrets, condition] }),
    ),
    sheet("Remove from the party", { title: `Remove ${name}`, action: { do: "remove", who: name }, verb: "Remove" }),
  ];
}

export const moreMenu = (game: Game, character: Character): Listing => ({
  title: character.name,
  offers: offersFor(game, character),
});

export function offersAt(game: Game, place: Place, whereDialog: Offer["dialog"]): Offer[] {
  const group = place.name;
  const there = game.world.characters.filter((one) => one.place === place.name);
  const everyone = (label: string, task: Task): Offer[] => (there.length > 0 ? [{ group, label, ...task }] : []);
  return [
    ...everyone("Move everyone", moving(game, there)),
    ...everyone("Change everyone's activity", stirring(there)),
    {
      group,
      label: "Add a character here",
      ...adding(game, place.name),
      probe: newcomerIn(game),
    },
    { group, label: "Edit this place", ...editingPlace(place) },
    ...(game.world.places.length > 1
      ? [
          {
            group,
            id: "where",
            label: "Where it is, and its roads",
            hint: whereSaid(game.world, place).join(" · "),
            ...editingPlace(place),
            dialog: whereDialog,
          },
        ]
      : []),
    {
      group,
      label: "Remove this place",
      title: "Remove",
      action: { do: "remove-place", place: place.name },
      atOnce: true,
    },
  ];
}
