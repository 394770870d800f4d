import { Coins, FastForward, ListChecks, type LucideIcon, Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isQuick } from "../../core/clock.ts";
import { coins } from "../../core/money.ts";
import { isSame } from "../../core/values.ts";
import { readySaid } from "../../odds/aim.ts";
import type { Plan } from "../../odds/plan-result.ts";
import { isAnythingForSale } from "../../odds/question.ts";
import {
  adviceSaid,
  livesSaid,
  losesSaid,
  measureSaid,
  needsNothing,
  remarksOn,
  stretchSaid,
  sumSaid,
  worthSaid,
} from "../../odds/words/advice-said.ts";
import { useControls, useGame } from "../game.ts";
import { shortened } from "../odds/shortened.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useIsPhone } from "../ui/media.ts";
import { BudgetField } from "./BudgetField.tsx";
import { Choices, Next, Working } from "./Choices.tsx";
import { Dailies } from "./Dailies.tsx";
import { Decline, Declined } from "./Declined.tsx";
import { Fight } from "./Fight.tsx";
import { Follow } from "./Follow.tsx";
import { RestLimit } from "./RestLimit.tsx";
import { type Asked, useAdvice } from "./use-advice.ts";
import { Ways } from "./Ways.tsx";

interface Props extends Asked {
  /** With the plan and the ways to spend in view. */
  full?: boolean;
  /** Its world is a what-if, so nothing can be done from it but setting the budget. */
  isSupposed?: boolean;
}

const MOST_STRETCHES = 8;

function Agenda({ plan, isStale }: { plan: Plan; isStale: boolean }): ReactNode {
  const { world } = useGame();
  const { agenda, stepMinutes } = plan;
  const hidden = agenda.length - MOST_STRETCHES;
  return (
    agenda.length > 0 && (
      <div inert={isStale}>
        <h3>The plan, if the dice are middling</h3>
        <dl className="agenda">
          {agenda.slice(0, MOST_STRETCHES).map((stretch) => (
            <div key={stretch.from}>
              <dt>{shortened(stretchSaid(world, stretch, stepMinutes))}</dt>
              <dd>{stretch.said}</dd>
            </div>
          ))}
        </dl>
        {hidden > 0 && <p className="muted">It goes on from there.</p>}
      </div>
    )
  );
}

/** Who may die, with a tap for the budget that could save them. */
function Lives({ plan, isStale }: { plan: Plan; isStale: boolean }): ReactNode {
  const game = useGame();
  const controls = useControls();
  const said = livesSaid(game, plan);
  const amount = plan.wouldSave?.spend;
  return (
    said && (
      <div className="next">
        <p className="death" inert={isStale}>
          {said}
        </p>
        {amount !== undefined && (
          <Button className="primary" disabled={isStale} onClick={() => controls.act({ do: "may-spend", amount })}>
            Allow {coins(game.ruleset, amount)}
          </Button>
        )}
      </div>
    )
  );
}

