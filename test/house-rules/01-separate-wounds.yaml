ruleset:
  title: Separate wounds
  character:
    ht: { default: 10, label: HT }
    firstAid: 0
    physicianSkill: 0
    magic: false
    wounds:
      fields: { points: track, began: 0, bleeding: false, bled: 0 }
      endsWhen: points = 0
  place: { fed: true }
  fit: count(wounds) = 0
  formulas:
    total: sum(wounds, points)
    aidTarget: healer.firstAid + if(points = 1, 2, points <= 3, 1, points <= 8, 0, -2) - if(total >= 2 * patient.ht, 2, total > patient.ht, 1, 0)
  damage: add wounds(points = amount, began = amount, bleeding = amount >= 4)
  care: { healer: physicianSkill >= 12, beds: 10 }
  rules:
    - name: Bleeding
      each: wounds
      every: if(bled > 0, 1m, began >= 9, ht / 2 * 1m, ht minutes)
      when: bleeding
      do:
        - points += max(0, 3d6 - ht + bled); bled += 1
        - if began >= 9 and bled > 1: points += max(0, 3d6 - ht + bled); bled += 1 # twice a minute
    - {
        name: A day's rest,
        each: wounds,
        every: night,
        when: rested and place.fed,
        roll: 3d6 <= ht,
        success: points -= 1,
      }
    - name: The physician's roll
      each: wounds
      every: 3 days
      when: tended
      roll: 3d6
      results:
        - critical if roll <= 4: points -= 2
        - fumble if roll >= 17: points += 1
        - success if roll <= healer.physicianSkill: points -= 1
        - failure
  actions:
    First aid:
      healer: firstAid
      each: wounds
      limit: once a wound
      roll: 3d6
      results:
        - fumble if roll >= 17: points += 2
        - failure if roll > 4 and roll > aidTarget
        - too late to heal if sinceHurt > 10m: bleeding = false
        - critical if roll <= 4: bleeding = false; points -= 3
        - success: bleeding = false; points -= max(1, 1d6 - 3)
    Minor Healing: { healer: magic, magic: true, each: wounds, when: points <= 3, do: points -= 3 }
characters:
  - { name: Ansa, wounds: [3, 2] }
  - { name: Medic, firstAid: 12, physicianSkill: 12 }
actions:
  - { do: care, healer: Medic, patient: Ansa }
