import { Download, NotebookPen } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { JournalPage } from "../../app/service.ts";
import { save, service } from "../client.ts";
import { useControls, useGame } from "../game.ts";
import { Lines } from "../party/Lines.tsx";
import { Button, Problem } from "../ui/Button.tsx";

const DOWNLOADS = {
  Markdown: { format: "md" },
  "Markdown for players": { format: "md", forPlayers: true },
  CSV: { format: "csv" },
} as const;

export function Journal({ id }: { id: string }): ReactNode {
  const { world } = useGame();
  const controls = useControls();
  const [character, setCharacter] = useState<string>();
  const [page, setPage] = useState<JournalPage>();
  const [problem, setProblem] = useState<string>();
  const complain = (error: Error): void => setProblem(error.message);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new world means new lines
  useEffect(() => {
    let isWanted = true;
    setProblem(undefined);
    service.journal({ id, character }).then((latest) => isWanted && setPage(latest), complain);
    return () => {
      isWanted = false;
    };
  }, [id, character, world]);
  const earlier = (): unknown =>
    service
      .journal({ id, character, past: page?.past })
      .then(
        ({ lines, past }) =>
          setPage((now) => (now === page ? { lines: [...(page?.lines ?? []), ...lines], past } : now)),
        complain,
      );

  return (
    <main className="narrow stack">
      <div className="row">
        <select
          aria-label="Whose lines to show"
          value={character ?? ""}
          onChange={({ target }) => setCharacter(target.value || undefined)}
        >
          <option value="">Everyone</option>
          {world.characters.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <Button
          icon={NotebookPen}
          onClick={() => controls.begin({ title: "Write a note", action: { do: "note" }, verb: "Write it" })}
        >
          Note
        </Button>
        {Object.entries(DOWNLOADS).map(([label, kind]) => (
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
      <section className="panel journal">
        <h2>The journal, latest first</h2>
        <Problem>{problem}</Problem>
        {page && <Lines lines={page.lines} />}
        {page?.past !== undefined && <Button onClick={earlier}>Earlier</Button>}
      </section>
    </main>
  );
}
