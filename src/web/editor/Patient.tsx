import { memo, type ReactNode } from "react";
import { DAY } from "../../core/clock.ts";
import type { Character } from "../../core/world.ts";
import { stepOf } from "../../odds/timeline.ts";
import { rulesetOf } from "../../rulesets/index.ts";
import { type Game, GameContext } from "../game.ts";
import { Chart } from "../odds/Chart.tsx";
import { Card, type MemberProps, outlookOf } from "../party/Card.tsx";
import { Lines } from "../party/Lines.tsx";
import type { Sample } from "./trial.ts";

const partsOf = ({ world, forecast, tonight }: Sample): [Game, MemberProps] => [
  { ruleset: rulesetOf(world), world },
  { character: world.characters[0] as Character, forecast: { ...forecast, isStale: false }, tonight },
];

export const prospectSaid = (sample: Sample): string =>
  `${sample.world.characters[0]?.name}: ${outlookOf(...partsOf(sample)) || "Dead."}`;

/** The sample patient, as the table would see them. */
export const Patient = memo(({ sample }: { sample: Sample }): ReactNode => {
  const [game, member] = partsOf(sample);
  const odds = sample.forecast.value?.characters[0];
  return (
    <GameContext value={game}>
      <h2 className="unseen">The sample patient</h2>
      <Card {...member} />
      {odds && (
        <section className="panel">
          <h3>The chance of being fit</h3>
          <Chart series={[{ ...odds, label: odds.name }]} height={170} bare />
          {!odds.exact && <p className="muted">This is an estimate.</p>}
        </section>
      )}
      <section className="panel">
        <h3>{stepOf(game.ruleset) === DAY ? "The first nights" : "How it begins"}</h3>
        <Lines lines={sample.lines} />
      </section>
    </GameContext>
  );
});
