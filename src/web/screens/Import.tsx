import { Download, FileUp, X } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { carriedSaid } from "../../core/actions/carried.ts";
import { namesSaid } from "../../core/subjects.ts";
import { count, list } from "../../core/words.ts";
import { kept, taken, withEarlierCorrections } from "../../importers/corrections.ts";
import type { Draft, Reading } from "../../importers/draft.ts";
import { extensionsFor, formatsSaid } from "../../importers/formats.ts";
import {
  isUnchanged,
  newcomersIn,
  type Preview,
  previewOf,
  problemSaid,
  questionsIn,
} from "../../importers/preview.ts";
import { save, service } from "../client.ts";
import { useControls, useGame } from "../game.ts";
import { Button, FilePicker, Problem } from "../ui/Button.tsx";
import { Tick } from "../ui/Tick.tsx";
import { DraftForm } from "./DraftForm.tsx";
import { GuardedDialog } from "./GuardedDialog.tsx";
import { Paste } from "./Paste.tsx";
import { Renamed } from "./Renamed.tsx";

interface Chosen extends Reading {
  key: number;
  file: File;
  /** Some of its characters have been left out. */
  isThinned?: boolean;
}

/** A file of one character needs no heading besides theirs. */
const isMoreThanOne = ({ drafts, leftOut }: Reading): boolean => drafts.length > 1 || leftOut.length > 0;

function verbOf({ rows, missing }: Preview): string {
  if (rows.length === 0) return "Import";
  const fresh = newcomersIn(rows).length;
  if (fresh === rows.length && missing.length === 0) return `Import ${count(fresh, "character")}`;
  return `Import: ${fresh} new, ${rows.filter(({ changes }) => changes.length > 0).length} changed`;
}

