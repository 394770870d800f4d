ruleset:
  title: Grievous injury table
  period: 1 week
  character:
    fullHp: 8
    hp: pool max(1, fullHp - starved)
    hitDice: 1
    save: 8
    starved: 0
    broken: false
    priest: false
    injuries:
      fields: { lasts: time, fatalIn: time, rots: false }
  place: { town: false, sheltered: true, fed: true }
  fit: hp = maxHp and count(injuries, lasts > 0 or fatalIn > 0) = 0
  formulas:
    bleedsOut: (1d3 + 3) * 10m
  rules:
    - { name: Hunger, every: night, when: not place.fed, do: starved += hitDice }
    - { name: A meal, every: night, when: starved > 0 and place.fed, do: starved = 0 }
    - {
        name: A night in camp,
        every: night,
        when: not broken and not place.town and place.fed and place.sheltered,
        do: hp += 1d6,
      }
    - { name: A night in town, every: night, when: not broken and place.town, do: hp = maxHp }
    - { name: A week in town, after: 1 week, when: broken and place.town, do: hp = maxHp; broken = false }
    - { name: Healing, each: injuries, after: lasts, when: lasts > 0, do: remove }
    - { name: Left untreated, each: injuries, after: fatalIn, when: fatalIn > 0, do: die }
    - name: Save or die
      when: hp = 0
      roll: 1d20 >= save
      failure: die
      success:
        do: broken = true
        roll: 1d10
        results:
          - a mark if roll <= 3: add injuries(name = choose(roll, "scar", "lost ear", "lost eye"))
          - concussion if roll = 4: add injuries("concussion", lasts = 1d3 days)
          - a break if roll <= 6: add injuries("broken limb", lasts = (1d3 + 3) weeks)
          - gangrene if roll = 7: add injuries("gangrene", rots = true, fatalIn = 1d3 weeks)
          - a lost limb if roll <= 9: add injuries("lost limb", fatalIn = bleedsOut)
          - a gut wound: add injuries("gut wound", fatalIn = bleedsOut, lasts = 1d3 * 28 days)
  actions:
    Bind wounds: { healer: anyone, limit: once a wound, within: 1 hour, when: not broken, do: hp += 1 }
    Tend: { healer: anyone, each: injuries, when: fatalIn > 0 and not rots, do: fatalIn = 0 }
    Cure disease: { healer: priest, magic: true, each: injuries, when: rots, do: remove }
places:
  - { name: Town, town: true }
characters:
  - { name: Edric, hp: 1 }
  - { name: Priest, priest: true }
