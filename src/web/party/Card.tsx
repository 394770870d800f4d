import { CalendarCheck, Droplet, Ellipsis, EyeOff, Footprints, HeartPulse, Moon, Stethoscope } from "lucide-react";
import { type ReactNode, useId } from "react";
import { capital } from "../../core/words.ts";
import { type Character, SAID } from "../../core/world.ts";
import { fitSaid } from "../../odds/said.ts";
import { lookOf } from "../cards/index.ts";
import { Chip } from "../cards/parts.tsx";
import { Menu } from "../forms/Menu.tsx";
import { useGame } from "../game.ts";
import type { Answer } from "../odds/use-odds.ts";
import { Button } from "../ui/Button.tsx";
import { DamagePad } from "./DamagePad.tsx";
import { offersFor } from "./offers.ts";

export function Card({ character, forecast }: { character: Character; forecast: Answer<"forecast"> }): ReactNode {
  const game = useGame();
  const { ruleset, world, controls } = game;
  const { Body, healingOffers, mostDamage, subtitle } = lookOf(ruleset);
  const { name, care, activity } = character;
  const id = useId();
  const isDead = ruleset.isDead(character);
  const mood = isDead ? "dead" : ruleset.isFit(character) ? "fit" : ruleset.isOut(character, world) ? "out" : "hurt";
  const odds = forecast.value?.characters.find((one) => one.name === name);
  return (
    <article className={`card ${mood}`} aria-labelledby={id}>
      <div className="card-head">
        <h3 id={id}>{name}</h3>
        <p className="muted">{subtitle(character, world)}</p>
        <span className="status">{ruleset.glance(character, world).status}</span>
      </div>
      <Body character={character} />
      <div className="chips">
        {activity !== "rest" && !isDead && <Chip icon={Footprints}>{capital(SAID[activity])}</Chip>}
        {care && (
          <Chip icon={Stethoscope} end={{ do: "end-care", patient: name }}>
            {`In ${care.healer}'s care${care.difficult ? ", difficult" : ""}`}
          </Chip>
        )}
        {character.npc && <Chip>NPC</Chip>}
        {character.hidden && <Chip icon={EyeOff}>Hidden</Chip>}
      </div>
      {!isDead && (
        <dl className="outlook">
          <dt>
            <Moon />
            <span className="unseen">Tonight</span>
          </dt>
          <dd>{ruleset.tonight(character, world)}</dd>
          <dt>
            <CalendarCheck />
            <span className="unseen">Fit</span>
          </dt>
          <dd aria-busy={forecast.isStale}>
            {mood === "fit"
              ? "Fit."
              : odds && odds.median !== 0
                ? fitSaid(odds, forecast.value?.horizon ?? 0)
                : "Working out the odds…"}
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
                onClick={() => controls.show(<DamagePad patient={name} most={mostDamage} />)}
              >
                Damage
              </Button>
              <Button
                icon={HeartPulse}
                label={`Heal ${name}`}
                onClick={() => controls.show(<Menu title={`Heal ${name}`} offers={healingOffers(character, world)} />)}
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
