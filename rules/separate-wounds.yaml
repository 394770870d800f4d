title: Separate wounds
about: Every wound is kept apart, and heals by its own rolls. Deep ones bleed until they are dressed.
version: 1

character:
  health: 10
  firstAid: 0
  medicine: 0
  wounds:
    fields:
      points: track
      bleeding: false
    endsWhen: points = 0

formulas:
  total: sum(wounds, points)

fit: count(wounds) = 0
down: total >= 2 * health
dead: total >= 3 * health

settings:
  deepFrom: { default: 5, min: 1, help: A wound of so many points bleeds. }

damage: add wounds(points = amount, bleeding = amount >= deepFrom)

care: { healer: medicine, beds: 4 }
physician: { firstAid: 12, medicine: 12 }

rules:
  - name: Bleeding
    each: wounds
    every: 1 hour
    when: bleeding
    roll: 3d6 <= health
    success: bleeding = false
    failure: points += 1

  - name: A day's rest
    each: wounds
    every: night
    when: rested and not bleeding
    roll: 3d6 <= health + if(tended, 2, 0)
    success: points -= 1

actions:
  Dress a wound:
    healer: firstAid
    each: wounds
    limit: once a wound
    within: 1 day
    roll: 3d6
    results:
      - fumble if roll >= 17: points += 1
      - success if roll <= healer.firstAid: bleeding = false; points -= 1d2
      - failure

sample:
  - { name: Ansa, wounds: [sword cut 3, bruise 2] }
  - { name: Roke, health: 12, wounds: [spear thrust 4] }
  - { name: Tull, wounds: [bite 1] }
  - { name: Mother Sedge, firstAid: 12, medicine: 12 }
