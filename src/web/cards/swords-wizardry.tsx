import { EyeOff, FlaskConical, Sparkles, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { namesOf } from "../../core/names.ts";
import { isSecret } from "../../core/sheet.ts";
import { capital, spoken } from "../../core/words.ts";
import { castsLeft } from "../../rulesets/swords-wizardry/cures.ts";
import { countdowns } from "../../rulesets/swords-wizardry/describe.ts";
import { patientsOf } from "../../rulesets/swords-wizardry/healers.ts";
import { type Hero, type HeroWorld, isHealer, isHurt } from "../../rulesets/swords-wizardry/hero.ts";
import { allowance, limitIn, stageOf, WEEK } from "../../rulesets/swords-wizardry/weeks.ts";
import { Menu } from "../forms/Menu.tsx";
import { useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";
import type { Look } from "./look.ts";
import { Chip, Pips } from "./parts.tsx";
import { healingOffers, offers, stockOffers } from "./swords-wizardry-offers.ts";

const DAYS = Array.from({ length: WEEK }, (_, day) => day);

function Weeks({ hero }: { hero: Hero }): ReactNode {
  const { settings } = useGame<HeroWorld>().world;
  const stage = stageOf(hero);
  const classOf = (day: number): string | undefined =>
    day < hero.restDays ? "past" : day === hero.restDays ? "today" : undefined;
  return (
    <div>
      <div className="weeks" aria-hidden>
        {[1, 2, 3, 4].map((week) => (
          <div key={week} className={week === stage ? "now" : undefined}>
            {DAYS.map((day) => (
              <i key={day} className={classOf((week - 1) * WEEK + day)} />
            ))}
            <span>{limitIn(week, settings)}</span>
          </div>
        ))}
      </div>
      <p className="legend">
        {hero.restDays} of 28 days done; {allowance(stage, settings)}
      </p>
    </div>
  );
}

function Supplies({ hero }: { hero: Hero }): ReactNode {
  const { world } = useGame<HeroWorld>();
  const { beds } = world.settings;
  const patients = namesOf(patientsOf(hero, world));
  return (
    <ul className="supplies">
      {Object.entries(hero.spells).map(
        ([spell, casts]) =>
          casts > 0 && (
            <li key={spell}>
              <Pips filled={castsLeft(hero, spell)} of={casts} />
              {capital(spoken(spell))}: {castsLeft(hero, spell)} of {casts} left
            </li>
          ),
      )}
      {isHealer(hero, world.settings) && (
        <li className="beds">
          <Pips filled={patients.length} of={beds} />
          {patients.length} of {beds} beds{patients.length > 0 && `: ${patients.join(", ")}`}
        </li>
      )}
    </ul>
  );
}

function Body({ character: hero }: { character: Hero }): ReactNode {
  const { world } = useGame<HeroWorld>();
  if (hero.dead) return null;
  return (
    <>
      <div className="hit-points">
        <p>
          <b>{String(hero.hp).replace("-", "−")}</b> / {hero.maxHp} hp
        </p>
        <div className={hero.hp * 3 <= hero.maxHp ? "bar low" : "bar"}>
          <i style={{ width: `${(100 * Math.max(0, hero.hp)) / hero.maxHp}%` }} />
        </div>
      </div>
      {isHurt(hero) && <Weeks hero={hero} />}
      <Supplies hero={hero} />
      <div className="chips">
        {[...new Map(countdowns(hero, world).map((one) => [one.text, one])).values()].map(
          ({ text, urgent, condition = "" }) => (
            <Chip
              key={text}
              urgent={urgent}
              icon={isSecret(hero, condition) ? EyeOff : urgent ? TriangleAlert : undefined}
            >
              {capital(text)}
            </Chip>
          ),
        )}
        {hero.dosedToday && <Chip>Has had today's full dose</Chip>}
        {hero.dailies.map(({ turn, healer, spell }) => (
          <Chip
            key={turn}
            icon={Sparkles}
            end={{ do: "end-daily", patient: hero.name, spell, ...(healer && { healer }) }}
          >
            {`${capital(spoken(spell))} nightly${healer ? `, by ${healer}` : ""}`}
          </Chip>
        ))}
      </div>
    </>
  );
}

function Stock(): ReactNode {
  const { ruleset, world, controls } = useGame<HeroWorld>();
  const notes = ruleset.stockNotes(world);
  return (
    <section className="place">
      <div className="place-head">
        <FlaskConical />
        <h2>Vials</h2>
        {notes.length === 0 && <span className="muted">none</span>}
        {controls && (
          <Button
            className="small"
            onClick={() => controls.show(<Menu title="The party's vials" offers={stockOffers(world)} />)}
          >
            Buy or prepare
          </Button>
        )}
      </div>
      <div className="chips">
        {notes.map((note) => (
          <Chip key={note}>{note}</Chip>
        ))}
      </div>
    </section>
  );
}

export const swordsWizardryLook: Look<HeroWorld> = {
  blurb: "Four weeks to heal. Wounds that reopen on the road, a healer's six beds, poison, disease and fresh herbs.",
  essentials: ["place", "maxHp", "hp", "class", "level", "con", "int", "wis", "spells"],
  newcomer: { maxHp: 1 },
  subtitle: (hero) => `${capital(hero.class)} ${hero.level}`,
  Body,
  mostDamage: 30,
  healingOffers,
  Stock,
  offers,
};
