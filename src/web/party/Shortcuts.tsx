import { type ReactNode, useLayoutEffect } from "react";
import { DAY } from "../../core/clock.ts";
import { healsInMinutes, stepOf } from "../../odds/timeline.ts";
import { useControls, useGame } from "../game.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { letterOf } from "../ui/keys.ts";

// A shortcut presses the button that names it in `aria-keyshortcuts`, so it can do nothing that a tap cannot.

const LISTED: Record<string, [keys: string, what: string][]> = {
  "One character": [
    ["J K", "The next, the one before"],
    ["D", "Damage: type it, then Enter"],
    ["H", "Heal"],
    ["M", "More"],
    ["O", "Open or close the row"],
  ],
  Several: [
    ["X", "Choose this one"],
    ["A", "Choose everyone in this place"],
    ["D", "Damage"],
    ["C", "Care"],
    ["T", "Activity"],
    ["G", "Move"],
    ["Esc", "Choose nobody"],
  ],
  Time: [
    ["R", "A round"],
    ["S", "One step of this game's healing"],
    ["N", "The night: until dawn"],
    ["F", "Until fit, or ready"],
    ["W", "Any other wait"],
  ],
  "After a fight": [
    ["P", "Enter everyone's harm"],
    ["U", "Heal up"],
  ],
  "The page": [
    ["Ctrl Z", "Undo"],
    ["Ctrl Y", "Redo"],
    ["Ctrl P", "Print"],
    ["V", "Rows or cards"],
    ["?", "This list"],
  ],
};

function step(from: Element | null, by: number): void {
  const all = [...document.querySelectorAll<HTMLElement>("main article:not(details:not([open]) *)")];
  const at = all.indexOf(from as HTMLElement);
  all[at < 0 ? 0 : at + by]?.focus();
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  const isTyping = target.matches("input:not([type=checkbox]), select, textarea");
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping || document.querySelector("dialog")) return;
  const key = letterOf(event);
  const member = target.closest("article");
  if (key === "j" || key === "k") step(member, key === "j" ? 1 : -1);
  const named = `[aria-keyshortcuts="${CSS.escape(key)}" i]`;
  const button =
    document.querySelector<HTMLElement>(`.chosen ${named}`) ??
    member?.querySelector<HTMLElement>(named) ??
    target.closest(".place")?.querySelector<HTMLElement>(`.place-head ${named}`) ??
    document.querySelector<HTMLElement>(`${named}:not(article *)`);
  if (!button || event.repeat) return;
  // The letter must not be typed into the dialog that it opens.
  event.preventDefault();
  button.click();
}

export function useShortcuts(): void {
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

export function ShortcutList(): ReactNode {
  const controls = useControls();
  const { ruleset } = useGame();
  const isUnused: Record<string, boolean> = { U: !healsInMinutes(ruleset), S: stepOf(ruleset) === DAY };
  const groups = Object.entries(LISTED).map(
    ([group, all]) => [group, all.filter(([keys]) => !isUnused[keys])] as const,
  );
  return (
    <Dialog title="Keyboard shortcuts" onClose={() => controls.show()} wide>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, and the keyboard must be able to scroll it */}
      <div className="dialog-body menu" tabIndex={0}>
        {groups.map(([group, shortcuts]) => (
          <section key={group}>
            <h3>{group}</h3>
            <ul>
              {shortcuts.map(([keys, what]) => (
                <li key={keys}>
                  {keys.split(" ").map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                  {what}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
