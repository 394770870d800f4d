ruleset:
  title: A daily roll against health
  character:
    hp: { type: pool, min: -10 * maxHp }
    ht: { default: 10, label: HT }
    firstAid: 0
    physicianSkill: 0
    bandaged: false
  settings:
    techLevel: { default: 5, min: 0, max: 12 }
  place: { fed: true, conditions: 0 }
  fit: hp = maxHp
  formulas:
    scale: max(1, floor(maxHp / 10))
    aid: choose(floor(techLevel / 2) + 1, -4, -3, -2, -1, techLevel - 8, 1)
  damage: hp -= amount; bandaged = false
  care:
    healer: physicianSkill
    beds: choose(techLevel, 10, 10, 10, 10, 15, 20, 25, 50, 50, 50, 100, 200)
  rules:
    - name: A day's rest
      every: night
      when: rested and place.fed
      roll: 3d6 <= ht + place.conditions + (healer.physicianSkill >= 12)
      success: hp += scale
    - name: The physician's roll
      every: choose(techLevel, 1w, 1w, 1w, 3d, 2d, 1d, 1d, 1d, 12h, 8h, 6h, 1d / 5)
      when: tended and techLevel > 0
      roll: 3d6
      results:
        - critical if roll <= 4: hp += 2 * scale
        - fumble if roll >= 17: hp -= 1
        - success if roll <= healer.physicianSkill: hp += scale
        - failure
  actions:
    Bandage: { healer: anyone, when: not bandaged, do: hp += scale; bandaged = true }
    Treat shock:
      healer: firstAid
      when: bandaged
      limit: once a wound
      roll: 3d6
      results: # The bandage's point is part of each total.
        - critical if roll <= 4: hp += (6 + aid - 1) * scale
        - fumble if roll >= 17: hp -= 2 + scale
        - success if roll <= healer.firstAid: hp += (max(1, 1d6 + aid) - 1) * scale
        - failure
characters:
  - { name: Kestrel, maxHp: 11, hp: 3 }
  - { name: Doctor, maxHp: 10, firstAid: 12, physicianSkill: 13 }
actions:
  - { do: care, healer: Doctor, patient: Kestrel }
