import type { ReactNode } from "react";
import { named } from "../../core/names.ts";
import { secondActIn } from "../../core/rounds.ts";
import type { Form } from "../../core/ruleset.ts";
import type { World } from "../../core/world.ts";
import { type Live, type Task, useControls, useGame } from "../game.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { canOverride, verdictOn } from "./attempt.ts";
import { GONE, useCurrent } from "./current.ts";

/** Something that could be done, if the rules allow it. */
export interface Offer extends Task, Form {
  group: string;
  label: string;
  /** Why it is out of the question when nobody could do it. */
  lacking?: string;
  hint?: string | undefined;
  /** What it is known by, where its label can change. */
  id?: string;
  /** A dialog of its own, in place of the one that its action would have. */
  dialog?: ReactNode;
}

/** A menu's title, and what is in it. */
export interface Listing {
  title: string;
  offers: readonly Offer[];
}

interface Judged {
  /** The healer, and the fields of the start, that it would be begun with. */
  picked: Record<string, unknown>;
  hint?: string | undefined;
  reason?: string | undefined;
  isOverridable?: boolean;
}

/** Finds the first start and healer that the rules allow, or else the nearest miss. */
export function judged(world: World, offer: Offer): Judged {
  const isHidden = (name: string): number => Number(named(world.characters, name)?.hidden);
  const healers = offer.healers?.toSorted((a, b) => isHidden(a) - isHidden(b)).map((healer) => ({ healer })) ?? [{}];
  let miss: Judged | undefined;
  for (const { fields, hint = offer.hint } of offer.starts?.length ? offer.starts : [{ fields: {} }]) {
    for (const healer of healers) {
      const picked = { ...fields, ...healer };
      const probe = { ...offer.probe, ...offer.action, ...picked };
      const { refusal } = verdictOn(world, probe);
      if (!refusal) return { picked, hint };
      const isOverridable = canOverride(world, probe);
      const isNearer = isOverridable || (offer.healers && refusal.path[0] !== "healer");
      if (!miss || (!miss.isOverridable && isNearer)) miss = { picked, reason: refusal.message, isOverridable };
    }
  }
  return miss ?? { picked: {}, reason: offer.lacking };
}

const keyOf = ({ id, group, label, hint }: Offer): string => id ?? `${group} ${label} ${hint}`;

/** The task of one of a menu's offers, which follows the campaign as the menu does. */
export const taskOf =
  (listing: Live<Listing>, offer: Offer, picked: object): Live<Task> =>
  (game) => {
    const now = listing(game)?.offers.find((one) => keyOf(one) === keyOf(offer));
    return now && { ...now, action: { ...now.action, ...picked } };
  };

type Entry = Judged & { offer: Offer };

function Item({ of, entry, isFirst }: { of: Live<Listing>; entry: Entry; isFirst: boolean }): ReactNode {
  const controls = useControls();
  const { ruleset, world } = useGame();
  const { offer, picked, hint, reason, isOverridable } = entry;
  const action = { ...offer.action, ...picked };
  const { healer } = picked;
  const hasActed = secondActIn(ruleset, world, action) ? ", who has acted this round" : "";
  const by = typeof healer === "string" && `by ${healer}${hasActed}`;
  const aside = reason ?? [hint, by].filter(Boolean).join(" · ");
  const choose = (): void => {
    if (offer.dialog) controls.show(offer.dialog);
    else if (offer.atOnce) controls.act(action);
    else controls.begin(taskOf(of, offer, picked));
  };
  return (
    <li>
      <button
        type="button"
        className="item"
        aria-disabled={reason ? true : undefined}
        data-first={isFirst || undefined}
        onClick={reason ? undefined : choose}
      >
        {offer.label}
        {aside && <small>{aside}</small>}
      </button>
      {isOverridable && (
        <Button
          className="small"
          label={`Override: ${offer.label}`}
          onClick={() => controls.begin(taskOf(of, offer, { ...picked, override: true }))}
        >
          Override
        </Button>
      )}
    </li>
  );
}

const groupsIn = (entries: readonly Entry[]): string[] => [...new Set(entries.map(({ offer }) => offer.group))];

/** What can be done. What cannot is folded away, with the reasons. */
export function Menu({ of }: { of: Live<Listing> }): ReactNode {
  const controls = useControls();
  const { world } = useGame();
  const { current, isGone } = useCurrent(of);
  const entries = ((!isGone && current?.offers) || []).map((offer) => ({ offer, ...judged(world, offer) }));
  const open = entries.filter(({ reason }) => !reason);
  const shut = entries.filter(({ reason }) => reason);
  const listed = (some: Entry[]): ReactNode => (
    <div className="menu">
      {groupsIn(some).map((group) => (
        <section key={group}>
          <h3>{group}</h3>
          <ul>
            {some.map(
              (entry) =>
                entry.offer.group === group && (
                  <Item key={keyOf(entry.offer)} of={of} entry={entry} isFirst={entry === (open[0] ?? shut[0])} />
                ),
            )}
          </ul>
        </section>
      ))}
    </div>
  );
  return (
    <Dialog title={current?.title ?? ""} onClose={() => controls.show()} wide={groupsIn(open).length > 2}>
      <div className="dialog-body">
        {isGone && <Problem>{GONE}</Problem>}
        {listed(open.length > 0 ? open : shut)}
        {open.length > 0 && shut.length > 0 && (
          <details>
            <summary>{shut.length} more, not possible now</summary>
            {listed(shut)}
          </details>
        )}
      </div>
    </Dialog>
  );
}
