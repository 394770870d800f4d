/**
 * Far above real use. They exist so that a slip of the keyboard is refused at once instead of running for hours.
 * Each can be met within a heap of 512 MB, which `npm run bench limits` shows.
 */
export const LIMITS = {
  characters: 2_000,
  places: 1_000,
  roads: 1_000,
  roadDays: 3_650,
  actions: 200_000,
  pool: 200,
  nameLength: 100,
  waitDays: 200 * 365,
  /** Days waited in one scenario, times the characters who wait them. */
  characterDays: 2_000_000,
  /** Actions times characters in a scenario that starts a campaign, where each action is compared with the last. */
  characterActions: 10_000_000,
  /** A campaign keeps every roll. */
  entryRolls: 200_000,
  entryDice: 2_000_000,
  journalLines: 300_000,
  /** Of a rules file, with each use of a YAML alias counted in full. */
  rulesBytes: 100_000,
  /** Entries in one part of a rules file, such as its fields or its rules. */
  rulesParts: 100,
  /** Steps inside steps. */
  stepsDepth: 12,
  formulaLength: 500,
  /** The parts of all its formulas, with each use of a named one counted in full. */
  rulesTerms: 20_000,
  /** Of one entry in play, in a `Meter`'s units. */
  rulesWork: 5_000_000,
  listItems: 50,
  sides: 1_000,
  rulesDepth: 24,
  scenarioBytes: 16 * 2 ** 20,
  /** Values in a scenario file, with each use of a YAML alias counted in full. */
  scenarioValues: 1_200_000,
  /** Of a file to import, packed or unpacked. Saves with portraits pass 4 MiB. */
  importBytes: 50 * 2 ** 20,
  exportBytes: 400 * 2 ** 20,
  forecastDays: 3_650,
  /** The longest step of a forecast, or of a game. */
  stepDays: 366,
  /** Actions in a forecast's or a plan's `then`. */
  stepsToCome: 1_000,
  sequenceSteps: 10_000,
  planDays: 365,
  comparedCases: 24,
} as const;
