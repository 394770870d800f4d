# yaml-language-server: $schema=../scenario.schema.json
# Gritty realism: a troll on the road, a night's camp, and a week in town before the duke's hunt.
title: A week in town
ruleset: 5e
preset: Gritty realism
seed: 3

purse: 120
stock: { healing-potion: 1 }

places:
  - { name: The road }
  - { name: The Crooked Lantern, prices: { lodging: 0.5, healing-potion: 50 } }

characters:
  - { name: Brakka, class: fighter, level: 5, con: 3, maxHp: 49 }
  - { name: Ilsabet, class: cleric, level: 5, con: 2, wis: 4, discipleOfLife: true, maxHp: 38 }
  - { name: Nim, class: rogue, level: 5, con: 1, maxHp: 33 }
  - { name: Fen, class: druid, level: 5, con: 1, wis: 3, maxHp: 35 }

actions:
  - { do: damage, patient: Brakka, amount: 41 }
  - { do: damage, patient: Nim, amount: 36 }
  - { do: healing-word, healer: Ilsabet, patient: Nim, slot: 1, dice: [2, 3] }
  - { do: lingering-injury, patient: Nim, called: cracked ribs, needs: 10, effect: no dashing }
  - { do: second-wind, patient: Brakka, dice: [6] }

  # Eight hours in camp. Brakka's player rolls the first two dice, and the rest are rolled for the table.
  - { do: short-rest, rolls: [[7], [2]] }

  - { do: move, who: [Brakka, Ilsabet, Nim, Fen], place: The Crooked Lantern }
  - { do: long-rest }
  - { do: deadline, name: The hunt, in: 6d }
