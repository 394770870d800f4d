/** Where a value stands in a scenario, such as `["actions", 2, "dice"]`. */
export type Path = readonly (string | number)[];

/** Bad input, or an action that the rules forbid. Nothing has changed. */
export class Refusal extends Error {
  override name = "Refusal";
  /** The number of the action at fault, from 1. */
  action: number | undefined;
  path: Path;

  constructor(message: string, path: Path = []) {
    super(message);
    this.path = path;
  }
}

export function refuse(message: string, ...path: Path): never {
  throw new Refusal(message, path);
}

/** Runs `work`, and places any refusal from it under `path`. */
export function within<T>(path: Path, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) error.path = [...path, ...error.path];
    throw error;
  }
}

/** The reason why `work` is refused, or nothing if it goes through. */
export function reasonAgainst(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
