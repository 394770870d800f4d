import { type ReactNode, useState } from "react";
import { fieldsOf } from "../../core/forms.ts";
import { namesOf } from "../../core/names.ts";
import { actionCalled } from "../../core/play.ts";
import type { Action } from "../../core/ruleset.ts";
import { capital } from "../../core/words.ts";
import type { Character } from "../../core/world.ts";
import { verdictOn } from "../forms/attempt.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { useControls, useGame } from "../game.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Switch } from "../ui/Switch.tsx";
import { moveOffers } from "./offers.ts";

const SHARES = { whole: "Whole", half: "Half", none: "None" };
type Share = keyof typeof SHARES;

/** The ruleset's other ways to be hurt in a fight. What is done with no dialog is too grave to lie beside the pad. */
function OtherHarm({ patient, onPick }: { patient: Character; onPick(action: Action): void }): ReactNode {
  const game = useGame();
  const controls = useControls();
  const offers = moveOffers(game, patient).filter(
    ({ group, action, atOnce }) => group === "Harm" && action.do !== "damage" && !atOnce,
  );
  return (
    <div className="other-harm">
      {offers.map((offer) => {
        const { label, action, pick = "" } = offer;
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
          <Button key={label} onClick={() => controls.begin(offer)}>
            {label}
          </Button>
        );
      })}
    </div>
  );
}

export function DamagePad({ patients }: { patients: readonly Character[] }): ReactNode {
  const controls = useControls();
  const { ruleset, world } = useGame();
  const [text, setText] = useState("");
  const [shares, setShares] = useState<ReadonlyMap<string, Share>>(new Map());
  const { submit, problem, setProblem } = useSubmit();
  const only = patients.length === 1 ? patients[0] : undefined;
  const names = namesOf(patients);
  const shareOf = (name: string): Share => shares.get(name) ?? "whole";
  const tryIt = (action: Action): void => {
    const { refusal } = verdictOn(world, action);
    if (refusal) setProblem(refusal.message);
    else submit(action);
  };
  const deal = (amount: unknown): void => {
    const who = names.filter((name) => shareOf(name) !== "none");
    const half = names.filter((name) => shareOf(name) === "half");
    if (who.length === 0) setProblem("Nobody is left to take it.");
    else
      tryIt({ do: "damage", amount, ...(only ? { patient: only.name } : { who }), ...(half.length > 0 && { half }) });
  };
  const { mostDamage } = ruleset.display;
  return (
    <Dialog title={`Damage to ${only?.name ?? `${names.length} characters`}`} onClose={() => controls.show()}>
      <form
        className="dialog-body"
        onSubmit={(event) => {
          event.preventDefault();
          deal(text);
        }}
      >
        {!only && (
          <div>
            {names.map((name) => (
              <Switch
                options={SHARES}
                key={name}
                name={name}
                value={shareOf(name)}
                onChange={(share) => setShares(new Map(shares).set(name, share))}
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
        {only && <OtherHarm patient={only} onPick={tryIt} />}
        <Problem>{problem}</Problem>
      </form>
    </Dialog>
  );
}
