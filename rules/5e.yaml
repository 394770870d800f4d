title: Fifth edition
about: Hit dice, short and long rests, spell slots and exhaustion.
version: 1

character:
  hp: { type: pool, label: hit points }
  level: { default: 1, min: 1, max: 20 }
  con: { default: 0, label: Constitution modifier }
  hitDie: 8
  exhaustion: track 6

fit: hp = maxHp and exhaustion = 0
down: hp = 0
dead: exhaustion >= 6

rules:
  - name: Long rest
    every: night
    when: rested
    do: hp = maxHp; exhaustion -= 1

sample:
  - { name: Brakka, level: 5, con: 3, hitDie: 10, maxHp: 49, hp: 14 }
  - { name: Ilsabet, level: 5, con: 2, maxHp: 38, hp: 27 }