/** The plan in full, the other first choices, and how sure it all is. */
function Details({ plan, isOpen, isStale }: { plan: Plan; isOpen: boolean; isStale: boolean }): ReactNode {
  const game = useGame();
  const pays = plan.choices.some(({ expectedSpend }) => expectedSpend > 0);
  const later = plan.moves.filter(({ avoid }) => !isSame(avoid, plan.choices[0]?.avoid));
  return (
    <>
      {later.length > 0 && <h3>The plan's other moves</h3>}
      {later.map((move) => (
        <div className="next" key={JSON.stringify(move.avoid)}>
          <span inert={isStale}>{move.said}</span>
          <Decline move={move} isStale={isStale} />
        </div>
      ))}
      {!plan.isHopeless && (
        <Choices
          choices={plan.choices}
          heads={[measureSaid(game, plan), "Loses", ...(pays ? ["Costs"] : [])]}
          cells={(choice) => [
            worthSaid(plan, choice),
            losesSaid(plan, choice) || "–",
            ...(pays ? [sumSaid(game.ruleset, choice.expectedSpend)] : []),
          ]}
          isOpen={isOpen}
          isStale={isStale}
        />
      )}
      <p className="muted" inert={isStale}>
        {remarksOn(plan).join(" ")}
      </p>
    </>
  );
}

/** The ways to play more of a plan than its next move, the likelier to be wanted first. */
function useFollowing(plan: Plan | undefined, asked: Asked, isStale: boolean): ReactNode[] {
  const { world } = useGame();
  const controls = useControls();
  const button = (icon: LucideIcon, label: string, steps?: number): ReactNode => (
    <Button
      key={label}
      icon={icon}
      disabled={isStale}
      onClick={() => controls.show(<Follow {...asked} {...(steps === 0 && { steps })} />)}
    >
      {label}
    </Button>
  );
  const [due] = plan?.agenda ?? [];
  const ahead = button(FastForward, `Skip ahead until ${readySaid(world)}`);
  if (due?.from !== 0 || due.actions.length < 2) return [ahead];
  const now = button(ListChecks, "Give all the help due now", 0);
  return plan && (isQuick(plan.stepMinutes) || plan.by === 0) ? [now, ahead] : [ahead, now];
}

function Recovery({ full, isSupposed = false, ...asked }: Props): ReactNode {
  const game = useGame();
  const { ruleset, world } = game;
  const controls = useControls();
  const { value: plan, isStale, problem, progress } = useAdvice(world, asked);
  const isCramped = useIsPhone() && !full;
  const isReady = plan !== undefined && needsNothing(game, plan);
  const canPay = isAnythingForSale(world);
  const { lead, rest } = plan ? adviceSaid(game, plan) : { lead: "", rest: "" };
  const [follow, ...moreToFollow] = useFollowing(plan, asked, isStale);
  const ways = <Ways {...asked} onChosen={() => full || controls.show()} />;
  const showWays = (): void =>
    controls.show(
      <Dialog title="What would money do?" onClose={() => controls.show()}>
        <div className="dialog-body">{ways}</div>
      </Dialog>,
    );
  const buttons = (
    <>
      {moreToFollow}
      {canPay && !full && (
        <Button icon={Coins} onClick={showWays}>
          What would money do?
        </Button>
      )}
    </>
  );
  const leave = (
    <>
      <Dailies />
      {canPay && <BudgetField />}
    </>
  );
  const agenda = plan && <Agenda plan={plan} isStale={isStale} />;
  const budget = world.maySpend > 0 ? `budget of ${coins(ruleset, world.maySpend)}` : "budget";
  // An old plan keeps its room, blanked, until the next.
  return (
    <div className="stack" aria-busy={isStale}>
      <Working progress={progress} />
      <Problem>{isStale ? undefined : problem}</Problem>
      <p className="lead" inert={isStale && plan !== undefined}>
        {lead || (isStale && "Working it out…")}
      </p>
      {plan && <Lives plan={plan} isStale={isStale} />}
      {!isReady && (
        <Next
          choice={plan?.choices[0]}
          isOpen={!isSupposed}
          isStale={isStale}
          isSecond={Boolean(plan?.wouldSave)}
          until={plan?.holdsUpUntil}
        />
      )}
      <Declined />
      {rest && (
        <p className="promise" inert={isStale}>
          {rest}
        </p>
      )}
      {plan && !isReady && !isSupposed && (
        <div className="row">
          {follow}
          {!full && <RestLimit />}
          {!isCramped && buttons}
        </div>
      )}
      {!isReady && !isCramped && leave}
      {full && agenda}
      {canPay && full && !isReady && (
        <div className="stack">
          <h3>From the cheapest way to the quickest</h3>
          {ways}
        </div>
      )}
      {!isReady && (
        <details>
          <summary>
            {full ? "Other choices" : `The plan${isCramped && canPay ? `, the ${budget}` : ""} and other choices`}
          </summary>
          <div className="stack">
            {isCramped && leave}
            {isCramped && <div className="row">{buttons}</div>}
            {!full && agenda}
            {plan && <Details plan={plan} isOpen={!isSupposed} isStale={isStale} />}
          </div>
        </details>
      )}
    </div>
  );
}

/** The best way to recover, or in a fight the one act that helps most. */
export function Advice(props: Props): ReactNode {
  const [isFight, setFight] = useState(false);
  return (
    <section className="panel advice">
      <header>
        <h2>Advice</h2>
        {!props.isSupposed && (
          <Button className="quiet" icon={Swords} aria-pressed={isFight} onClick={() => setFight(!isFight)}>
            In a fight
          </Button>
        )}
      </header>
      {isFight && !props.isSupposed ? <Fight /> : <Recovery {...props} />}
    </section>
  );
}
