import { Play } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { LIMITS } from "../../core/limits.ts";
import type { Rules } from "../../core/world.ts";
import { rulesText } from "../../files/rules.ts";
import { StartButtons } from "../screens/StartButtons.tsx";
import { useRequests } from "../screens/use-requests.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Masthead, Trouble } from "../ui/Masthead.tsx";
import { unpacked } from "../ui/packed.ts";
import { asTyped, newId, titleIn, useWriting } from "./drafts.ts";
import { Editor } from "./Editor.tsx";
import { Gallery } from "./Gallery.tsx";
import { GALLERY } from "./games.ts";

const Unopened = ({ why }: { why?: string | undefined }): ReactNode => (
  <>
    <Masthead title="Your own rules" home />
    <Trouble message={why} />
    <main className="narrow">{why && <a href="#rules">Go to the gallery</a>}</main>
  </>
);

function Drafting({ id, original }: { id: string; original?: string | undefined }): ReactNode {
  const writing = useWriting(id, original);
  const requests = useRequests();
  const { show } = requests;
  if (!writing) return <Unopened why="These rules are not on this device. To pass rules on, use Share." />;
  const title = titleIn(writing.text);
  const play = (rules: Rules): void =>
    show(
      <Dialog title={`Play ${title}`} onClose={() => show()}>
        <p className="dialog-body">The campaign takes its own copy of the rules, which you can still edit.</p>
        <div className="dialog-foot">
          <StartButtons title={title} ruleset={rules} requests={requests} />
        </div>
      </Dialog>,
    );
  return (
    <>
      <Masthead title={title} home>
        <a className="button quiet" href="#rules">
          Gallery
        </a>
      </Masthead>
      <Editor {...writing} show={show}>
        {(rules) => (
          <Button className="primary" icon={Play} disabled={!rules} onClick={() => rules && play(rules)}>
            Play
          </Button>
        )}
      </Editor>
      {requests.overlay}
    </>
  );
}

function Linked({ id, link }: { id: string; link: string }): ReactNode {
  const [{ text, why }, setOpened] = useState<{ text?: string; why?: string }>({});
  useEffect(() => {
    unpacked(link, LIMITS.rulesBytes).then(
      (text) => setOpened({ text: asTyped(text) }),
      (error) =>
        setOpened({
          why:
            error instanceof RangeError
              ? "This link holds more than a rules file may."
              : "This link is cut short, or has been changed. Ask for it again, or for the file.",
        }),
    );
  }, [link]);
  return text === undefined ? <Unopened why={why} /> : <Drafting id={id} original={text} />;
}

/**
 * `#rules` is the gallery, and `#rules/draft/ID` a draft. `#rules/gallery/NAME` and `#rules/link/PACKED` are each given
 * a new draft's id on arrival, so that they never take the place of another.
 */
export function OwnRules({ address }: { address: string }): ReactNode {
  const [, kind, what = "", id = kind === "draft" ? what : undefined] = address.replace(/\/+$/, "").split("/");
  const isArriving = kind !== undefined && id === undefined;
  useEffect(() => void (isArriving && location.replace(`#rules/${kind}/${what}/${newId()}`)), [isArriving, kind, what]);
  if (!kind) return <Gallery />;
  if (id === undefined) return <Unopened />;
  if (kind === "link") return <Linked id={id} link={what} />;
  const game = kind === "gallery" ? GALLERY.find(({ name }) => name === what) : undefined;
  return <Drafting id={id} original={game && asTyped(rulesText(game.rules))} />;
}
