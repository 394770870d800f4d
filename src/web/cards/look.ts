import type { ReactNode } from "react";
import type { CharacterOf, World } from "../../core/world.ts";
import type { Offer } from "../forms/Menu.tsx";

/** How a ruleset appears in the app. Everything else is built from its schemas. */
export interface Look<W extends World = World> {
  /** One line about the ruleset, for someone choosing it. */
  blurb: string;
  /** The sheet's fields that a form shows first. */
  essentials: string[];
  /** The least that a new character needs, besides a name. */
  newcomer: object;
  subtitle(character: CharacterOf<W>, world: W): string;
  /** The middle of a card. */
  Body(props: { character: CharacterOf<W> }): ReactNode;
  /** The highest amount that is one tap. */
  mostDamage: number;
  /** What the Heal button offers. They are also among `offers`. */
  healingOffers(character: CharacterOf<W>, world: W): Offer[];
  Stock?(): ReactNode;
  offers(character: CharacterOf<W>, world: W): Offer[];
}
