title: A daily recovery roll
about: Each day of rest brings a roll against health for one hit point. First aid helps once, and a doctor every other day.
version: 1

character:
  hp: { type: pool, min: -maxHp, label: hit points }
  health: 10
  firstAid: 0
  medicine: 0

fit: hp = maxHp
down: hp <= 0
dead: hp <= -maxHp

settings:
  dailyGain: { default: 1, min: 0, help: The hit points that a good day's rest brings back. }
  doctorEvery: { default: 2 days, label: time between a doctor's rolls }

presets:
  Modern medicine: { about: A doctor rolls every day., settings: { doctorEvery: 1 day } }
  Leeches and prayers: { about: A doctor rolls once a week., settings: { doctorEvery: 7 days } }

place:
  comfort: { default: 0, min: -5, max: 5, help: Added to the daily roll's target. }

goods: { healing draught: 120 }

care: { healer: medicine, beds: 4 }
physician: { firstAid: 12, medicine: 12 }

rules:
  - name: A day's rest
    every: night
    when: rested
    roll: 3d6 <= health + place.comfort + tended # Being tended counts as 1.
    success: hp += dailyGain

  - name: The doctor's roll
    every: doctorEvery
    when: tended
    roll: 3d6
    results:
      - critical success if roll <= 4: hp += 2
      - fumble if roll >= 17: hp -= 1
      - success if roll <= healer.medicine: hp += 1
      - failure

actions:
  First aid:
    healer: firstAid
    limit: once a wound
    within: 30 minutes
    roll: 3d6 <= healer.firstAid
    success: hp += max(1, 1d6 - 2)

  Drink a draught:
    magic: true
    uses: healing draught
    do: hp += 1d6

sample:
  purse: 300
  stock: { healing draught: 1 }
  characters:
    - { name: Kestrel, maxHp: 11, hp: 3 }
    - { name: Bram, maxHp: 14, hp: 9, health: 12 }
    - { name: Odile, maxHp: 9, hp: 7, firstAid: 11 }
    - { name: Doctor Voss, maxHp: 10, firstAid: 12, medicine: 13 }
