import { Coins } from "lucide-react";
import type { ReactNode } from "react";
import { stockNotes } from "../../core/card.ts";
import { Menu } from "../forms/Menu.tsx";
import { useGame } from "../game.ts";
import { Button } from "../ui/Button.tsx";
import { Chips } from "./Chip.tsx";
import { stockOffers } from "./offers.ts";

export function Stock(): ReactNode {
  const game = useGame();
  const { ruleset, world, controls } = game;
  const notes = stockNotes(ruleset, world);
  if (!controls && notes.length === 0) return null;
  return (
    <section className="place">
      <div className="place-head">
        <Coins />
        <h2>Purse and stock</h2>
        {notes.length === 0 && <span className="muted">none kept</span>}
        {controls && (
          <Button
            className="small"
            label="Change the purse and stock"
            onClick={() => controls.show(<Menu title="Purse and stock" offers={stockOffers(game)} />)}
          >
            Change
          </Button>
        )}
      </div>
      <Chips notes={notes.map((text) => ({ text }))} />
    </section>
  );
}
