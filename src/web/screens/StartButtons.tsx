import { Plus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Preset } from "../../core/settings.ts";
import type { Rules } from "../../core/world.ts";
import { fetchGame, rulesetCalled } from "../../rulesets/index.ts";
import { service } from "../client.ts";
import { Button } from "../ui/Button.tsx";
import { NamePrompt } from "../ui/NamePrompt.tsx";
import type { Requests } from "./use-requests.tsx";

interface Props {
  title: string;
  /** A built-in game's id, or a table's own rules. */
  ruleset: string | Rules;
  requests: Requests;
}

/** It appears once the game has been fetched. If that fails, starting the campaign says so. */
function PresetChoice({ game }: { game: string }): ReactNode {
  const [presets, setPresets] = useState<readonly Preset[]>([]);
  useEffect(
    () =>
      void fetchGame(game).then(
        () => setPresets(rulesetCalled(game).presets),
        () => undefined,
      ),
    [game],
  );
  return (
    presets.length > 1 && (
      <label className="field">
        Preset
        <select name="preset">
          <option value="">Defaults</option>
          {presets.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
    )
  );
}

/** The two ways to start a game. */
export function StartButtons({ title, ruleset, requests }: Props): ReactNode {
  const { isBusy, attempt, begin, start, show } = requests;
  const create = (how: { title?: string; sample?: boolean; preset?: string }): Promise<void> =>
    start((request) => service.create({ request, ruleset, ...how }));
  const askName = (): void =>
    show(
      <NamePrompt
        title={typeof ruleset === "string" ? `A new ${title} campaign` : `A new campaign of ${title}`}
        verb="Start"
        name="My campaign"
        onSubmit={(title, fields) =>
          create({ title, ...(fields.get("preset") && { preset: String(fields.get("preset")) }) })
        }
        onClose={() => show()}
      >
        {typeof ruleset === "string" && <PresetChoice game={ruleset} />}
      </NamePrompt>,
    );
  return (
    <>
      <Button className="primary" icon={Plus} onClick={() => begin(askName)}>
        New campaign
      </Button>
      <Button disabled={isBusy} onClick={() => attempt(create({ sample: true }))}>
        Try a sample party
      </Button>
    </>
  );
}
