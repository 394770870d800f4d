import { isTouch } from "./media.ts";

// One tap is one action. Whatever a tap brings under the finger, such as a dialog's button or the next row of a
// list, must not take the second half of a double tap. So for a moment, a disc that takes no taps covers that spot.

const LASTS = 500;
const RADIUS = { touch: 20, mouse: 10 };

const CONTROLS = "button, a, summary, label, [type=checkbox]";
/** A double tap on text selects a word, and a button marked `data-repeats`, such as Undo, is meant to be drummed on. */
const EXEMPT = "input:not([type=checkbox]), select, [data-repeats]";

export function guardAgainstDoubleTaps(): void {
  const disc = new CSSStyleSheet();
  document.adoptedStyleSheets.push(disc);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const holdDisc = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => disc.replaceSync(""), LASTS);
  };

  const onClick = ({ target, detail, clientX, clientY }: MouseEvent): void => {
    const element = target as Element;
    const isByKeyboard = detail === 0;
    if (isByKeyboard || !element.closest(CONTROLS) || element.closest(EXEMPT)) return;
    const radius = isTouch() ? RADIUS.touch : RADIUS.mouse;
    // A modal dialog is above all else, so it has a disc of its own.
    disc.replaceSync(`body::after, dialog::after {
      content: ""; position: fixed; z-index: 9; border-radius: 50%; cursor: pointer; touch-action: manipulation;
      left: ${clientX - radius}px; top: ${clientY - radius}px; padding: ${radius}px;
    }`);
    holdDisc();
  };
  const onPress = (event: MouseEvent): void => {
    if (disc.cssRules.length === 0 || !(event.target as Element).matches("body, dialog")) return;
    // The focus stays where the first tap put it, and a third tap is caught too.
    event.preventDefault();
    holdDisc();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && event.repeat && !(event.target as Element).closest("[data-repeats]"))
      event.preventDefault();
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("mousedown", onPress, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
