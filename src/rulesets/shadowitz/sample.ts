export const sample = {
  title: "The run went bad",
  places: [
    { name: "Crash house", lifestyle: "low" },
    { name: "Street clinic", lifestyle: "high" },
  ],
  characters: [
    { name: "Razor", essence: 2.5, endurance: 2, wounds: [3, 8] },
    {
      name: "Glitch",
      essence: 5,
      endurance: 1,
      wounds: [2, 5],
      injuries: [{ name: "cracked ribs", level: "serious" }],
    },
    { name: "Wisp", sorcery: { pool: 8, method: 4, force: 5 } },
    { name: "Doc", essence: 4, wounds: [1], medicine: { pool: 7, method: 4 } },
  ],
  actions: [
    { do: "care", healer: "Doc", patient: "Razor" },
    { do: "care", healer: "Doc", patient: "Glitch" },
    { do: "treat", healer: "Doc", patient: "Glitch", injury: "cracked ribs", dice: [1, 2, 3, 4, 5, 6] },
  ],
};
