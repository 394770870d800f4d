import { Bone, EyeOff, Footprints, type LucideIcon, Sparkles, Stethoscope, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Note } from "../../core/display.ts";
import { capital } from "../../core/words.ts";
import { useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";

const ICONS = { injury: Bone, magic: Sparkles, care: Stethoscope, activity: Footprints, danger: TriangleAlert };

export const iconOf = ({ kind, isSecret }: Note): LucideIcon | undefined => (isSecret ? EyeOff : kind && ICONS[kind]);

function Chip(note: Note): ReactNode {
  const { text, kind, end } = note;
  const { controls } = useGame();
  const Icon = iconOf(note);
  return (
    <span className={kind === "danger" ? "chip urgent" : "chip"}>
      {Icon && <Icon />}
      {capital(text)}
      {end && controls && (
        <Button className="quiet" icon={X} label={`End: ${capital(text)}`} onClick={() => controls.act(end)} />
      )}
    </span>
  );
}

export function Chips({ notes }: { notes: readonly Note[] }): ReactNode {
  return (
    <div className="chips">
      {notes.map((note, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two notes can read alike, and a chip keeps no state
        <Chip key={at} {...note} />
      ))}
    </div>
  );
}
