import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { Choice } from "../../odds/plan.ts";
import { lossSaid, planSaid, worthSaid } from "../../odds/said.ts";
import { useControls, useGame } from "../game.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { type Asked, useAdvice } from "./use-advice.ts";

const MOST_RANKED = 8;

/** The planner's next cast. In `full`, the other choices too. */
export function Advice({
  full,
  children,
  isSupposed,
  ...asked
}: Asked & {
  /** Its world is a what-if, so nothing can be done from it. */
  isSupposed?: boolean;
  full?: boolean;
  children?: ReactNode;
}): ReactNode {
  const { world } = useGame();
  const controls = useControls();
  const { value: plan, isStale, problem } = useAdvice(world, asked);
  const begin = ({ action, said }: Choice): void =>
    void (action && controls.begin({ title: said, action, only: [], verb: "Do it" }));
  const [best] = plan?.choices ?? [];
  return (
    <section className="panel advice" aria-busy={isStale}>
      <h2>Advice</h2>
      {children}
      <Problem>{problem}</Problem>
      {!plan || !best ? (
        <p className="muted">Working it out…</p>
      ) : (
        <>
          <div className="next">
            <b>{best.said}.</b>
            {best.action && !isSupposed && (
              <Button className="primary" icon={Sparkles} disabled={isStale} onClick={() => begin(best)}>
                Do it
              </Button>
            )}
          </div>
          <p className="muted">
            {planSaid(plan)
              .slice(0, full ? 3 : best.action || plan.why ? 2 : 1)
              .join(" ")}
          </p>
          {full && plan.choices.length > 1 && (
            <table>
              <thead>
                <tr>
                  <th scope="col">First choice</th>
                  <th scope="col">{plan.by === undefined ? "Fit in" : "Chance"}</th>
                  <th scope="col">Costs</th>
                </tr>
              </thead>
              <tbody>
                {plan.choices.slice(0, MOST_RANKED).map((choice) => (
                  <tr key={choice.said}>
                    <th scope="row">
                      {choice.action && !isSupposed ? (
                        <Button className="link" disabled={isStale} onClick={() => begin(choice)}>
                          {choice.said}
                        </Button>
                      ) : (
                        choice.said
                      )}
                    </th>
                    <td>{worthSaid(plan, choice)}</td>
                    <td>{choice.loses > 0 ? lossSaid(plan, choice.loses) : "–"}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </>
      )}
    </section>
  );
}
