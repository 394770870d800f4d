export const sample = {
  title: "After the ambush",
  purse: 85,
  stock: { "lesser-healing-potion": 2 },
  places: [{ name: "The ruined mill" }],
  characters: [
    { name: "Brannoc", class: "fighter", level: 5, con: 3, maxHp: 73, hp: 12, wounded: 1 },
    { name: "Isaude", class: "champion", level: 5, con: 2, maxHp: 68, hp: 37, focus: 1, focusHealing: "lay-on-hands" },
    { name: "Fennick", class: "rogue", level: 5, con: 1, maxHp: 51, hp: 26 },
    {
      name: "Oriel",
      class: "cleric",
      level: 5,
      con: 1,
      maxHp: 53,
      medicine: { rank: "expert", modifier: 13 },
      feats: ["assurance", "battle-medicine", "continual-recovery"],
      spells: { "heal-3": 2 },
    },
  ],
};
