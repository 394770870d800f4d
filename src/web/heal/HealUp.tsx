import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { duration } from "../../core/clock.ts";
import { hurtIn, isCounted } from "../../core/scene.ts";
import type { Id } from "../../core/world.ts";
import { stepsUntilFit } from "../../model/recovery.ts";
import { horizonOf } from "../../model/timeline.ts";
import { deadlineStep } from "../../odds/aim.ts";
import type { BestCare } from "../../odds/best-care.ts";
import { healUp, regainingIn } from "../../odds/heal-up.ts";
import { stepOf } from "../../odds/timeline.ts";
import { worthSaid } from "../../odds/words/advice-said.ts";
import { Follow } from "../advice/Follow.tsx";
import { useAdvice } from "../advice/use-advice.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { useControls, useGame } from "../game.ts";
import { useOdds } from "../odds/use-odds.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useStored } from "../ui/storage.ts";
import { Tick } from "../ui/Tick.tsx";
import { Chances } from "./Chances.tsx";
import { CheckByCheck } from "./CheckByCheck.tsx";
import { UsedUp, type Wished, Wishes } from "./Wishes.tsx";

/** The advice has more to choose from than standing orders have. It is offered where that saves a step or more. */
function Quicker({ care: { forecast, patients } }: { care: BestCare }): ReactNode {
  const { ruleset, world } = useGame();
  const controls = useControls();
  const { value: plan, isStale } = useAdvice(world);
  const step = stepOf(ruleset);
  const mean =
    forecast && patients.every(({ isHelped }) => isHelped)
      ? stepsUntilFit(Float64Array.from(forecast.party.fitBy))
      : horizonOf(step);
  const isQuicker = (plan?.expectedMinutes ?? Number.POSITIVE_INFINITY) <= (mean - 1) * step;
  return (
    plan &&
    isQuicker &&
    !isStale &&
    world.ready.length === 0 && (
      <Button className="link" onClick={() => controls.show(<Follow />)}>
        Or follow the advice, which takes {worthSaid(plan, plan)} on average…
      </Button>
    )
  );
}

/** Puts the hurt in the best care that the party has, and plays it out as one action. */
export function HealUp(): ReactNode {
  const { ruleset, world } = useGame();
  const controls = useControls();
  const { submit, isSaving, problem: refusal } = useSubmit();
  const step = stepOf(ruleset);
  const [ticks, setTicks] = useState(new Map<Id, boolean>());
  const deadline = deadlineStep(world, step);
  const [chosen, setSteps] = useState(
    deadline !== undefined && deadline < horizonOf(step) ? Math.max(1, deadline) : undefined,
  );
  const [wishes, setWishes] = useState<Wished>({});
  const [dice, setDice] = useStored("dice");
  const [regain, setRegain] = useState(true);
  const [regaining] = regainingIn(ruleset, world);
  const hurt = hurtIn(ruleset, world);
  const who = hurt.filter((one) => ticks.get(one.id) ?? isCounted(ruleset, one)).map(({ id }) => id);
  const { value: care, isStale, problem } = useOdds("care", world, { who, ...wishes });
  const steps = chosen === 0 && !care?.extras.length ? undefined : chosen;

  const button = useRef<HTMLButtonElement>(null);
  const isKnown = care !== undefined;
  // It cannot take the focus when the dialog opens, since it is not ready then.
  useEffect(() => void (isKnown && button.current?.focus({ preventScroll: true })), [isKnown]);

  const begin = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!care || isStale || isSaving) return;
    if (dice === "own") controls.show(<CheckByCheck start={world} care={care} steps={steps} regain={regain} />);
    else {
      const { action } = healUp(ruleset, world, care, { steps, regain });
      if (action) submit(action);
      else controls.show();
    }
  };
  return (
    <Dialog title="Heal up" onClose={() => controls.show()}>
      <form onSubmit={begin}>
        <div className="dialog-body" aria-busy={isStale}>
          <div className="patients">
            {hurt.map(({ id, name }) => {
              const { said, isHelped = true } = care?.patients.find((one) => one.id === id) ?? {};
              return (
                <Tick key={id} checked={who.includes(id)} onChange={(isOn) => setTicks(new Map(ticks).set(id, isOn))}>
                  <span>
                    <b>{name}</b>
                    <small className={isHelped ? undefined : "unhelped"}>
                      {who.includes(id) ? (said ?? "…") : "Left out."}
                    </small>
                  </span>
                </Tick>
              );
            })}
          </div>
          {deadline === 0 && hurt.length > 0 && (
            <p className="caution">The deadline is less than {duration(step)} off, so this will run past it.</p>
          )}
          {hurt.length === 0 && <p>Nobody is hurt.</p>}
          {(!care || care.forecast) && <Chances care={care} steps={steps} onChange={setSteps} />}
          {care && <UsedUp care={care} steps={steps} />}
          {hurt.length > 0 && <Wishes wishes={wishes} onChange={setWishes} />}
          {regaining && care?.forecast && (
            <Tick checked={regain} onChange={setRegain}>
              Then {regaining.move.label.toLowerCase()}, if there is time
            </Tick>
          )}
          {care && !care.forecast && care.patients.some(({ isHelped }) => !isHelped) && (
            <p className="caution">
              Nobody can be put in care. Tick anything above that may be used up, or look under <b>Heal</b>, beside a
              name.
            </p>
          )}
          {care && who.length > 0 && !Object.values(wishes).flat().some(Boolean) && <Quicker care={care} />}
        </div>
        <div className="dialog-foot">
          <Problem>{problem ?? refusal}</Problem>
          <Tick checked={dice === "own"} onChange={(isOn) => setDice(isOn ? "own" : "")}>
            We roll our own dice
          </Tick>
          <button ref={button} type="submit" className="primary" disabled={isStale || !care?.forecast}>
            {dice === "own" ? "Begin" : "Roll it all"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
