import { folded, namesOf } from "../../core/names.ts";
import { isSecret, sheetOf } from "../../core/sheet.ts";
import type { Character, Place } from "../../core/world.ts";
import { lookOf } from "../cards/index.ts";
import type { Offer } from "../forms/Menu.tsx";
import type { Game, Task } from "../game.ts";

// What the game master can do in every ruleset.

export const adding = ({ ruleset }: Game, place?: string): Task => ({
  title: "Add a character",
  action: { do: "add", ...(place && { place }) },
  open: ["place"],
  first: lookOf(ruleset).essentials,
  verb: "Add",
});

export const ADDING_PLACE: Task = { title: "Add a place", action: { do: "add-place" }, verb: "Add" };

export function editing(game: Game, character: Character): Task {
  const sheet = sheetOf(game, character);
  return {
    title: `Edit ${character.name}`,
    action: { do: "set", who: character.name, ...sheet },
    open: Object.keys(sheet),
    first: ["name", ...lookOf(game.ruleset).essentials],
    verb: "Save",
  };
}

export const editingPlace = (place: Place): Task => ({
  title: `Edit ${place.name}`,
  action: { do: "set-place", place: place.name, ...place },
  open: Object.keys(place),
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

export function offersFor(game: Game, character: Character): Offer[] {
  const { name, hidden, secrets } = character;
  const look = lookOf(game.ruleset);
  const sheet = (label: string, task: Task, atOnce = false): Offer => ({ group: "Sheet", label, ...task, atOnce });
  const set = (label: string, fields: object): Offer =>
    sheet(label, { title: label, action: { do: "set", who: name, ...fields } }, true);
  return [
    ...look.offers(character, game.world),
    { group: "Orders", label: "End care", title: "End care", action: { do: "end-care", patient: name }, atOnce: true },
    { group: "Orders", label: "Change activity", ...stirring([character]) },
    { group: "Orders", label: "Move", ...moving(game, [character]) },
    sheet("Edit", editing(game, character)),
    set(hidden ? "Show to the players" : "Hide from the players", { hidden: !hidden }),
    ...game.ruleset.conditions(character).map((condition) =>
      isSecret(character, condition)
        ? set(`Show ${condition} to the players`, {
            secrets: secrets.filter((one) => folded(one) !== folded(condition)),
          })
        : set(`Hide ${condition} from the players`, { secrets: [...secrets, condition] }),
    ),
    sheet("Remove from the party", { title: `Remove ${name}`, action: { do: "remove", who: name }, verb: "Remove" }),
  ];
}

export function offersAt(game: Game, place: Place, there: readonly Character[]): Offer[] {
  const group = place.name;
  const everyone = (label: string, task: Task): Offer[] => (there.length > 0 ? [{ group, label, ...task }] : []);
  return [
    ...everyone("Move everyone", moving(game, there)),
    ...everyone("Change everyone's activity", stirring(there)),
    {
      group,
      label: "Add a character here",
      ...adding(game, place.name),
      probe: { ...lookOf(game.ruleset).newcomer, name: "?" },
    },
    { group, label: "Edit this place", ...editingPlace(place) },
    {
      group,
      label: "Remove this place",
      title: "Remove",
      action: { do: "remove-place", place: place.name },
      atOnce: true,
    },
  ];
}
