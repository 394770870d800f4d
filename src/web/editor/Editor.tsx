import { Share2 } from "lucide-react";
import { type MouseEvent, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Rules } from "../../core/world.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { useIsPhone } from "../ui/media.ts";
import { Reload } from "../ui/Reload.tsx";
import { useLeaveGuard } from "../ui/use-leave-guard.ts";
import type { Writing } from "./drafts.ts";
import { Patient, prospectSaid } from "./Patient.tsx";
import { Reference } from "./Reference.tsx";
import { Share } from "./Share.tsx";
import { goToLine, Source } from "./Source.tsx";
import { useTrial } from "./use-trial.ts";

const PANES = { text: "Text", patient: "Patient", reference: "Reference" };
type Pane = keyof typeof PANES;

/** What a phone's keyboard has put away comes back when the text loses focus, and would move a button from under its tap. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

interface Props extends Writing {
  show(dialog?: ReactNode): void;
  /** The buttons that use the rules. They get none until the text is known to be good. */
  children(rules: Rules | undefined): ReactNode;
}

/** The text beside its sample patient. A phone shows one at a time, over a line that says how they stand. */
export function Editor({ text, write, isUnkept, show, children }: Props): ReactNode {
  const { sample, mistake, isStale } = useTrial(text);
  const area = useRef<HTMLTextAreaElement>(null);
  const isPhone = useIsPhone();
  const [chosen, choose] = useState<Pane>("text");
  const pane = chosen === "text" && !isPhone ? "patient" : chosen;
  useLeaveGuard(isUnkept);
  const showLine = (line: number): void => {
    if (isPhone) flushSync(() => choose("text"));
    goToLine(area.current as HTMLTextAreaElement, line);
  };
  return (
    <main className={`editor showing-${pane}`}>
      <div className="panes">
        {(Object.keys(PANES) as Pane[]).slice(isPhone ? 0 : 1).map((one) => (
          <Button
            key={one}
            className="quiet"
            aria-pressed={one === pane}
            data-repeats
            onMouseDown={keepFocus}
            onClick={() => choose(one)}
          >
            {PANES[one]}
            {one === "patient" && sample && mistake && ", as before"}
          </Button>
        ))}
      </div>
      <Source ref={area} text={text} onChange={write} faultyLine={mistake?.line} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it */}
      <section className="patient stack" aria-label="The sample patient" tabIndex={0}>
        {sample ? <Patient sample={sample} /> : mistake && <p className="muted">Mend the mistake to see a patient.</p>}
      </section>
      <Reference />
      <div className="editor-foot">
        <Problem>{isUnkept && "This browser will not keep the draft. Save it as a file, under Share."}</Problem>
        <p role="status" className={mistake ? "problem" : undefined} aria-busy={isStale}>
          {mistake?.line && (
            <Button className="link" onMouseDown={keepFocus} onClick={() => showLine(mistake.line as number)}>
              Line {mistake.line}
            </Button>
          )}{" "}
          {mistake?.said ?? (sample ? prospectSaid(sample) : "Trying the rules…")} <Reload if={mistake?.said} />
        </p>
        <div className="row">
          <Button icon={Share2} label="Share" onClick={() => show(<Share text={text} onClose={() => show()} />)}>
            {!isPhone && "Share"}
          </Button>
          {children(isStale || mistake ? undefined : sample?.rules)}
        </div>
      </div>
    </main>
  );
}
