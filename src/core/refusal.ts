/** Where a value stands in a scenario, such as `["actions", 2, "dice"]`. */
export type Path = readonly (string | number)[];

/**
 * What kind of refusal it is, for programs, which must not go by its words.
 * - `missing`: a field that is needed was not given.
 * - `invalid`: a value is malformed, out of range, or names nothing.
 * - `forbidden`: the rules, or the state of things, do not allow it.
 * - `limit`: a limit of timing or frequency stands in the way, and `override` lifts it.
 * - `roll-needed`: the table asked to roll its own dice, and one has not been given.
 */
export type RefusalCode = "missing" | "invalid" | "forbidden" | "limit" | "roll-needed";

/** Names a field for whoever reads: by its title on the page, and elsewhere as it is typed, which is by its key. */
export type Naming = (key: string, typed?: string) => string;

/**
 * A message that names a field leaves the naming to its reader:
 *
 *     refuse((field) => `${field("hp")} cannot be above ${field("maxHp")}.`, "hp");
 *     refuse((field) => `A sheet can say otherwise, with ${field("healer", "healer: true")}.`);
 *
 * With no key, `field("", hint)` is a hint on typing that the page leaves out.
 */
export type Message = string | ((field: Naming) => string);

/** Bad input, or an action that the rules forbid. Nothing has changed. */
export class Refusal extends Error {
  override name = "Refusal";
  code: RefusalCode;
  /** The number of the action at fault, from 1. */
  action: number | undefined;
  path: Path;
  /** Where it has been traced to a file: the line, from 1, if it has one, and the message without the file and line. */
  declare line?: number;
  declare plain?: string;
  readonly #wording: Message;

  constructor(message: Message, path: Path = [], code: RefusalCode = "forbidden") {
    super(typeof message === "string" ? message : message((key, typed = key) => typed));
    this.code = code;
    this.path = path;
    this.#wording = message;
  }

  /** The message, with its fields named in another way than by their keys. */
  wordedBy(naming: Naming): string {
    return typeof this.#wording === "string" ? this.message : this.#wording(naming);
  }
}

/** A rules file cannot be worked out. Unlike other refusals, the odds never take it for a step to pass over. */
export class Fault extends Refusal {}

export function refuse(message: Message, ...path: Path): never {
  throw new Refusal(message, path);
}

export function refuseAs(code: RefusalCode, message: Message, ...path: Path): never {
  throw new Refusal(message, path, code);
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
