import { Download, FileUp } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { count, spoken } from "../../core/words.ts";
import { type Draft, importOf, type Reading } from "../../importers/draft.ts";
import { extensionsFor, formatsSaid } from "../../importers/formats.ts";
import { save, service } from "../client.ts";
import { verdictOn } from "../forms/attempt.ts";
import { useControls, useGame } from "../game.ts";
import { Button, FilePicker, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { DraftForm, unanswered } from "./DraftForm.tsx";

/** Shows what files hold, lets it be corrected, and brings it in as one action. */
export function Import({ id, dropped }: { id: string; dropped: File[] }): ReactNode {
  const { ruleset, world } = useGame();
  const controls = useControls();
  const [files, setFiles] = useState<(Reading & { file: File })[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  const [reading, setBusy] = useState(0);
  const drafts = files.flatMap((one) => one.drafts);
  const complain = ({ message }: Error): void => setProblems((earlier) => [...new Set([...earlier, message])]);

  const readOne = async (file: File, sheet?: string): Promise<void> => {
    const found = await service.readParty({ id, file, sheet });
    setFiles((earlier) => [...earlier.filter((one) => one.file.name !== file.name), { ...found, file }]);
  };
  const read = async (some: File[], sheet?: string): Promise<void> => {
    setProblems([]);
    setBusy((busy) => busy + 1);
    for (const file of some) await readOne(file, sheet).catch(complain);
    setBusy((busy) => busy - 1);
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: the dropped files are read once
  useEffect(() => void read(dropped), []);

  const action = importOf(drafts);
  const unfinished = drafts.find((draft) => unanswered(draft).length > 0);
  const { refusal } = drafts.length > 0 ? verdictOn(world, action) : { refusal: undefined };
  const fault = unfinished
    ? `${unfinished.sheet.name} still needs ${spoken(unanswered(unfinished)[0]?.field ?? "").replace(".", " ")}.`
    : refusal && `${drafts[Number(refusal.path[1])]?.sheet.name ?? "The party"}: ${refusal.message}`;
  const change = (old: Draft, next?: Draft): void =>
    setFiles(
      files.map((one) => ({ ...one, drafts: one.drafts.flatMap((draft) => (draft === old ? (next ?? []) : draft)) })),
    );

  return (
    <Dialog title="Import characters" onClose={() => controls.show()} wide>
      <div className="dialog-body">
        <section
          className="drop"
          aria-label="Files"
          onDrop={(event) => {
            event.preventDefault();
            void read([...event.dataTransfer.files]);
          }}
        >
          <p>Drop files here: {formatsSaid(ruleset)}.</p>
          <div className="row">
            <FilePicker icon={FileUp} accept={extensionsFor(ruleset).join()} multiple onPick={read}>
              Choose files
            </FilePicker>
            <Button
              className="quiet"
              icon={Download}
              onClick={() => service.exportRoster({ id, isBlank: true }).then(save, complain)}
            >
              Blank roster
            </Button>
            <Button className="quiet" icon={Download} onClick={() => service.exportRoster({ id }).then(save, complain)}>
              This party as a roster
            </Button>
          </div>
        </section>
        {reading > 0 && <p role="status">Reading…</p>}
        {problems.map((message) => (
          <Problem key={message}>{message}</Problem>
        ))}
        {drafts.map((draft) => (
          <DraftForm key={draft.source} draft={draft} onChange={(next) => change(draft, next)} />
        ))}
        {files.flatMap(({ file, otherSheets = [] }) =>
          otherSheets.map((sheet) => (
            <Button key={`${file.name} ${sheet}`} className="small" onClick={() => read([file], sheet)}>
              Read the sheet “{sheet}” instead
            </Button>
          )),
        )}
        {files
          .flatMap(({ leftOut }) => leftOut)
          .map((what) => (
            <p key={what} className="muted">
              Left out of {what}.
            </p>
          ))}
      </div>
      <div className="dialog-foot">
        {fault ? (
          <Problem>{fault}</Problem>
        ) : (
          <p className="muted">Nothing is saved until you import, and one undo takes it all back.</p>
        )}
        <Button
          className="primary"
          disabled={drafts.length === 0 || Boolean(fault)}
          onClick={() => controls.submit(action).catch(complain)}
        >
          Import {drafts.length > 0 && count(drafts.length, "character")}
        </Button>
      </div>
    </Dialog>
  );
}
