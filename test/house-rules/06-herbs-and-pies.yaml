ruleset:
  title: Herbs, pies and first aid
  character:
    hp: pool
    con: 10
    firstAid: 0
    spells: pool 0
    dosed: false
    drunk: false
    brokenBone: false
  place: { food: true, shelter: true }
  fit: hp = maxHp and not brokenBone
  down: drunk
  goods: { woundwort: 10, comfrey: 10, pint: 0.1, pie: 1, strong beer: 1, potion: 100 }
  rules:
    - name: Survival
      when: hp = 0
      roll: 1d20 <= con
      success: hp = 1
      failure:
        do: con -= 1
        roll: 1d20 <= con
        success: hp = 1
        failure:
          - roll: 1d6
          - results:
              - Constitution pays if roll = 5: con -= 1
              - another ability pays: say lower Strength, Intelligence, Wisdom, Dexterity or Charisma by 1, by the die
          - roll: 1d20 <= con
            success: hp = 1
            failure: die
    - { name: A day's rest, every: night, when: rested and place.food and place.shelter, do: hp += 1d3 + dosed }
    - { name: The dose wears off, every: night, when: dosed, do: dosed = false }
    - { name: Sleeping it off, after: 8 hours, when: drunk, always: true, do: hp += 1d4; drunk = false }
    - { name: The bone knits, after: 4 weeks, when: brokenBone and resting, pauses: true, do: brokenBone = false }
  actions:
    Take woundwort: { uses: woundwort, when: not dosed, do: dosed = true }
    First aid:
      { healer: firstAid, within: 1 hour, limit: once a wound, roll: 1d20 <= healer.firstAid, success: hp += 1d4 }
    Drink a pint: { uses: pint, within: 10m, limit: once a wound, do: hp += 1 }
    Take comfrey: { uses: comfrey, within: 10m, limit: once a day, do: hp += 1d4 }
    Eat a pie: { uses: pie, when: resting, limit: once a day, do: hp += 1d4 }
    Drink strong beer: { uses: strong beer, when: not drunk, do: drunk = true }
    Drink a potion: { uses: potion, magic: true, do: hp += 1d6 + 1; brokenBone = false }
    Cure light wounds: { healer: anyone, uses: healer.spells, magic: true, do: hp += 1d6 + 1; brokenBone = false }
options: { woundDayHeals: true }
characters:
  - { name: Fenna, maxHp: 20, hp: 2 }
  - { name: Friend, maxHp: 8, firstAid: 12 }
