import { Pencil, Trash2, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { StartButtons } from "../screens/StartButtons.tsx";
import { useRequests } from "../screens/use-requests.tsx";
import { Button, FilePicker } from "../ui/Button.tsx";
import { Masthead } from "../ui/Masthead.tsx";
import { Prompt } from "../ui/Prompt.tsx";
import { realTimeSaid } from "../ui/real-time.ts";
import { keep, openRules, titleIn, useDrafts } from "./drafts.ts";
import { GALLERY } from "./games.ts";

/** The drafts on this device, and the games to play or start from. */
export function Gallery(): ReactNode {
  const requests = useRequests();
  const { show, attempt } = requests;
  const drafts = useDrafts().map((draft) => ({ ...draft, title: titleIn(draft.text) }));
  const erase = (id: string, title: string): void =>
    show(
      <Prompt
        title="Delete this draft?"
        verb="Delete"
        onSubmit={async () => keep(id, undefined)}
        onClose={() => show()}
      >
        <p>
          <b>{title}</b> cannot be brought back. A campaign that plays by it has its own copy.
        </p>
      </Prompt>,
    );
  return (
    <>
      <Masthead title="Your own rules" home />
      <main className="narrow stack home">
        {drafts.length > 0 && (
          <section className="stack">
            <h2>Your drafts</h2>
            <ul className="campaigns drafts">
              {drafts.map(({ id, title, at }) => (
                <li key={id} className="panel">
                  <a href={`#rules/draft/${id}`}>
                    <b>{title}</b>
                    <small>Last changed {realTimeSaid(at)}</small>
                  </a>
                  <Button className="quiet" icon={Trash2} label={`Delete ${title}`} onClick={() => erase(id, title)} />
                </li>
              ))}
            </ul>
          </section>
        )}
        <section className="stack">
          <h2 className="lede">Ways of healing</h2>
          <p className="muted">Each is one short file. Play it as it is, or edit it into your table's rules.</p>
          <div className="row">
            <FilePicker icon={Upload} accept=".yaml,.yml,.json" onPick={([file]) => file && attempt(openRules(file))}>
              Open a rules file
            </FilePicker>
          </div>
          <div className="rulesets">
            {GALLERY.map(({ name, title, about, rules }) => (
              <section key={name} className="panel" aria-label={title}>
                <div className="game-head">
                  <h3>{title}</h3>
                  <a className="button quiet" href={`#rules/gallery/${name}`} aria-label={`Edit ${title}`}>
                    <Pencil /> Edit
                  </a>
                </div>
                <p className="muted">{about}</p>
                <div className="row">
                  <StartButtons title={title} ruleset={rules} requests={requests} />
                </div>
              </section>
            ))}
          </div>
        </section>
      </main>
      {requests.overlay}
    </>
  );
}
