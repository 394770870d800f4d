ruleset:
  title: Health ladder with a doctor
  period: 1 week
  character:
    level: track 8
    successes: 0
    stable: true
    medicine: { default: 0, help: The dice of a player's doctor. }
  fit: level = 0
  dead: level = 8
  damage: level += amount; stable = false
  care: { healer: anyone }
  rules:
    - name: Mending
      every: choose(level, 1 day, 3 days, 1 week, 1 month, 3 months)
      when: tended
      pauses: true
      do: level -= 1
    - name: The doctor's roll
      every: 1 week
      when: healer.medicine > 0
      always: false
      do:
        if level >= 4:
          roll: sum(dice(healer.medicine, 10), if(face >= 6, 1, face = 1, -1, 0))
          results:
            - botch if roll < 0: level -= roll
            - recovery if successes + roll >= 3: level -= 1
            - progress: successes += roll
    - name: A new level
      changed: level
      do: successes = 0; restart Mending
  actions:
    First aid: { healer: anyone, when: not stable, do: stable = true }
characters:
  - { name: Corvin, level: 4 }
  - { name: Doctor, medicine: 5 }
actions:
  - { do: care, healer: Doctor, patient: Corvin }
