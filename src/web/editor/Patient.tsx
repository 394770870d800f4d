import { memo, type ReactNode, useMemo } from "react";
import { DAY } from "../../core/clock.ts";
import type { Character } from "../../core/world.ts";
import { stepOf } from "../../odds/timeline.ts";
import { rulesetOf } from "../../rulesets/index.ts";
import { type Game, GameContext } from "../game.ts";
import { Chart } from "../odds/Chart.tsx";
import { useOdds } from "../odds/use-odds.ts";
import { Card, type MemberProps, outlookOf } from "../party/Card.tsx";
import { Lines } from "../party/Lines.tsx";
import type { Sample } from "./trial.ts";

const MOST_HELP = 8;

const partsOf = ({ world, forecast, tonight }: Sample): [Game, MemberProps] => [
  { ruleset: rulesetOf(world), world },
  { character: world.characters[0] as Character, forecast: { ...forecast, isStale: false }, tonight },
];

export const prospectSaid = (sample: Sample): string =>
  `${sample.world.characters[0]?.name}: ${outlookOf(...partsOf(sample)) || "Dead."}`;

/** The sample patient, as the table would see them: left alone, and with the help that the advice would give. */
export const Patient = memo(({ sample }: { sample: Sample }): ReactNode => {
  const [game, member] = partsOf(sample);
  const { world, lines } = sample;
  // The party does not wait for an NPC, so the advice is all for the patient.
  const helped = useMemo(
    () => ({ ...world, characters: world.characters.map((one, at) => ({ ...one, npc: at > 0 })) }),
    [world],
  );
  const plan = useOdds("plan", helped).value;
  const help = useOdds("follow", helped, { steps: 0 }).value?.log ?? [];
  const alone = sample.forecast.value?.characters[0];
  const differs = plan?.fitBy.some((chance, at) => Math.abs(chance - (alone?.fitBy[at] ?? chance)) > 0.01);
  return (
    <GameContext value={game}>
      <h2 className="unseen">The sample patient</h2>
      <Card {...member} />
      {alone && (
        <section className="panel">
          <h3>The chance of being fit</h3>
          <Chart
            series={[
              { ...alone, label: "Left alone" },
              ...(plan && differs ? [{ label: "With help", fitBy: plan.fitBy, exact: !plan.fitByMargin }] : []),
            ]}
            height={170}
            bare
          />
          {!alone.exact && <p className="muted">This is an estimate.</p>}
        </section>
      )}
      <section className="panel">
        <h3>{stepOf(game.ruleset) === DAY ? "The first nights" : "The start"}, left alone</h3>
        {lines.length > 0 ? <Lines lines={lines} /> : <p className="muted">Nothing happens.</p>}
      </section>
      {help.length > 0 && (
        <section className="panel">
          <h3>The party's first help</h3>
          <Lines lines={help.slice(0, MOST_HELP)} timed={false} />
        </section>
      )}
    </GameContext>
  );
});
