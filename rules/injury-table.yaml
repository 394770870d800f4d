title: An injury table
about: Hit points come back quickly. Whoever falls to 0 saves against death, and rolls for an injury that lasts.
version: 1

character:
  hp: { type: pool, label: hit points }
  save: { default: 8, help: What a d20 must reach. }
  prayers: { type: pool, max: 0, help: Healing prayers a day. }
  injuries:
    item: injury
    fields:
      lasts: time
      fatalIn: { type: time, label: fatal after }

fit: hp = maxHp and count(injuries, lasts > 0 or fatalIn > 0) = 0
down: hp = 0

place: { town: { default: false, help: A night in town brings back every hit point. } }

rules:
  - name: Save or die
    when: hp = 0
    roll: 1d20 >= save
    failure: die
    success:
      roll: 1d8
      results:
        - a scar if roll <= 3: add injuries("scar")
        - a concussion if roll <= 5: add injuries("concussion", lasts = 1d3 days)
        - a broken bone if roll <= 7: add injuries("broken bone", lasts = (1d3 + 2) weeks)
        - a gut wound: add injuries("gut wound", lasts = 4 weeks, fatalIn = 1d6 hours)

  - name: Bleeding out
    each: injuries
    after: fatalIn
    when: fatalIn > 0
    do: die

  - name: Mending
    each: injuries
    after: lasts
    when: lasts > 0 and resting
    pauses: true
    do: remove

  - name: A night's sleep
    every: night
    when: resting
    do:
      if place.town: hp = maxHp
      else: hp += 1d6

  - name: Morning prayers
    every: night
    do: prayers = maxPrayers

actions:
  Staunch:
    healer: anyone
    each: injuries
    when: fatalIn > 0 and not self
    do: fatalIn = 0

  Bind wounds:
    healer: anyone
    limit: once a wound
    within: 1 hour
    do: hp += 1

  Healing prayer:
    magic: true
    healer: anyone
    when: hp < maxHp
    uses: healer.prayers
    do: hp += 1d6 + 1

sample:
  - { name: Edric, maxHp: 14, hp: 1, injuries: [{ name: concussion, lasts: 3 days }] }
  - { name: Hild, maxHp: 22, hp: 6 }
  - { name: Wat, maxHp: 9, hp: 5 }
  - { name: Sister Ymma, maxHp: 12, maxPrayers: 2 }
