import { type ReactNode, useId, useRef, useState } from "react";
import { useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";

/** A box for the text of a tool that gives no file. `onRead` says whether it could be read. */
export function Paste({ onRead }: { onRead(files: File[]): Promise<boolean> }): ReactNode {
  const { ruleset } = useGame();
  const [text, setText] = useState("");
  const pastes = useRef(0);
  const id = useId();
  const pasting = ruleset.imports?.formats?.find((format) => format.pasting)?.pasting;
  if (!pasting) return null;
  const page = pasting.pageFor(text.trim());

  const read = async (whole: string): Promise<void> => {
    setText(whole);
    if (!(await onRead([new File([whole], `Pasted text ${pastes.current + 1}`)]))) return;
    pastes.current++;
    setText("");
  };

  return (
    <div className="paste">
      <label htmlFor={id}>Or paste a character</label>
      <div className="row">
        <textarea
          id={id}
          rows={2}
          value={text}
          spellCheck={false}
          aria-describedby={`${id}-how`}
          onChange={({ target }) => setText(target.value)}
          onPaste={(event) => {
            // A whole character replaces the number that led to it.
            const pasted = event.clipboardData.getData("text");
            if (!pasted.includes("{")) return;
            event.preventDefault();
            void read(pasted);
          }}
        />
        <Button disabled={!text.trim()} onClick={() => read(text)}>
          Read
        </Button>
      </div>
      <p id={`${id}-how`} className="muted" aria-live="polite">
        {page ? (
          <>
            Now{" "}
            <a href={page} target="_blank" rel="noreferrer">
              open this character's page
            </a>
            , copy all of its text, and paste that here.
          </>
        ) : (
          pasting.how
        )}
      </p>
    </div>
  );
}
