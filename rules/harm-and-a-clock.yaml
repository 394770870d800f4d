title: Harm and a clock
about: Time heals nothing. Each recovery fills part of a clock, and a full clock lowers every harm by one level.
version: 1
period: 1 week
coin: coin

character:
  harms:
    fields: { level: track 4 }
    endsWhen: level = 0
  clock: track
  stress: track 9
  activities: pool activitiesAWeek
  rating: { default: 0, min: 0, max: 4, label: healer's rating }

settings:
  segments: { default: 4, min: 1, max: 12, help: The size of the healing clock. }
  activitiesAWeek: { default: 2, min: 1, max: 7 }

presets:
  At war: { about: There is time for only one activity a week., settings: { activitiesAWeek: 1 } }

fit: count(harms) = 0
dead: highest(harms, level) = 4
harm: sum(harms, level)

damage: add harms(level = amount); clock = 0

physician: { rating: 3 }

rules:
  - name: A new week
    every: 1 week
    when: activities < maxActivities
    do: activities = maxActivities

  - name: The clock fills
    when: clock >= segments
    do:
      - clock -= segments
      - each harms: level -= 1

actions:
  Recover:
    healer: rating
    when: count(harms) > 0 and not self
    uses: activities
    roll: dice(healer.rating, 6)
    results:
      - critical if count(roll, face = 6) >= 2: clock += 5
      - full success if highest(roll) = 6: clock += 3
      - partial success if highest(roll) >= 4: clock += 2
      - poor: clock += 1

  Tough it out:
    note: With no healer, at the cost of 1 stress.
    when: count(harms) > 0 and stress < maxStress
    uses: activities
    do: stress += 1; clock += choose(lowest(2d6), 1, 1, 1, 2, 2, 3)

sample:
  - { name: Pell, harms: [broken leg 3, bruises 1] }
  - { name: Wick, harms: [deep cut 2], stress: 4 }
  - { name: Marrow, harms: [concussion 1] }
  - { name: Sawtooth, rating: 2 }
