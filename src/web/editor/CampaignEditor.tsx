import { TriangleAlert } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { Rules } from "../../core/world.ts";
import { rulesText } from "../../files/rules.ts";
import { useControls } from "../game.ts";
import { Button } from "../ui/Button.tsx";
import { Prompt } from "../ui/Prompt.tsx";
import { ChangeDialog } from "./ChangeDialog.tsx";
import { asTyped, useWriting, type Writing } from "./drafts.ts";
import { Editor } from "./Editor.tsx";

/** Edits a running campaign's rules. Nothing changes until they are applied, which is one action. */
export function CampaignEditor({ id, rules }: { id: string; rules: Rules }): ReactNode {
  const { show } = useControls();
  const original = useMemo(() => asTyped(rulesText(rules)), [rules]);
  const writing = useWriting(`for-${encodeURIComponent(id)}`, original) as Writing;
  const isChanged = writing.text !== original;
  const discard = (): void =>
    show(
      <Prompt
        title="Throw away your changes?"
        verb="Throw away"
        onSubmit={async () => writing.write(original)}
        onClose={() => show()}
      >
        <p>The text goes back to the rules that the campaign plays by.</p>
      </Prompt>,
    );
  return (
    <>
      {writing.isBehind && (
        <p className="caution" role="status">
          <TriangleAlert /> The campaign's rules have changed since this draft was begun. To see them, discard it.
        </p>
      )}
      <Editor {...writing} show={show}>
        {(rules) => (
          <>
            {isChanged && <Button onClick={discard}>Discard</Button>}
            <Button
              className="primary"
              disabled={!rules || !isChanged}
              onClick={() => rules && show(<ChangeDialog rules={rules} />)}
            >
              Apply…
            </Button>
          </>
        )}
      </Editor>
    </>
  );
}
