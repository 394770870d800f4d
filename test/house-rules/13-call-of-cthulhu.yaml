ruleset:
  title: Major wounds
  period: 1 week
  character:
    hp: pool
    con: 50
    firstAid: 30
    medicine: 0
    major: { default: false, label: major wound }
    dying: [no, each round, each hour]
    bonus: { default: 0, show: false }
    injuries: list
  place: { conditions: [plain, comfortable, poor] }
  fit: hp = maxHp
  down: hp = 0
  formulas:
    fumbles(die, skill): die >= if(skill < 50, 96, 100)
    extra: bonus + if(place.conditions = comfortable and resting, 1, place.conditions = poor, -1, 0)
    tens: if(extra >= 0, lowest(dice(1 + extra, 10)), highest(dice(1 - extra, 10)))
  damage:
    - if amount >= maxHp: die
    - hp -= amount; major = major or amount >= maxHp / 2
    - if major and hp = 0: dying = "each round"
  care: { healer: medicine }
  rules:
    - {
        name: Dying,
        every: "if(dying = 'each round', 1 round, 1 hour)",
        when: dying <> no,
        roll: 1d100 <= con,
        failure: die,
      }
    - { name: A day's healing, every: night, when: not major, do: hp += 1 }
    - name: The carer's roll
      every: 1 week
      when: major and tended
      roll: 1d100
      results:
        - fumble if fumbles(roll, healer.medicine): bonus = -1
        - success if roll <= healer.medicine: bonus = 1
        - failure
    - name: The weekly roll
      every: 1 week
      when: major
      always: false
      roll: 10 * (tens - 1) + 1d10
      results:
        - extreme success if roll <= con / 5: hp += 2d3; major = false
        - success if roll <= con: hp += 1d3
        - fumble if fumbles(roll, con): add injuries("lasting injury")
        - failure
    - { name: A new week, every: night, when: bonus <> 0, do: bonus = 0 }
    - { name: Out of danger, when: major and hp >= maxHp / 2, do: major = false }
  actions:
    First aid:
      healer: firstAid
      within: 1 hour
      limit: once a wound
      roll: 1d100 <= healer.firstAid
      success:
        if dying = no: hp += 1
        else: dying = "each hour"
    Medicine:
      healer: medicine
      when: dying <> "each round"
      limit: once a wound
      roll: 1d100 <= healer.medicine / if(sinceHurt > 1 day, 2, 1)
      success: hp += 1d3; dying = no
places:
  - { name: Sanatorium, conditions: comfortable }
characters:
  - { name: Marlow, maxHp: 12, hp: 2, major: true }
  - { name: Doctor, maxHp: 10, firstAid: 60, medicine: 50 }
actions:
  - { do: care, healer: Doctor, patient: Marlow }
