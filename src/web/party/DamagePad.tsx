import { type ReactNode, useState } from "react";
import { fieldsOf } from "../../core/forms.ts";
import { namesOf } from "../../core/names.ts";
import { actionCalled } from "../../core/play.ts";
import type { Action } from "../../core/ruleset.ts";
import { capital, count } from "../../core/words.ts";
import type { Character, Id } from "../../core/world.ts";
import { verdictOn } from "../forms/attempt.ts";
import { about, GONE, useCurrent } from "../forms/current.ts";
import { type Offer, taskOf } from "../forms/Menu.tsx";
import { useSubmit } from "../forms/use-submit.ts";
import { useControls, useGame } from "../game.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Switch } from "../ui/Switch.tsx";
import { moreMenu, moveOffers } from "./offers.ts";

const SHARES = { whole: "Whole", half: "Half", none: "None" };
type Share = keyof typeof SHARES;

/** The ruleset's other ways to be hurt in a fight. What is done with no dialog is too grave to lie beside the pad. */
function OtherHarm({ patient, onPick }: { patient: Character; onPick(action: Action): void }): ReactNode {
  const game = useGame();
  const controls = useControls();
  const offers = moveOffers(game, patient).filter(
    ({ group, action, atOnce }) => group === "Harm" && action.do !== "damage" && !atOnce,
  );
  const listing = about([patient], moreMenu);
  const begin = (offer: Offer): void => controls.begin(taskOf(listing, offer, {}));
  return (
    <div className="other-harm">
      {offers.map((offer) => {
        const { label, action, pick = "" } = offer;
        // A blow that can land on any of several parts is one heading, over their names.
        const parts = offers.filter((one) => one.action.do === action.do && one.action.which);
        if (parts.length > 1)
          return (
            offer === parts[0] && (
              <section key={label} className="aimed">
                <h3>Or {label.replace(` (${action.which})`, "")}</h3>
                {parts.map((part) => (
                  <Button key={part.label} label={part.label} onClick={() => begin(part)}>
                    {capital(String(part.action.which))}
                  </Button>
                ))}
              </section>
            )
          );
        const field = fieldsOf(actionCalled(game.ruleset, action.do).rule.schema).find(({ key }) => key === pick);
        return field?.choices ? (
          <section key={label}>
            <h3>Or {label.toLowerCase()}</h3>
            {field.choices.map((choice) => (
              <Button key={choice} label={`${label}: ${choice}`} onClick={() => onPick({ ...action, [pick]: choice })}>
                {capital(choice)}
              </Button>
            ))}
          </section>
        ) : (
          <Button key={label} onClick={() => begin(offer)}>
            {label}
          </Button>
        );
      })}
    </div>
  );
}

export function DamagePad({ patients: chosen }: { patients: readonly Character[] }): ReactNode {
  const { current: patients = [], isGone } = useCurrent(about(chosen, (_game, ...who) => who));
  const controls = useControls();
  const { ruleset, world } = useGame();
  const [text, setText] = useState("");
  const [shares, setShares] = useState<ReadonlyMap<Id, Share>>(new Map());
  const { submit, problem, setProblem } = useSubmit();
  const only = chosen.length === 1 ? patients[0] : undefined;
  const shareOf = ({ id }: Character): Share => shares.get(id) ?? "whole";
  const obstacle = only && verdictOn(world, { do: "damage", patient: only.name, amount: 1 }).refusal?.message;
  const whom = only?.name ?? count(patients.length, "character");
  const tryIt = (action: Action): void => {
    if (obstacle) return;
    const { refusal, need } = verdictOn(world, action);
    if (isGone || refusal) setProblem(isGone ? GONE : refusal?.message);
    // Where a blow brings a roll, such as a save against death, the table may want to make it.
    else if (need && action.amount)
      controls.begin({ title: `${action.amount} damage to ${whom}`, action, only: [], verb: "Deal it" });
    else submit(action);
  };
  const deal = (amount: unknown): void => {
    const who = namesOf(patients.filter((one) => shareOf(one) !== "none"));
    const half = namesOf(patients.filter((one) => shareOf(one) === "half"));
    if (who.length === 0) setProblem("Nobody is left to take it.");
    else
      tryIt({ do: "damage", amount, ...(only ? { patient: only.name } : { who }), ...(half.length > 0 && { half }) });
  };
  const { mostDamage } = ruleset.display;
  return (
    <Dialog title={`Damage to ${whom}`} onClose={() => controls.show()}>
      <form
        className="dialog-body"
        onSubmit={(event) => {
          event.preventDefault();
          deal(text);
        }}
      >
        {!only && (
          <div>
            {patients.map((one) => (
              <Switch
                options={SHARES}
                key={one.id}
                name={one.name}
                value={shareOf(one)}
                onChange={(share) => setShares(new Map(shares).set(one.id, share))}
              />
            ))}
          </div>
        )}
        <div className={mostDamage > 20 ? "pad dense" : "pad"}>
          {Array.from({ length: mostDamage }, (_, at) => at + 1).map((amount) => (
            <Button key={amount} onClick={() => deal(amount)}>
              {amount}
            </Button>
          ))}
        </div>
        <div className="row">
          {/* On a phone, a keyboard would cover the pad. */}
          <input
            aria-label="Any amount"
            placeholder="Any amount"
            inputMode="numeric"
            autoComplete="off"
            data-first={matchMedia("(hover: hover)").matches || undefined}
            data-digits
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <button type="submit" className="primary">
            Deal it
          </button>
        </div>
        {only && !isGone && <OtherHarm patient={only} onPick={tryIt} />}
        <Problem>{isGone ? GONE : (problem ?? obstacle)}</Problem>
      </form>
    </Dialog>
  );
}
