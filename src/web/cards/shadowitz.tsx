import { Bone, EyeOff, Sparkle } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { isSecret } from "../../core/sheet.ts";
import { capital } from "../../core/words.ts";
import { injurySaid } from "../../rulesets/shadowitz/describe.ts";
import { lifestyleOf, type Runner, type RunnerWorld } from "../../rulesets/shadowitz/runner.ts";
import { BOXES, boxesOf, boxesSaid, has } from "../../rulesets/shadowitz/track.ts";
import { judged, Menu } from "../forms/Menu.tsx";
import { useGame } from "../game.ts";
import type { Look } from "./look.ts";
import { Chip } from "./parts.tsx";
import { healing, healingOffers, offers } from "./shadowitz-offers.ts";

const NUMBERS = Array.from({ length: BOXES }, (_, at) => at + 1);

/** A track is one stop for the Tab key, and the arrows move along it. */
function moveAlong({ key, target }: KeyboardEvent): void {
  const box = target as HTMLElement;
  const next = key === "ArrowRight" ? box.nextElementSibling : key === "ArrowLeft" ? box.previousElementSibling : null;
  (next as HTMLElement | null)?.focus();
}

function Track({ runner }: { runner: Runner }): ReactNode {
  const { world, controls } = useGame<RunnerWorld>();
  const { name, wounds, tried } = runner;
  const lifestyle = lifestyleOf(runner, world);
  const tap = (box: number): void => {
    const wound = { do: "damage", patient: name, amount: box };
    const offer = healing(runner, world, { box });
    if (!has(wounds, box)) controls?.act(wound);
    else if (offer.healers?.length)
      controls?.begin({ ...judged(world, offer).task, instead: { label: "Wound it again", action: wound } });
    else
      controls?.show(
        <Menu
          title={`${name}'s box ${box}`}
          offers={[offer, { group: "Harm", label: "Wound it again", title: "", action: wound, atOnce: true }]}
        />,
      );
  };
  const boxes = NUMBERS.map((box) => {
    const isFilled = has(wounds, box);
    const className = `box ${isFilled ? "filled" : ""} ${box === lifestyle + 1 ? "gate" : ""}`;
    const face = (
      <>
        {box}
        {has(tried, box) && <Sparkle />}
      </>
    );
    const label = `Box ${box}: ${isFilled ? `heal ${name}` : `wound ${name}`}${has(tried, box) ? ", has had its cast" : ""}`;
    return controls ? (
      <button
        type="button"
        key={box}
        className={className}
        aria-label={label}
        title={label}
        tabIndex={box === 1 ? 0 : -1}
        onClick={() => tap(box)}
      >
        {face}
      </button>
    ) : (
      <span key={box} className={className}>
        {face}
      </span>
    );
  });
  const said = wounds === 0 ? "none" : boxesSaid(boxesOf(wounds));
  return (
    <div>
      {controls ? (
        <div className="track" role="toolbar" aria-label={`Wounds: ${said}`} onKeyDown={moveAlong}>
          {boxes}
        </div>
      ) : (
        <div className="track" role="img" aria-label={`Wounds: ${said}`}>
          {boxes}
        </div>
      )}
      <p className="legend">
        <span>
          {lifestyle >= BOXES
            ? "Rest heals any box here"
            : lifestyle > 0
              ? `Rest heals up to box ${lifestyle}`
              : "Rest heals nothing here"}
        </span>
        {tried !== 0 && (
          <span>
            <Sparkle /> cast spent
          </span>
        )}
      </p>
    </div>
  );
}

function Body({ character }: { character: Runner }): ReactNode {
  const { minute } = useGame().world;
  const { drain, injuries } = character;
  return (
    <>
      <Track runner={character} />
      {drain !== 0 && (
        <div>
          <div className="track drain" aria-hidden>
            {NUMBERS.map((box) => (
              <span key={box} className={has(drain, box) ? "box filled" : "box"} />
            ))}
          </div>
          <p className="legend">Drain in {boxesSaid(boxesOf(drain))}</p>
        </div>
      )}
      <div className="chips">
        {injuries.map((injury) => (
          <Chip key={injury.name} icon={isSecret(character, injury.name) ? EyeOff : Bone}>
            {capital(injurySaid(injury, minute))}
          </Chip>
        ))}
      </div>
    </>
  );
}

export const shadowitzLook: Look<RunnerWorld> = {
  blurb:
    "A Shadowrun hack. Ten boxes of wounds, a heal spell that drains its caster, and rest that only works somewhere decent.",
  essentials: ["place", "essence", "endurance", "wounds", "sorcery", "medicine"],
  newcomer: {},
  subtitle: ({ essence, endurance, sorcery, medicine }) =>
    [
      `Essence ${essence}`,
      `Endurance ${endurance}`,
      sorcery && `Sorcery ${sorcery.pool}`,
      medicine && `Medicine ${medicine.pool}`,
    ]
      .flatMap((part) => part?.replace(" ", "\u00a0") ?? [])
      .join(" · "),
  Body,
  mostDamage: 15,
  healingOffers,
  offers,
};
