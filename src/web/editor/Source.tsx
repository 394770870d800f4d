import { type KeyboardEvent, memo, type ReactNode, type Ref, useRef } from "react";
import { LIMITS } from "../../core/limits.ts";
import { type Edit, newLine, shifted } from "./indenting.ts";

/** Past this, drawing each line would slow the typing. */
const MOST_LINES = 3000;

/** Unlike setting the value, it leaves the browser's undo working. */
function make(area: HTMLTextAreaElement, { from, to, put }: Edit): void {
  if (area.value.slice(from, to) === put) return;
  area.setSelectionRange(from, to);
  document.execCommand(put ? "insertText" : "delete", false, put);
}

export function goToLine(area: HTMLTextAreaElement, line: number): void {
  const end = area.value.split("\n", line).join("\n").length;
  area.setSelectionRange(end, end);
  area.focus({ preventScroll: true });
  area.parentElement?.querySelector(".faulty")?.scrollIntoView({ block: "center" });
}

const Line = memo(({ text, isFaulty }: { text: string; isFaulty: boolean }): ReactNode => {
  const [, lead, key] = /^( *(?:- )?)([\w-][\w '-]{0,60}:(?= |$))?/.exec(text) as unknown as [string, string, string?];
  const rest = text.slice(lead.length + (key?.length ?? 0));
  const comment = /(^| )#[^"]*$/.exec(rest.slice(0, 500))?.index ?? rest.length;
  return (
    <div className={isFaulty ? "faulty" : undefined}>
      {lead}
      <b>{key}</b>
      {rest.slice(0, comment)}
      <i>{rest.slice(comment)}</i>
    </div>
  );
});

interface Props {
  ref: Ref<HTMLTextAreaElement>;
  text: string;
  faultyLine: number | undefined;
  onChange(text: string): void;
}

/** A plain text box. Under it lies a copy that wraps in the same way, and has the numbers and the colours. */
export function Source({ ref, text, faultyLine, onChange }: Props): ReactNode {
  // Tab indents only once someone is at work here, and Escape ends that, so that the keyboard is never trapped.
  const isAtWork = useRef(false);
  const setAtWork = (is: boolean): void => {
    isAtWork.current = is;
  };
  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const { key, shiftKey, currentTarget: area } = event;
    const { value, selectionStart: start, selectionEnd: end } = area;
    if (key !== "Tab" && key !== "Shift") setAtWork(key !== "Escape");
    if (event.nativeEvent.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Enter") make(area, newLine(value, start, end));
    else if (key === "Tab" && isAtWork.current) {
      const edit = shifted(value, start, end, shiftKey);
      make(area, edit);
      const grown = edit.put.length - (edit.to - edit.from);
      const caret = Math.max(edit.from, start + grown);
      area.setSelectionRange(start === end ? caret : edit.from, start === end ? caret : edit.to + grown);
    } else return;
    event.preventDefault();
  };
  const lines = text.split("\n", MOST_LINES + 1);
  const isPlain = lines.length > MOST_LINES || text.length > LIMITS.rulesBytes;
  const faulty = Math.min(faultyLine ?? 0, lines.length);
  return (
    <div className={isPlain ? "rules-text uncoloured" : "rules-text"}>
      <div>
        <div className="coloured" aria-hidden>
          {/* biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its number */}
          {!isPlain && lines.map((line, at) => <Line key={at} text={line} isFaulty={at + 1 === faulty} />)}
        </div>
        <textarea
          ref={ref}
          aria-label="The rules"
          aria-description="Tab indents. To leave, press Escape and then Tab."
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
          // On an iPhone this also keeps quotation marks and dashes plain.
          spellCheck={false}
          value={text}
          onChange={({ target }) => onChange(target.value)}
          onKeyDown={onKeyDown}
          onPointerDown={() => setAtWork(true)}
          onBlur={() => setAtWork(false)}
        />
      </div>
    </div>
  );
}
