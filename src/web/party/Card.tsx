import { CalendarCheck, Moon } from "lucide-react";
import type { ReactNode } from "react";
import { cardOf } from "../../core/card.ts";
import type { Card as Shown } from "../../core/display.ts";
import { capital } from "../../core/words.ts";
import type { Character } from "../../core/world.ts";
import { healsInMinutes } from "../../odds/timeline.ts";
import { aheadSaid, tonightFor } from "../../odds/tonight.ts";
import { fitSaid } from "../../odds/words/said.ts";
import { type Game, useGame } from "../game.ts";
import type { Answer } from "../odds/use-odds.ts";
import { Buttons } from "./Buttons.tsx";
import { Chips } from "./Chip.tsx";
import { Choose } from "./Choose.tsx";
import { Gauges } from "./Gauges.tsx";
import { moodOf } from "./table.ts";

export interface MemberProps {
  character: Character;
  forecast: Answer<"forecast">;
  /** What the night will bring, if a worker has found that already. */
  tonight?: string | undefined;
}

/** When they will be fit. */
export function outlookOf(game: Game, { character, forecast }: MemberProps): string {
  const mood = moodOf(game, character);
  if (mood === "dead") return "";
  if (mood === "fit") return "Fit.";
  if (game.ruleset.health.isFit(character)) return mood === "out" ? "Unhurt, but out of action." : "No wounds to heal.";
  const odds = forecast.value?.characters.find(({ name }) => name === character.name);
  if (!odds || (odds.median === 0 && !odds.ready)) return forecast.problem ?? "Working out the odds…";
  if (odds.median === 0) return `${capital(odds.ready as string)}.`;
  return fitSaid(game, odds, character).join(" ").trim();
}

/** All of a card below its heading. A row opens into it. */
export function CardBody({ card, ...props }: MemberProps & { card: Shown }): ReactNode {
  const game = useGame();
  const { ruleset, world } = game;
  const { character, forecast } = props;
  const ahead = aheadSaid(ruleset);
  return (
    <>
      <p className="subtitle muted">{card.subtitle}</p>
      <Gauges gauges={card.gauges} character={character} />
      <Chips notes={card.notes} />
      {!ruleset.health.isDead(character) && (
        <dl className="outlook">
          {!healsInMinutes(ruleset) && (
            <>
              <dt>
                <Moon />
                <span className="unseen">{ahead ? "Soon" : "Tonight"}</span>
              </dt>
              <dd>
                {ahead && <span className="muted">In {ahead}: </span>}
                {props.tonight ?? tonightFor(ruleset, world).get(character.id)?.said}
              </dd>
            </>
          )}
          <dt>
            <CalendarCheck />
            <span className="unseen">Fit</span>
          </dt>
          <dd aria-busy={forecast.isStale}>{outlookOf(game, props)}</dd>
        </dl>
      )}
      <Buttons character={character} />
    </>
  );
}

export function Card(props: MemberProps): ReactNode {
  const game = useGame();
  const { character } = props;
  const card = cardOf(game.ruleset, game.world, character);
  return (
    <article className={`card ${moodOf(game, character)}`} aria-label={character.name} tabIndex={-1}>
      <div className="card-head">
        <Choose who={[character]} label={`Choose ${character.name}`} shortcut="X" />
        <h3>{character.name}</h3>
        <span className="status">{card.status}</span>
      </div>
      <CardBody card={card} {...props} />
    </article>
  );
}
