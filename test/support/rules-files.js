// Parties of four under each rules file, for the tests and the benchmark of the advice.
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";

const filesIn = (folder) =>
  readdirSync(folder)
    .filter((file) => /^[^.]+\.yaml$/.test(file))
    .map((file) => [file.replace(".yaml", ""), parse(readFileSync(`${folder}/${file}`, "utf8"))]);

/** Each game's own sample. */
/** The fifth edition has no doctor, and its advice keeps what a routine would spend, so it has tests of its own. */
export const galleryParties = filesIn("rules")
  .filter(([name]) => name !== "5e")
  .map(([name, ruleset]) => {
    const sample = Array.isArray(ruleset.sample) ? { characters: ruleset.sample } : ruleset.sample;
    return { name, scenario: { ruleset, seed: 1, ...sample } };
  });

export const houseQuestions = filesIn("test/house-rules").map(([name, scenario]) => ({ name, scenario }));

/** Each question's patient three times over, and their healer, with no orders given. */
export const houseParties = houseQuestions.map(({ name, scenario }) => {
  const [patient, ...others] = scenario.characters;
  const patients = ["Ash", "Bryn", "Cole"].map((name) => ({ ...patient, name }));
  return { name, scenario: { ...scenario, seed: 1, characters: [...patients, ...others], actions: [] } };
});
