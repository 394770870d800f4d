import { Download, NotebookPen } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { JournalPage } from "../../app/service.ts";
import { type Id, type Identity, identityIn } from "../../core/world.ts";
import { Account } from "../books/Account.tsx";
import { save, service } from "../client.ts";
import { useControls, useGame } from "../game.ts";
import { whileWanted } from "../live.ts";
import { Lines } from "../party/Lines.tsx";
import { noting } from "../party/offers.ts";
import { Button, Problem } from "../ui/Button.tsx";

const DOWNLOADS = {
  Markdown: { format: "md" },
  "Markdown for players": { format: "md", forPlayers: true },
  CSV: { format: "csv" },
} as const;

const optionFor = ({ id, name }: Identity): ReactNode => (
  <option key={id} value={id}>
    {name}
  </option>
);

export function Journal({ id }: { id: string }): ReactNode {
  const { world } = useGame();
  const controls = useControls();
  const [chosen, setChosen] = useState<Id>();
  // An undo can take away the one who was chosen.
  const character = chosen && identityIn(world, chosen)?.id;
  const [wantsMoney, setWantsMoney] = useState(false);
  const hasBooks = world.purse !== null || world.spent > 0;
  const isMoney = wantsMoney && hasBooks;
  const [page, setPage] = useState<JournalPage>();
  const [problem, setProblem] = useState<string>();
  const [earlierProblem, setEarlierProblem] = useState<string>();
  const complain = (error: Error): void => setProblem(error.message);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new world means new lines
  useEffect(() => {
    setProblem(undefined);
    return whileWanted(service.journal({ id, character }), setPage, setProblem);
  }, [id, character, world]);
  const earlier = (): void => {
    setEarlierProblem(undefined);
    service.journal({ id, character, past: page?.past }).then(
      ({ lines, past }) => setPage((now) => (now === page ? { lines: [...(page?.lines ?? []), ...lines], past } : now)),
      (error: Error) => setEarlierProblem(error.message),
    );
  };

  return (
    <main className="narrow stack">
      <div className="row">
        <select
          aria-label="Whose lines to show"
          value={isMoney ? "money" : (character ?? "")}
          onChange={({ target }) => {
            setChosen(Number(target.value) || undefined);
            setWantsMoney(target.value === "money");
          }}
        >
          <option value="">Everyone</option>
          {hasBooks && <option value="money">Only the money</option>}
          {world.characters.map(optionFor)}
          {world.departed.length > 0 && (
            <optgroup label="No longer in the party">{world.departed.map(optionFor)}</optgroup>
          )}
        </select>
        <Button
          icon={NotebookPen}
          onClick={() => controls.begin(noting(world.characters.filter((one) => one.id === character)))}
        >
          Note
        </Button>
        {!isMoney &&
          Object.entries(DOWNLOADS).map(([label, kind]) => (
            <Button
              key={label}
              className="quiet small"
              icon={Download}
              onClick={() => service.exportJournal({ id, character, ...kind }).then(save, complain)}
            >
              {label}
            </Button>
          ))}
      </div>
      {isMoney ? (
        <Account id={id} />
      ) : (
        <section className="panel journal">
          <h2>The journal, latest first</h2>
          <Problem>{problem}</Problem>
          {page && <Lines lines={page.lines} />}
          <Problem>{earlierProblem}</Problem>
          {page?.past !== undefined && <Button onClick={earlier}>Earlier</Button>}
        </section>
      )}
    </main>
  );
}
