import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { Choice } from "../../odds/plan.ts";
import { useControls, useGame } from "../game.ts";
import { shortened } from "../odds/shortened.ts";
import { Button } from "../ui/Button.tsx";
import { Heads } from "../ui/Heads.tsx";
import { spendFrom } from "./budget.ts";

const MOST_RANKED = 6;

type Doable = Pick<Choice, "action" | "said" | "price">;

interface Acting {
  /** Whether anything can be done from it. */
  isOpen: boolean;
  isStale: boolean;
}

function useBegin(): (choice: Doable) => void {
  const { world } = useGame();
  const controls = useControls();
  return ({ action, said, price }) =>
    void (
      action && controls.begin({ title: said, action, only: [], verb: "Do it", onDone: () => spendFrom(world, price) })
    );
}

/** It keeps its room while there is no work, so that nothing moves under a finger. */
export const Working = ({ progress }: { progress: number | undefined }): ReactNode => (
  <div className="working">{progress !== undefined && <progress value={progress} aria-label="Working it out" />}</div>
);

export function Next({ choice, isOpen, isStale }: Acting & { choice: Doable | undefined }): ReactNode {
  const begin = useBegin();
  return (
    choice && (
      <div className="next">
        <b inert={isStale}>{choice.said}.</b>
        {choice.action && isOpen && (
          <Button className="primary" icon={Sparkles} disabled={isStale} onClick={() => begin(choice)}>
            Do it
          </Button>
        )}
      </div>
    )
  );
}

interface Props<C> extends Acting {
  choices: readonly C[];
  heads: readonly string[];
  cells(choice: C): string[];
}

export function Choices<C extends Doable>({ choices, heads, cells, isOpen, isStale }: Props<C>): ReactNode {
  const begin = useBegin();
  if (choices.length < 2) return null;
  return (
    <table inert={isStale}>
      <Heads of={["First choice", ...heads]} />
      <tbody>
        {choices.slice(0, MOST_RANKED).map((choice) => (
          <tr key={choice.said}>
            <th scope="row">
              {choice.action && isOpen ? (
                <Button className="link" disabled={isStale} onClick={() => begin(choice)}>
                  {choice.said}
                </Button>
              ) : (
                choice.said
              )}
            </th>
            {cells(choice).map((cell, at) => (
              <td key={heads[at]}>{shortened(cell)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
