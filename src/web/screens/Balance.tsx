import { type ReactNode, useMemo, useState } from "react";
import { namesOf } from "../../core/names.ts";
import { count } from "../../core/words.ts";
import { type Cast, hasMagic, healersOn } from "../../odds/bedside.ts";
import { groupsOf, LEGEND } from "../../odds/words/balance-said.ts";
import { AnswerPanel } from "../balance/AnswerPanel.tsx";
import { Choice } from "../balance/Choice.tsx";
import { HarmTable } from "../balance/HarmTable.tsx";
import { Sweep } from "../balance/Sweep.tsx";
import { TryRule } from "../balance/TryRule.tsx";
import { Wish } from "../balance/Wish.tsx";
import { verdictOn } from "../forms/attempt.ts";
import { livingIn, useGame } from "../game.ts";
import { useOdds } from "../odds/use-odds.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { addressOf } from "./address.ts";
import { changedRules, type Options, rulesAction } from "./rule-edits.ts";

interface Props {
  id: string;
  /** The house rules that are not applied yet, shared with Rules. */
  edits: Options;
  setEdits(edits: Options): void;
}

export function Balance({ id, edits, setEdits }: Props): ReactNode {
  const { ruleset, world: actual } = useGame();
  const { refusal, outcome } = useMemo(
    () => verdictOn(actual, rulesAction(ruleset, actual, edits)),
    [ruleset, actual, edits],
  );
  const world = outcome?.world ?? actual;
  const changes = changedRules(ruleset, actual, world);
  const offered = {
    mage: namesOf(healersOn(ruleset, world, "magic")),
    doctor: namesOf(healersOn(ruleset, world, "medicine")),
    patient: namesOf(livingIn({ ruleset, world })),
    place: namesOf(world.places),
  };
  const roles = Object.keys(offered).filter((role) => role !== "mage" || hasMagic(ruleset, world)) as (keyof Cast)[];
  const [picked, setPicked] = useState<Cast>({});
  // An undo can take away someone who was picked.
  const cast = Object.fromEntries(roles.map((role) => [role, offered[role].find((name) => name === picked[role])]));
  const [box, setBox] = useState<number>();
  const [wish, setWish] = useState<string>();
  const { value, problem, isStale } = useOdds("balance", world, { ...cast, box });
  // A wish that cannot be read must not take the answers away.
  const granted = useOdds("balance", wish ? world : undefined, { ...cast, wish });

  return (
    <main className="balance">
      <div className="stack answers" aria-busy={isStale || Boolean(refusal)}>
        <Problem>{problem}</Problem>
        <h2 aria-live="polite">{value?.verdict ?? (!problem && "Working it out…")}</h2>
        {value?.answers.map((answer) => (
          <AnswerPanel key={answer.question} answer={answer}>
            {answer.boxes && (
              <Choice
                label="Worst wound"
                options={Array.from({ length: answer.boxes }, (_, at) => [String(at + 1), `Box ${at + 1}`] as const)}
                value={String(box ?? answer.boxes)}
                onChange={(chosen) => setBox(Number(chosen))}
              />
            )}
            {answer.exampleWish && (
              <Wish
                example={answer.exampleWish}
                suggestion={
                  granted.isStale ? undefined : granted.value?.answers.find((one) => one.suggestion)?.suggestion
                }
                problem={granted.isStale ? undefined : granted.problem}
                onAsk={setWish}
                onTry={(options) => setEdits({ ...edits, ...options })}
              />
            )}
          </AnswerPanel>
        ))}
        {value && (
          <details className="panel harms" open={value.answers.length === 0}>
            <summary>{value.sides.length > 1 ? "Magic beside medicine, harm by harm" : "Harm by harm"}</summary>
            {groupsOf(value).map(([group, harms]) => (
              <HarmTable key={group} balance={value} group={group} harms={harms} />
            ))}
            <p className="muted">★ The quicker way. {LEGEND}</p>
          </details>
        )}
      </div>
      <section className="panel">
        <h2>Who, where, and under which rules</h2>
        <div className="fields cast">
          {roles.map((role) => (
            <Choice
              key={role}
              label={role}
              options={offered[role].length > 0 ? offered[role] : ["Nobody"]}
              value={cast[role] ?? value?.[role] ?? ""}
              onChange={(name) => setPicked({ ...picked, [role]: name })}
            />
          ))}
        </div>
        <TryRule edits={edits} setEdits={setEdits} refusal={refusal} />
        {(changes.length > 0 || refusal) && (
          <div className="row">
            {changes.length > 0 && (
              <p className="muted">
                With {count(changes.length, "change")} not applied yet: {changes.map(({ title }) => title).join(", ")}.{" "}
                <a href={addressOf({ id }, "rules")}>Apply in Rules</a>
              </p>
            )}
            <Button className="small" onClick={() => setEdits({})}>
              Discard
            </Button>
          </div>
        )}
      </section>
      <Sweep world={world} />
    </main>
  );
}
