title: Plain hit points
about: The shortest game, to build your own on. Rest brings back a die of hit points, and a healer can bandage once.
version: 1

character:
  hp: { type: pool, label: hit points }
  trained: { default: false, label: trained healer }

fit: hp = maxHp
down: hp = 0

settings:
  nightly: { default: 1d3, help: What a day of rest brings back. }

rules:
  - name: A day's rest
    every: night
    when: rested
    do: hp += nightly

actions:
  Bandage:
    healer: trained
    limit: once a wound
    do: hp += 1d4

sample:
  - { name: Tamsin, maxHp: 17, hp: 5 }
  - { name: Corwin, maxHp: 12, hp: 8 }
  - { name: Nell, maxHp: 8, hp: 6 }
  - { name: Brother Aldous, maxHp: 10, trained: true }
