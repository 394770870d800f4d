# yaml-language-server: $schema=../scenario.schema.json
# A run goes wrong, and the crew lies low in a crash house.
title: Lying low
ruleset: shadowitz
seed: 7

places:
  - { name: Crash house, lifestyle: low }

characters:
  - { name: Razor, essence: 2.5, endurance: 2, wounds: [3, 8] }
  - { name: Glitch, essence: 5, endurance: 1 }
  - { name: Wisp, sorcery: { pool: 6, method: 4, force: 5 } }
  - { name: Doc, medicine: { pool: 7, method: 4 } }

actions:
  # Covering the retreat, Glitch is hit twice and cracks some ribs.
  - { do: damage, patient: Glitch, amount: 4 }
  - { do: damage, patient: Glitch, amount: 4 }
  - { do: injure, patient: Glitch, injury: cracked ribs, level: serious }

  # Wisp rolls real dice. Razor's chrome turns most of the magic away.
  - { do: heal, healer: Wisp, patient: Razor, box: 3, dice: [1, 2, 2, 4, 5, 6] }
  - { do: heal, healer: Wisp, patient: Glitch, box: 5, dice: [1, 3, 4, 5, 6] }

  # Doc's dice are left to the seed, all but the first night's.
  - { do: treat, healer: Doc, patient: Glitch, injury: cracked ribs }
  - { do: care, healer: Doc, patient: Razor }
  - { do: wait, days: 1, rolls: [[1, 3, 4, 5, 5, 6, 6]] }
  - { do: wait, days: 2 }
