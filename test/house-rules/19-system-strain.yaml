ruleset:
  title: System Strain
  character:
    hp: pool
    con: 10
    strain: track con
    level: 1
    heal: { default: -1, help: -1 for someone untrained. }
    modifier: 0
    save: 15
    kit: true
    frail: false
    dying: false
    outlook: [untested, mending, doomed]
    diesIn: time
  place: { comfortable: true }
  fit: hp = maxHp and not frail
  down: hp = 0
  formulas:
    check: 2d6 + healer.heal + healer.modifier
  damage:
    - hp -= amount
    - if hp = 0 and frail: die
    - dying = hp = 0
  care: { healer: heal >= 0 and kit }
  rules:
    - { name: Bleeding out, after: 6 rounds, when: dying, do: die }
    - { name: A night's sleep, every: night, when: not frail and not dying and place.comfortable, do: hp += level }
    - { name: Strain eases, every: night, when: place.comfortable, do: strain -= 1 }
    - { name: Bed rest, after: 1 week, when: frail and resting and tended, do: frail = false }
    - name: Without care
      after: 1 week
      when: frail and outlook = untested and not tended
      roll: 1d20 >= save
      success: outlook = mending
      failure: outlook = doomed; diesIn = 1d6 days
    - { name: Wasting away, after: diesIn, when: outlook = doomed, do: die }
    - { name: A month's rest, after: 1 month, when: outlook = mending and resting, do: frail = false }
    - { name: Recovered, when: not frail, do: outlook = untested; diesIn = 0 }
  actions:
    Stabilise:
      healer: anyone
      when: dying
      limit: once every 1 round for each healer
      roll: check >= 8 + floor(sinceHurt / 1 round) + 2 * (not healer.kit)
      success: dying = false; hp = 1; frail = true
    First aid:
      { healer: heal >= 0 and kit, when: strain < maxStrain and not dying, do: hp += 1d6 + healer.heal; strain += 1 }
    Healing magic:
      {
        magic: true,
        advice: false,
        inputs: { amount: 1 },
        when: strain < maxStrain,
        do: hp += amount; strain += 1; dying = false,
      }
    Treat frailty:
      { healer: heal >= 1 and kit, when: frail, limit: once a wound, roll: check >= 10, success: frail = false }
characters:
  - { name: Sable, level: 3, con: 9, frail: true, maxHp: 20, hp: 1, strain: 7 }
  - { name: Healer, maxHp: 8, heal: 1, modifier: 1 }
actions:
  - { do: care, healer: Healer, patient: Sable }
