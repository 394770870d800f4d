import { Download, NotebookPen } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { JournalPage } from "../../server/api.ts";
import { request } from "../client.ts";
import { useControls, useGame } from "../game.ts";
import { Lines } from "../party/Lines.tsx";
import { Button, Problem } from "../ui/Button.tsx";

const DOWNLOADS = { Markdown: "journal.md", "Markdown for players": "journal.md?players", CSV: "journal.csv" };

const pageOf = (api: string, character: string, past: number | "" = ""): Promise<JournalPage> =>
  request(`${api}/journal?${new URLSearchParams({ character, past: String(past) })}`);

export function Journal({ api }: { api: string }): ReactNode {
  const { world } = useGame();
  const controls = useControls();
  const [character, setCharacter] = useState("");
  const [page, setPage] = useState<JournalPage>();
  const [problem, setProblem] = useState<string>();
  const complain = (error: Error): void => setProblem(error.message);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new world means new lines
  useEffect(() => {
    let isWanted = true;
    setProblem(undefined);
    pageOf(api, character).then((latest) => isWanted && setPage(latest), complain);
    return () => {
      isWanted = false;
    };
  }, [api, character, world]);
  const earlier = (): unknown =>
    pageOf(api, character, page?.past).then(
      ({ lines, past }) => setPage((now) => (now === page ? { lines: [...(page?.lines ?? []), ...lines], past } : now)),
      complain,
    );

  return (
    <main className="narrow stack">
      <div className="row">
        <select
          aria-label="Whose lines to show"
          value={character}
          onChange={({ target }) => setCharacter(target.value)}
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
        {Object.entries(DOWNLOADS).map(([label, path]) => (
          <a key={path} className="button quiet small" href={`${api}/${path}`} download>
            <Download /> {label}
          </a>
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
