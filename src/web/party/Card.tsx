import { CalendarCheck, Droplet, Ellipsis, HeartPulse, Moon } from "lucide-react";
import { type ReactNode, useId } from "react";
import { cardOf } from "../../core/card.ts";
import type { Character } from "../../core/world.ts";
import { fitSaid } from "../../odds/said.ts";
import { tonightFor } from "../../odds/tonight.ts";
import { Menu } from "../forms/Menu.tsx";
import { useGame } from "../game.ts";
import type { Answer } from "../odds/use-odds.ts";
import { Button } from "../ui/Button.tsx";
import { Chips } from "./Chip.tsx";
import { DamagePad } from "./DamagePad.tsx";
import { Gauges } from "./Gauges.tsx";
import { healingOffers, offersFor } from "./offers.ts";

export function Card({ character, forecast }: { character: Character; forecast: Answer<"forecast"> }): ReactNode {
  const game = useGame();
  const { ruleset, world, controls } = game;
  const { health, display } = ruleset;
  const { name } = character;
  const { subtitle, status, gauges, notes } = cardOf(ruleset, world, character);
  const id = useId();
  const isDead = health.isDead(character);
  const mood = isDead
    ? "dead"
    : health.isOut(character, world.settings)
      ? "out"
      : health.isFit(character)
        ? "fit"
        : "hurt";
  const odds = forecast.value?.characters.find((one) => one.name === name);
  return (
    <article className={`card ${mood}`} aria-labelledby={id}>
      <div className="card-head">
        <h3 id={id}>{name}</h3>
        <p className="muted">{subtitle}</p>
        <span className="status">{status}</span>
      </div>
      <Gauges gauges={gauges} character={character} />
      <Chips notes={notes} />
      {!isDead && (
        <dl className="outlook">
          <dt>
            <Moon />
            <span className="unseen">Tonight</span>
          </dt>
          <dd>{tonightFor(ruleset, world).get(character.id)?.said}</dd>
          <dt>
            <CalendarCheck />
            <span className="unseen">Fit</span>
          </dt>
          <dd aria-busy={forecast.isStale}>
            {mood === "fit"
              ? "Fit."
              : health.isFit(character)
                ? "Unhurt, but out of action."
                : odds && (odds.median !== 0 || odds.ready) && forecast.value
                  ? fitSaid(odds, forecast.value)
                  : (forecast.problem ?? "Working out the odds…")}
          </dd>
        </dl>
      )}
      {controls && (
        <div className="card-foot">
          {!isDead && (
            <>
              <Button
                icon={Droplet}
                label={`Damage ${name}`}
                onClick={() => controls.show(<DamagePad patient={name} most={display.mostDamage} />)}
              >
                Damage
              </Button>
              <Button
                icon={HeartPulse}
                label={`Heal ${name}`}
                onClick={() => controls.show(<Menu title={`Heal ${name}`} offers={healingOffers(game, character)} />)}
              >
                Heal
              </Button>
            </>
          )}
          <Button
            icon={Ellipsis}
            label={`More for ${name}`}
            onClick={() => controls.show(<Menu title={name} offers={offersFor(game, character)} />)}
          >
            More
          </Button>
        </div>
      )}
    </article>
  );
}
