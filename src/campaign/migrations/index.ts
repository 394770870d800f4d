import type { World } from "../../core/world.ts";
import { withDefaults } from "../stored-world.ts";
import type { Migration } from "./migration.ts";
import { TO_2 } from "./to-2.ts";
import { TO_3 } from "./to-3.ts";
import { TO_4 } from "./to-4.ts";

/** The first leads from format 1 to 2, the next from 2 to 3, and so on. */
const STEPS: readonly (readonly Migration[])[] = [TO_2, TO_3, TO_4];

/** Add a step, and a fixture, for any change to what is stored, unless it is a new field or setting with a default. */
export const FORMAT_VERSION = STEPS.length + 1;

const defaults: Migration = { world: (old) => withDefaults(old as World) };

/** All that lies between a format and what this release plays. */
export const migrationsFrom = (version: number): Migration[] => [...STEPS.slice(version - 1).flat(), defaults];
