import { type ReactNode, useEffect, useState } from "react";
import { isOneFile, worksOffline } from "./offline/index.ts";

export function Whereabouts(): ReactNode {
  const [isOffline, setOffline] = useState(false);
  useEffect(() => void worksOffline.then(setOffline), []);
  return (
    <p className="muted">
      Campaigns are kept in this browser, and nothing is sent anywhere. A browser can clear what it keeps, so save a
      copy after each evening's play. {isOffline && "Convalesce now works here offline. "}
      {!isOneFile && (
        <a href="convalesce.html" download>
          Download the app as one file
        </a>
      )}
    </p>
  );
}
