import { Hourglass, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { DAY } from "../../core/clock.ts";
import type { World } from "../../core/world.ts";
import { endOf } from "../../model/timeline.ts";
import type { Choice } from "../../odds/plan-result.ts";
import { stepOf } from "../../odds/timeline.ts";
import { stepsSaid } from "../../odds/words/steps.ts";
import { untilSaid } from "../../odds/words/when.ts";
import { useControls, useGame } from "../game.ts";
import { shortened } from "../odds/shortened.ts";
import { useWait } from "../party/use-wait.ts";
import { Button } from "../ui/Button.tsx";
import { Heads } from "../ui/Heads.tsx";
import { Decline } from "./Declined.tsx";

const MOST_RANKED = 6;

type Doable = Pick<Choice, "action" | "said" | "avoid">;

interface Acting {
  /** Whether anything can be done from it. */
  isOpen: boolean;
  isStale: boolean;
  isFight?: boolean;
}

function useBegin(isFight = false): (choice: Doable) => void {
  const controls = useControls();
  return ({ action, said }) => {
    if (action) controls.begin({ title: said, action, only: [], isAtLeisure: !isFight });
  };
}

/** It keeps its room while there is no work, so that nothing moves under a finger. */
export const Working = ({ progress }: { progress: number | undefined }): ReactNode => (
  <div className="working">{progress !== undefined && <progress value={progress} aria-label="Working it out" />}</div>
);

/** Passes the time until the plan's next step. */
function Pass({
  isStale,
  className,
  until,
}: {
  isStale: boolean;
  className: string;
  until: number | undefined;
}): ReactNode {
  const game = useGame();
  const { ruleset } = game;
  const wait = useWait();
  const step = stepOf(ruleset);
  const isSooner = ruleset.time.hasRests && until !== undefined && until < endOf(game.world.minute, step, 1);
  const title = isSooner
    ? `Wait ${untilSaid(game, until)}`
    : step === DAY
      ? "Wait until dawn"
      : `Wait ${stepsSaid(1, { stepMinutes: step })}`;
  const span = (world: World): object => ({
    minutes: endOf(world.minute, step, 1) - world.minute,
    stopWhenReady: true,
  });
  return (
    <Button className={className} icon={Hourglass} disabled={isStale} onClick={() => wait(title, span)}>
      {title}
    </Button>
  );
}

interface NextProps extends Acting {
  choice: Doable | undefined;
  /** Something else should be thought of first. */
  isSecond?: boolean;
  /** The minute at which the party is likely to be ready. */
  until?: number | undefined;
}

/** The next move, which is its own button. */
export function Next({ choice, isOpen, isStale, isFight, isSecond, until }: NextProps): ReactNode {
  const begin = useBegin(isFight);
  if (!choice) return null;
  const { action, said, avoid } = choice;
  const className = isSecond ? "move" : "move primary";
  return (
    <div className="next">
      {!isOpen ? (
        <b inert={isStale}>{said}.</b>
      ) : action ? (
        <Button className={className} icon={Sparkles} disabled={isStale} onClick={() => begin(choice)}>
          {said}
        </Button>
      ) : (
        <Pass isStale={isStale} className={className} until={until} />
      )}
      {avoid && <Decline move={{ said, avoid }} isStale={isStale} />}
    </div>
  );
}

interface Props<C> extends Acting {
  choices: readonly C[];
  heads: readonly string[];
  cells(choice: C): string[];
}

export function Choices<C extends Doable>({ choices, heads, cells, isOpen, isStale, isFight }: Props<C>): ReactNode {
  const begin = useBegin(isFight);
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
