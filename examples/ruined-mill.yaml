# yaml-language-server: $schema=../scenario.schema.json
# An ambush, a scramble to get the fighter up, and the first ten minutes of patching everyone together.
title: The ruined mill
ruleset: treat-wounds
seed: 4

purse: 85
stock: { lesser-healing-potion: 2 }

characters:
  - { name: Brannoc, class: fighter, level: 7, con: 3, maxHp: 99, feats: [robust-health] }
  - { name: Isaude, class: champion, level: 7, con: 2, maxHp: 92, focus: 1, focusHealing: lay-on-hands }
  - { name: Fennick, class: rogue, level: 7, con: 1, maxHp: 69 }
  - name: Oriel
    class: cleric
    level: 7
    con: 1
    maxHp: 71
    medicine: { rank: expert, modifier: 15 }
    feats: [assurance, battle-medicine, continual-recovery, ward-medic]
    spells: { heal-4: 2 }

actions:
  - { do: damage, patient: Brannoc, amount: 104 }
  - { do: damage, patient: Fennick, amount: 58 }
  - { do: battle-medicine, healer: Oriel, patient: Brannoc, dc: 20, check: 9, dice: [3, 5] }
  - { do: drink, patient: Fennick, item: lesser-healing-potion, dice: [2, 4] }

  # The fight is over. With Ward Medic, Oriel begins on two at once.
  - { do: treat-wounds, healer: Oriel, patient: Brannoc, dc: 20, check: 4 }
  - { do: treat-wounds, healer: Oriel, patient: Fennick, dc: 20, assurance: true, dice: [1, 6] }

  # From here on the healers choose for themselves, and Isaude refocuses between casts.
  - { do: care, healer: Oriel, who: [Brannoc, Fennick] }
  - { do: focus-care, healer: Isaude, patient: Brannoc }
  - { do: wait, minutes: 10 }
