import { type ReactNode, useEffect, useState } from "react";
import type { PlayersService, PlayersView } from "../../app/service.ts";
import type { Line } from "../../core/journal.ts";
import type { Character } from "../../core/world.ts";
import { whileWanted } from "../live.ts";
import { Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Lines } from "./Lines.tsx";

interface Props {
  character: Character;
  view: PlayersView;
  service: PlayersService;
  onClose(): void;
}

/** All that the players may know of what has happened to one character. */
export function Story({ character: { id, name }, view, service, onClose }: Props): ReactNode {
  const [lines, setLines] = useState<Line[]>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    const story =
      service.story?.({ character: id }) ?? Promise.resolve(view.lines.filter(({ ids }) => ids.includes(id)));
    setProblem(undefined);
    return whileWanted(story, setLines, setProblem);
  }, [service, id, view]);
  return (
    <Dialog title={service.story ? `The story of ${name}` : `${name}, lately`} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it */}
      <div className="dialog-body journal" tabIndex={0}>
        <Problem>{problem}</Problem>
        {lines && <Lines lines={lines} isPartial={!service.story} />}
      </div>
    </Dialog>
  );
}