/** Shows what files hold, lets it be corrected, and brings it in as one action. */
export function Import({ id, dropped }: { id: string; dropped: File[] }): ReactNode {
  const { ruleset, world } = useGame();
  const controls = useControls();
  const [files, setFiles] = useState<Chosen[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  const [refusal, setRefusal] = useState("");
  const [reading, setReading] = useState(0);
  const [takesMoney, setTakesMoney] = useState(true);
  const [hiddenGoods, setHiddenGoods] = useState(false);
  const serial = useRef(0);

  const complain = ({ message }: Error): void => setProblems((earlier) => [...new Set([...earlier, message])]);

  /** A file that is chosen again replaces itself, and takes over the corrections that still apply. */
  const readOne = async (file: File, isStale: (one: Chosen) => boolean, sheet?: string): Promise<void> => {
    const found = await service.readParty({ id, file, sheet });
    const key = ++serial.current;
    setFiles((earlier) => {
      const old = earlier.find(isStale);
      const drafts = found.drafts.map((draft) => withEarlierCorrections(draft, old?.drafts ?? []));
      const chosen = { ...found, drafts, file, key };
      return old ? earlier.with(earlier.indexOf(old), chosen) : [...earlier, chosen];
    });
  };
  const read = async (some: File[], sheet?: string): Promise<boolean> => {
    // Files of one name that are chosen together are not the same file.
    const lastKey = serial.current;
    let isRead = true;
    setProblems([]);
    setReading((busy) => busy + 1);
    for (const file of some) {
      const isStale = (one: Chosen): boolean =>
        sheet ? one.file === file : one.key <= lastKey && one.file.name === file.name;
      await readOne(file, isStale, sheet).catch((error) => {
        isRead = false;
        complain(error);
      });
    }
    setReading((busy) => busy - 1);
    return isRead;
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: the dropped files are read once
  useEffect(() => void read(dropped), []);

  const drafts = useMemo(() => files.flatMap((file) => file.drafts), [files]);
  const preview = useMemo(
    () => previewOf(drafts, { ruleset, world }, { takesMoney, hiddenGoods }),
    [drafts, ruleset, world, takesMoney, hiddenGoods],
  );
  const { action, rows, consequences } = preview;
  const isCorrected = files.some(({ isThinned }) => isThinned) || drafts.some(({ corrections }) => corrections);
  const goodsOf = (areHidden: boolean): string =>
    rows
      .flatMap(({ draft: { sheet, carries, carriesGuessed }, known }) => {
        if (!carries || Boolean(sheet.hidden || known?.hidden) !== areHidden) return [];
        return `${sheet.name}: ${carriedSaid(ruleset, carries)}${carriesGuessed ? ` (${list(carriesGuessed)})` : ""}`;
      })
      .join("; ");
  const questions = rows.flatMap(questionsIn).length;
  const keys = files.flatMap(({ key, drafts }) => drafts.map(({ source }) => `${key} ${source}`));
  const [fault] = rows.flatMap(({ draft, problems: own }) =>
    own.map((problem) => `${draft.sheet.name || draft.source}: ${problemSaid(problem, ruleset)}.`),
  );
  const changeEach = (next: (draft: Draft) => Draft | undefined): void => {
    setRefusal("");
    setFiles(
      files.map((one) => {
        const left = one.drafts.flatMap((draft) => next(draft) ?? []);
        return { ...one, drafts: left, isThinned: one.isThinned || left.length < one.drafts.length };
      }),
    );
  };
  const change = (old: Draft, next?: Draft): void => changeEach((draft) => (draft === old ? next : draft));
  const answerAll = (answer: typeof kept): void => {
    const answered = new Map(
      rows.map((row) => [row.draft, questionsIn(row).reduce((draft, { field }) => answer(draft, field), row.draft)]),
    );
    changeEach((draft) => answered.get(draft));
  };
  // Whether a row is folded away is settled once, so that it does not jump while it is being corrected.
  const [folds] = useState(new Map<string | undefined, boolean>());
  for (const [at, row] of rows.entries()) if (!folds.has(keys[at])) folds.set(keys[at], isUnchanged(row));
  const unchanged = rows.filter((_, at) => folds.get(keys[at]));
  const forms = (isFolded: boolean): ReactNode =>
    rows.map(
      (row, at) =>
        folds.get(keys[at]) === isFolded && (
          <DraftForm key={keys[at]} row={row} onChange={(next) => change(row.draft, next)} />
        ),
    );

  return (
    <GuardedDialog title="Import characters" unsaved={isCorrected && "corrections"} wide>
      <div className="dialog-body">
        <Renamed preview={preview} onChange={change} />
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
        <Paste onRead={read} />
        {reading > 0 && <p role="status">Reading…</p>}
        {problems.map((message) => (
          <Problem key={message}>{message}</Problem>
        ))}
        {files.filter(isMoreThanOne).map(({ key, file, leftOut, otherSheets = [] }) => (
          <div key={key}>
            <div className="row">
              <strong>{file.name}</strong>
              <Button
                className="quiet"
                icon={X}
                label={`Leave out ${file.name}`}
                onClick={() => setFiles(files.filter((one) => one.key !== key))}
              />
              {otherSheets.map((sheet) => (
                <Button key={sheet} className="small" onClick={() => read([file], sheet)}>
                  Read the sheet “{sheet}” instead
                </Button>
              ))}
            </div>
            {leftOut.map((what) => (
              <p key={what} className="muted">
                Left out of {what}.
              </p>
            ))}
          </div>
        ))}
        {forms(false)}
        {unchanged.length > 0 && (
          <details className="unchanged">
            <summary>
              {unchanged.every(isUnchanged) ? "Nothing changes for" : "The others:"}{" "}
              {namesSaid(unchanged.map(({ draft }) => draft.sheet.name))}
            </summary>
            <div>{forms(true)}</div>
          </details>
        )}
        {(goodsOf(false) || !takesMoney) && (
          <Tick checked={takesMoney} onChange={setTakesMoney}>
            <span>
              Put what they carry in the purse and stock <small>{goodsOf(false)}</small>
            </span>
          </Tick>
        )}
        {goodsOf(true) && takesMoney && (
          <Tick checked={hiddenGoods} onChange={setHiddenGoods}>
            <span>
              Put in what hidden characters carry, though players see the stock <small>{goodsOf(true)}</small>
            </span>
          </Tick>
        )}
        {consequences.length > 0 && <p>{consequences.join(" ")}</p>}
      </div>
      <div className="dialog-foot">
        {fault || refusal ? (
          <Problem>{fault ?? refusal}</Problem>
        ) : (
          <p className="muted">
            {questions > 0
              ? `${count(questions, "value")} to choose, one by one or all at once.`
              : "Nothing is saved until you import, and one undo takes it all back."}
          </p>
        )}
        {questions > 0 ? (
          <div className="row">
            <Button onClick={() => answerAll(kept)}>Keep mine</Button>
            <Button onClick={() => answerAll(taken)}>Take the file's</Button>
          </div>
        ) : (
          <Button
            className="primary"
            disabled={rows.length === 0 || reading > 0 || Boolean(fault)}
            onClick={() => controls.submit(action).catch(({ message }) => setRefusal(message))}
          >
            {verbOf(preview)}
          </Button>
        )}
      </div>
    </GuardedDialog>
  );
}
