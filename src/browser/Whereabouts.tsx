import { type MouseEvent, type ReactNode, useEffect, useState } from "react";
import { saveAs } from "../web/client.ts";
import { Problem } from "../web/ui/Button.tsx";
import { isOneFile, worksOffline } from "./offline/index.ts";

const ONE_FILE = "convalesce.html";

/** A plain link would fail without a word on the page. */
async function download(): Promise<void> {
  const response = await fetch(ONE_FILE);
  if (!response.ok) throw new Error(response.statusText);
  saveAs(ONE_FILE, await response.blob());
}

export function Whereabouts(): ReactNode {
  const [isOffline, setOffline] = useState(false);
  useEffect(() => void worksOffline.then(setOffline), []);
  const [problem, setProblem] = useState<string>();
  const onClick = (event: MouseEvent): void => {
    event.preventDefault();
    setProblem(undefined);
    download().catch(() => setProblem("The one file could not be fetched from the site. Go online, and try again."));
  };
  return (
    <>
      <p className="muted">
        Campaigns are kept in this browser, and nothing is sent anywhere. A browser can clear what it keeps, so save a
        copy after each evening's play. {isOffline && "Convalesce now works here offline. "}
        {!isOneFile && (
          <a href={ONE_FILE} download onClick={onClick}>
            Download the app as one file
          </a>
        )}
      </p>
      <Problem>{problem}</Problem>
    </>
  );
}
