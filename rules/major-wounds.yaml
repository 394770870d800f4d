title: Major wounds
about: Scratches heal by the day. One heavy blow leaves a major wound, which heals only on a weekly roll.
version: 1

character:
  hp: { type: pool, label: hit points }
  con: { default: 50, label: constitution }
  firstAid: 0
  medicine: 0
  major: { default: false, label: badly wounded }
  dying: false
  scars: list

fit: hp = maxHp
down: hp = 0

damage:
  - if amount >= maxHp: die
  - hp -= amount
  - if amount >= maxHp / 2: major = true
  - dying = major and hp = 0

place: { comfortable: false }

care: { healer: medicine, beds: 3 }
physician: { firstAid: 60, medicine: 60 }

rules:
  - name: Hanging on
    every: 1 hour
    when: dying
    roll: 1d100 <= con
    failure: die

  - name: A day's healing
    every: night
    when: not major
    do: hp += 1

  - name: The weekly roll
    every: 1 week
    when: major and not dying
    always: false # Nobody rolls once they are fit.
    roll: 1d100
    results:
      - a setback if roll = 100: add scars("lasting scar")
      - great progress if roll <= con / 5: hp += 2d3; major = false
      - progress if roll <= con + if(tended, 20, 0) + if(place.comfortable, 10, 0): hp += 1d3
      - no change

  - name: Out of danger
    when: major and hp >= maxHp / 2
    do: major = false

actions:
  Stabilise:
    healer: firstAid
    when: dying
    limit: once every 10 minutes
    roll: 1d100 <= healer.firstAid
    success: dying = false; hp = 1

  First aid:
    healer: firstAid
    when: not dying
    limit: once a wound
    within: 1 hour
    roll: 1d100 <= healer.firstAid
    success: hp += 1

  Medicine:
    healer: medicine
    when: not dying
    limit: once a wound
    within: 1 day
    roll: 1d100 <= healer.medicine
    success: hp += 1d3

sample:
  - { name: Marlow, maxHp: 12, hp: 2, major: true }
  - { name: Edith, maxHp: 10, hp: 6, con: 60, firstAid: 40 }
  - { name: Silas, maxHp: 13, hp: 11, con: 65 }
  - { name: Doctor Amory, maxHp: 10, firstAid: 60, medicine: 55 }
