import { type ReactNode, useState } from "react";
import type { Campaign } from "../../app/service.ts";
import { host } from "../client.ts";
import { untilAnswered } from "../outbox.ts";
import { Notice, NoticeContext } from "../ui/Notice.tsx";
import { addressOf } from "./address.ts";
import { NewsFlash } from "./NewsFlash.tsx";

export interface Requests {
  isBusy: boolean;
  /** Shows the reason if it fails. */
  attempt(work: Promise<unknown>): void;
  /** Comes before a campaign of one's own is started, since the host may have something to say first. */
  begin(go: () => void): void;
  /** Makes a campaign, once, and opens it. */
  start(send: (request: string) => Promise<Campaign>): Promise<void>;
  show(dialog?: ReactNode): void;
  /** The dialog and any problem, which float over the page wherever it is scrolled to. */
  overlay: ReactNode;
}

/** For the screens that are outside any one campaign's play. */
export function useRequests(): Requests {
  const [pending, setPending] = useState(0);
  const [problem, setProblem] = useState<string>();
  const [delay, setDelay] = useState<string>();
  const [dialog, show] = useState<ReactNode>();
  return {
    isBusy: pending > 0,
    attempt(work) {
      setPending((count) => count + 1);
      setProblem(undefined);
      work.catch((error: Error) => setProblem(error.message)).finally(() => setPending((count) => count - 1));
    },
    begin(go) {
      const onStart = (): void => {
        show(undefined);
        go();
      };
      if (host.BeforeStarting) show(<host.BeforeStarting onStart={onStart} onClose={() => show(undefined)} />);
      else go();
    },
    start: (send) =>
      untilAnswered(send, (reason) => setDelay(`${reason} The campaign will open as soon as possible.`))
        .then((made) => location.assign(addressOf(made)))
        .finally(() => setDelay(undefined)),
    show,
    overlay: (
      <NoticeContext value={delay}>
        <NewsFlash news={{ problem }} onClose={() => setProblem(undefined)} />
        {dialog ?? <Notice />}
      </NoticeContext>
    ),
  };
}
