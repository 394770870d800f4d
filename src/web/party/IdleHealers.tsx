import { Stethoscope } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { namesSaid } from "../../core/subjects.ts";
import { list, midSentence } from "../../core/words.ts";
import { useSubmit } from "../forms/use-submit.ts";
import { useGame } from "../game.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { jobsIn } from "./idle.ts";

/** Before a wait: who could be helping and is not. `onDone` comes back to the wait. */
export function IdleHealers({ onDone }: { onDone(): void }): ReactNode {
  const game = useGame();
  const { submit, isSaving, problem } = useSubmit();
  const jobs = useMemo(() => jobsIn(game), [game]);
  if (jobs.length === 0) return null;
  const steps = jobs.map(({ action }) => action);
  const healers = namesSaid([...new Set(steps.map(({ healer }) => String(healer)))]);
  const labels = list([...new Set(jobs.map(({ label }) => midSentence(label)))]);
  return (
    <section className="caution next" aria-label="Idle healers">
      <p>
        {healers} could be doing more: {labels}.
      </p>
      <Button icon={Stethoscope} disabled={isSaving} onClick={() => submit({ do: "sequence", steps }, onDone)}>
        Put to work
      </Button>
      <Problem>{problem}</Problem>
    </section>
  );
}
