import { type ReactNode, useMemo } from "react";
import { CHANGE_RULES } from "../../core/rules.ts";
import { type Character, type Rules, type World, withId } from "../../core/world.ts";
import { rulesetOf } from "../../rulesets/index.ts";
import { verdictOn } from "../forms/attempt.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { useControls, useGame } from "../game.ts";
import { useOdds } from "../odds/use-odds.ts";
import { outlookOf } from "../party/Card.tsx";
import { Lines } from "../party/Lines.tsx";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Heads } from "../ui/Heads.tsx";

/** When each of the hurt will be fit, by the old rules and by the new. */
function Prospects({ after }: { after: World }): ReactNode {
  const { world } = useGame();
  const sides = [
    { world, forecast: useOdds("forecast", world) },
    { world: after, forecast: useOdds("forecast", after) },
  ];
  const rows = after.characters.flatMap(({ id, name }) => {
    const [now, then] = sides.map(({ world, forecast }) => {
      const character = withId(world.characters, id) as Character;
      return outlookOf({ ruleset: rulesetOf(world), world }, { character, forecast }) || "Dead.";
    });
    return now === then && (now === "Fit." || now === "Dead.") ? [] : { id, name, now, later: then };
  });
  return (
    rows.length > 0 && (
      <table className="changes" aria-busy={sides.some(({ forecast }) => forecast.isStale)}>
        <Heads of={["", "Old rules", "New rules"]} />
        <tbody>
          {rows.map(({ id, name, now, later }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>{now}</td>
              <td>{later}</td>
            </tr>
          ))}
        </tbody>
      </table>
    )
  );
}

/** What new rules will do to each character, before they are applied. */
export function ChangeDialog({ rules }: { rules: Rules }): ReactNode {
  const { world } = useGame();
  const { show } = useControls();
  const { submit, isSaving, problem } = useSubmit();
  const action = useMemo(() => ({ do: CHANGE_RULES, rules }), [rules]);
  const { outcome, refusal } = useMemo(() => verdictOn(world, action, false), [world, action]);
  return (
    <Dialog title="Change the rules" onClose={() => show()}>
      <div className="dialog-body">
        {outcome && (
          <section className="preview" aria-label="Preview">
            <h3>What will happen</h3>
            <Lines lines={outcome.lines} timed={false} />
            <Prospects after={outcome.world} />
          </section>
        )}
        <p className="muted">The past stays as it was played, and one Undo brings the old rules back.</p>
      </div>
      <div className="dialog-foot">
        <Problem>{refusal?.message ?? problem}</Problem>
        <Button className="primary" data-first disabled={!outcome || isSaving} onClick={() => submit(action)}>
          Apply
        </Button>
      </div>
    </Dialog>
  );
}
