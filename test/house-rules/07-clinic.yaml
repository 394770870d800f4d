ruleset:
  title: Clinic with hits and wounds
  period: 12 hours
  character: { hits: pool, wounds: pool, doctor: false }
  place: { clinic: false }
  fit: hits = maxHits and wounds = maxWounds
  damage: wounds -= max(0, amount - hits); hits -= amount
  rules:
    - name: Half a day in bed
      every: 12 hours
      when: place.clinic
      do:
        if hits < maxHits: hits += 2
        else: wounds += 1
    - { name: A day in bed, every: 24 hours, when: place.clinic, do: wounds += 1 }
    - name: The daily die
      every: 24 hours
      when: place.clinic
      roll: 1d10
      results:
        - a setback if roll = 1: hits -= 1
        - no change if roll <= 5
        - a wound closes if hits = maxHits: wounds += if(roll = 10, 2, 1)
        - better: hits += if(roll = 10, 4, 1)
  actions:
    Treat:
      healer: doctor
      when: place.clinic
      limit: once a day
      roll: 1d10
      results:
        - no change if roll <= 5
        - a wound closes if hits = maxHits: wounds += if(roll = 10, 2, 1)
        - a cure if roll = 10: hits = maxHits
        - better: hits += if(roll = 6, 1, 2)
places:
  - { name: Clinic, clinic: true }
characters:
  - { name: Garrow, maxHits: 8, hits: 0, maxWounds: 6, wounds: 1 }
  - { name: Doctor, maxHits: 8, maxWounds: 6, doctor: true }
