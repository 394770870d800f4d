import type { ReactNode } from "react";
import { named } from "../../core/names.ts";
import { secondActIn } from "../../core/rounds.ts";
import type { Form } from "../../core/ruleset.ts";
import type { World } from "../../core/world.ts";
import { type Task, useControls, useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { canOverride, verdictOn } from "./attempt.ts";

/** Something that could be done, if the rules allow it. */
export interface Offer extends Task, Form {
  group: string;
  label: string;
  /** Why it is out of the question when nobody could do it. */
  lacking?: string;
  hint?: string | undefined;
}

interface Judged {
  task: Task;
  reason?: string | undefined;
  isOverridable?: boolean;
}

/** Finds the first healer whom the rules allow, or else the nearest miss. */
export function judged(world: World, offer: Offer): Judged {
  const isHidden = (name: string): number => Number(named(world.characters, name)?.hidden);
  const actions = offer.healers
    ?.toSorted((a, b) => isHidden(a) - isHidden(b))
    .map((healer) => ({ ...offer.action, healer })) ?? [offer.action];
  let miss: Judged | undefined;
  for (const action of actions) {
    const probe = { ...offer.probe, ...action };
    const { refusal } = verdictOn(world, probe);
    const task = { ...offer, action };
    if (!refusal) return { task };
    const isOverridable = canOverride(world, probe);
    if (!miss || (!miss.isOverridable && (isOverridable || refusal.path[0] !== "healer")))
      miss = { task, reason: refusal.message, isOverridable };
  }
  return miss ?? { task: offer, reason: offer.lacking };
}

function Item({ offer, isFirst }: { offer: Offer; isFirst: boolean }): ReactNode {
  const controls = useControls();
  const { ruleset, world } = useGame();
  const { task, reason, isOverridable } = judged(world, offer);
  const { healer } = task.action;
  const hasActed = secondActIn(ruleset, world, task.action) ? ", who has acted this round" : "";
  const by = typeof healer === "string" && offer.healers && `by ${healer}${hasActed}`;
  const aside = reason ?? [offer.hint, by].filter(Boolean).join(" · ");
  const choose = (): void => (offer.atOnce ? controls.act(task.action) : controls.begin(task));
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
          onClick={() => controls.begin({ ...task, action: { ...task.action, override: true } })}
        >
          Override
        </Button>
      )}
    </li>
  );
}

export function Menu({ title, offers }: { title: string; offers: readonly Offer[] }): ReactNode {
  const controls = useControls();
  const groups = [...new Set(offers.map(({ group }) => group))];
  return (
    <Dialog title={title} onClose={() => controls.show()} wide={groups.length > 2}>
      <div className="dialog-body menu">
        {groups.map((group) => (
          <section key={group}>
            <h3>{group}</h3>
            <ul>
              {offers.map(
                (offer, at) =>
                  offer.group === group && (
                    <Item key={`${offer.label} ${offer.hint}`} offer={offer} isFirst={at === 0} />
                  ),
              )}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
