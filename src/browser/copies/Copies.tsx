import { Save, Upload } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import type { Campaign } from "../../app/service.ts";
import { newStamp } from "../../campaign/store.ts";
import { service } from "../../web/client.ts";
import { unlessSame, useLive } from "../../web/live.ts";
import { addressOf } from "../../web/screens/address.ts";
import { Button, FilePicker } from "../../web/ui/Button.tsx";
import { Reload } from "../../web/ui/Reload.tsx";
import { useLeaveGuard } from "../../web/ui/use-leave-guard.ts";
import { startSqlite } from "../campaign-file/index.ts";
import { storage } from "../storage/index.ts";
import { updateFile } from "./kept-file.ts";
import { safetyOf } from "./safety.ts";
import { saveCopy } from "./save.ts";
import { standingSaid } from "./words.tsx";

/** A run of taps is written to the campaign's file once. */
const PAUSE = 1000;

/** It is always there, at one height, so that nothing moves under a finger when a copy falls due. */
export function Copies({ id, tag }: Campaign & { tag?: string }): ReactNode {
  const { view: safety, refresh } = useLive(useCallback(async (last) => unlessSame(await safetyOf(id), last), [id]));
  const [failure, setFailure] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const { stamp, unsaved = 0, last: copy, keptIn, fault } = safety ?? {};
  const problem = failure ?? fault;
  const hasPlay = unsaved > 0 || copy !== undefined;
  const attempt = useCallback(
    (work: Promise<void>) =>
      work
        .then(
          () => setFailure(undefined),
          (error: Error) => setFailure(error.message),
        )
        .then(refresh),
    [refresh],
  );

  // biome-ignore lint/correctness/useExhaustiveDependencies: a change is shown at once, without waiting to be asked for
  useEffect(() => void refresh(), [tag, refresh]);
  // All that a copy needs is kept in memory, in case the storage goes. The last copy may have gone too.
  useEffect(() => {
    if (!stamp || !hasPlay) return;
    startSqlite();
    storage
      .latest(id)
      .then(({ state }) => storage.whole(id, state))
      .catch(() => undefined);
  }, [id, stamp, hasPlay]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: play may have gone on while the last copy was written
  useEffect(() => {
    if (unsaved === 0 || !keptIn) return;
    const timer = setTimeout(() => attempt(updateFile(id)), PAUSE);
    return () => clearTimeout(timer);
  }, [id, unsaved, keptIn, attempt, copy?.at]);

  // The storage has gone, so this page holds the only copy.
  useLeaveGuard(safety?.isStored === false && safety.canSave && unsaved > 0);

  const isDue = unsaved > 0 && !keptIn;
  const [last, since] = safety ? standingSaid(safety) : [];
  const save = (): void => {
    setBusy(true);
    void attempt(saveCopy(id)).finally(() => setBusy(false));
  };
  const open = (file: File): void =>
    void attempt(
      service.createFromFile({ request: newStamp(), file }).then((made) => location.assign(addressOf(made))),
    );
  // Opening one leaves this screen, so it is offered only once nothing here is left to save.
  const isRescued = tag && safety?.isStored === false && (unsaved === 0 || !safety.canSave);
  return (
    <section className={`copies unprinted${isDue || problem ? " due" : ""}`} aria-label="Copies">
      {problem ? (
        <p role="alert">
          {problem} <Reload if={problem} />
        </p>
      ) : (
        <p>
          <span>{last}</span> <span>{since}</span>
        </p>
      )}
      <Button
        className={isDue ? "primary" : "quiet"}
        icon={Save}
        disabled={isBusy || safety?.canSave === false}
        onClick={save}
      >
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
