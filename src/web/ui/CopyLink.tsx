import { Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button, Problem } from "./Button.tsx";

export function CopyLink({ label, link }: { label: string; link: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ link: string; isCopied: boolean }>();
  const copy = (): void => {
    input.current?.select();
    // A page on a home network has no navigator.clipboard.
    setTried({ link, isCopied: document.execCommand("copy") });
  };
  const isCopied = tried?.link === link ? tried.isCopied : undefined;
  return (
    <>
      <div className="row">
        <input ref={input} readOnly aria-label={label} value={link} onFocus={({ target }) => target.select()} />
        <Button icon={Copy} onClick={copy}>
          {isCopied ? "Copied" : "Copy"}
        </Button>
      </div>
      <Problem>{isCopied === false && "The browser would not copy it. Select the link, and copy it yourself."}</Problem>
    </>
  );
}
