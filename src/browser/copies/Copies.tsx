import { Save, Upload } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import type { Campaign } from "../../app/service.ts";
import { newStamp } from "../../campaign/store.ts";
import { count } from "../../core/words.ts";
import { service } from "../../web/client.ts";
import { useLive } from "../../web/live.ts";
import { addressOf } from "../../web/screens/address.ts";
import { Button, FilePicker } from "../../web/ui/Button.tsx";
import { startSqlite } from "../campaign-file/index.ts";
import { storage } from "../storage/index.ts";
import { type Safety, safetyOf, saveCopy, updateFile } from "./copies.ts";

/** A run of taps is written to the campaign's file once. */
const PAUSE = 1000;

function whenOf(time: number): string {
  const date = new Date(time);
  const clock = date.toLocaleTimeString("en-GB", { timeStyle: "short" });
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? `today at ${clock}` : date.toLocaleDateString("en-GB", { dateStyle: "medium" });
}

function wordsFor({ savedAt, isDownload, unsaved, keptIn }: Safety): [last: string, since: string] {
  const last = savedAt ? `Last ${isDownload ? "download" : "copy"}: ${whenOf(savedAt)}.` : "No copy yet.";
  if (keptIn) return [last, unsaved ? `Updating ${keptIn}…` : `${keptIn} is up to date.`];
  if (unsaved) return [last, `${count(unsaved, "change")} not saved to a file.`];
  return [last, isDownload ? "Check that it was saved." : ""];
}

/** It is always there, at one height, so that nothing moves under a finger when a copy falls due. */
export function Copies({ id, tag }: Campaign & { tag?: string }): ReactNode {
  const { view: safety, refresh } = useLive(
    useCallback(
      async (last) => {
        const safety = await safetyOf(id);
        const tag = JSON.stringify(safety);
        return tag === last ? undefined : { ...safety, tag };
      },
      [id],
    ),
  );
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const { unsaved = 0, keptIn } = safety ?? {};
  const attempt = useCallback(
    (work: Promise<void>) =>
      work
        .then(
          () => setProblem(undefined),
          (error: Error) => setProblem(error.message),
        )
        .then(refresh),
    [refresh],
  );

  // biome-ignore lint/correctness/useExhaustiveDependencies: a change is shown at once, without waiting to be asked for
  useEffect(() => void refresh(), [tag, refresh]);
  // While there is play to lose, all that a copy needs is kept in memory, in case the storage goes.
  useEffect(() => {
    if (unsaved === 0) return;
    startSqlite();
    storage
      .latest(id)
      .then(({ state }) => storage.whole(id, state))
      .catch(() => undefined);
  }, [id, unsaved]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: play may have gone on while the last copy was written
  useEffect(() => {
    if (unsaved === 0 || !keptIn) return;
    const timer = setTimeout(() => attempt(updateFile(id)), PAUSE);
    return () => clearTimeout(timer);
  }, [id, unsaved, keptIn, attempt, safety?.savedAt]);

  const isDue = unsaved > 0 && !keptIn;
  const [last, since] = safety ? wordsFor(safety) : [];
  const save = (): void => {
    setBusy(true);
    void attempt(saveCopy(id)).finally(() => setBusy(false));
  };
  const open = (file: File): void =>
    void attempt(
      service.createFromFile({ request: newStamp(), file }).then((made) => location.assign(addressOf(made))),
    );
  // Opening one leaves this screen, so it is offered only once a copy holds all that is here.
  const isRescued = safety?.isStored === false && unsaved === 0;
  return (
    <section className={`copies unprinted${isDue || problem ? " due" : ""}`} aria-label="Copies">
      {problem ? (
        <p role="alert">{problem}</p>
      ) : (
        <p>
          <span>{last}</span> <span>{since}</span>
        </p>
      )}
      <Button className={isDue ? "primary" : "quiet"} icon={Save} disabled={isBusy} onClick={save}>
        Save a copy
      </Button>
      {isRescued && (
        <FilePicker icon={Upload} onPick={([file]) => file && open(file)}>
          Open a copy
        </FilePicker>
      )}
    </section>
  );
}
