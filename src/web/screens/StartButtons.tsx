import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { Rules } from "../../core/world.ts";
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

/** The two ways to start a game. */
export function StartButtons({ title, ruleset, requests }: Props): ReactNode {
  const { isBusy, attempt, begin, start, show } = requests;
  const create = (how: { title?: string; sample?: boolean }): Promise<void> =>
    start((request) => service.create({ request, ruleset, ...how }));
  const askName = (): void =>
    show(
      <NamePrompt
        title={typeof ruleset === "string" ? `A new ${title} campaign` : `A new campaign of ${title}`}
        verb="Start"
        name="My campaign"
        onSubmit={(title) => create({ title })}
        onClose={() => show()}
      />,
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
