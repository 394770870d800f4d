import type { ComponentProps, ReactNode } from "react";
import { useGame } from "../game.ts";
import { Lazy } from "../screens/Lazy.tsx";
import { Button } from "../ui/Button.tsx";

type Props = ComponentProps<typeof Button> & { opens: ComponentProps<typeof Lazy>["children"] };

/** A button for a dialog that is fetched behind the first screen. Players get only what it says. */
export function Opener({ opens, ...button }: Props): ReactNode {
  const { controls } = useGame();
  const { icon: Icon, className, children } = button;
  if (controls) return <Button {...button} onClick={() => controls.show(<Lazy>{opens}</Lazy>)} />;
  return (
    <p className={className}>
      {Icon && <Icon />}
      {children}
    </p>
  );
}
