ruleset:
  title: Hit locations
  character:
    healingRate: 2
    firstAid: 0
    healing: 0
    locations:
      fields:
        hp: { type: pool, max: 5, min: -100 }
        limb: true
        strained: false
        stanched: false
        operated: false
      items:
        [
          right leg,
          left leg,
          { name: abdomen, maxHp: 6, limb: false },
          { name: chest, maxHp: 7, limb: false },
          right arm,
          left arm,
          { name: head, limb: false },
        ]
  fit: count(locations, hp < maxHp) = 0
  formulas:
    category: if(hp <= -maxHp, 3, hp <= 0, 2, hp < maxHp, 1, 0)
  damage:
    - let struck = choose(1d20, "right leg", "right leg", "right leg", "left leg", "left leg", "left leg", "abdomen", "abdomen", "abdomen", "chest", "chest", "chest", "right arm", "right arm", "right arm", "left arm", "left arm", "left arm", "head")
    - first locations if name = struck: hp -= amount; stanched = false; operated = false
  rules:
    - {
        name: Strain,
        each: locations,
        every: night,
        when: category > 0 and not strained and hardestToday <> rest and hardestToday <> light,
        do: strained = true,
      }
    - name: Natural healing
      each: locations
      every: choose(category, 1 day, 1 week, 1 month)
      when: category > 0 and (category < 3 or operated)
      do: hp += max(0, healingRate - if(strained, 1d3, 0)); strained = false
    - { name: A new category, each: locations, changed: category, do: restart Natural healing }
    - name: A major wound
      each: locations
      after: if(limb, 5 * healingRate minutes, 2 * healingRate * 1m / 12)
      when: category = 3 and not stanched
      do: die
    - {
        name: Maiming,
        each: locations,
        after: "max(1, surgeonsDays) days",
        when: category = 3 and not operated,
        do: maxHp -= 1,
      }
  settings:
    surgeonsDays: { default: 3, help: The best Healing skill at hand divided by 20. }
  actions:
    Hit a location:
      { hurts: true, each: locations, inputs: { amount: 1 }, do: hp -= amount; stanched = false; operated = false }
    First aid:
      healer: firstAid
      each: locations
      when: hp < maxHp
      limit: once a wound
      roll: 1d100 <= healer.firstAid
      success:
        if category = 3: stanched = true
        else: hp += 1d3
    Surgery:
      {
        healer: healing,
        each: locations,
        when: category = 3,
        limit: once a day,
        roll: 1d100 <= healer.healing,
        success: stanched = true; operated = true,
      }
    Healing magic:
      {
        magic: true,
        advice: false,
        each: locations,
        inputs: { amount: 1 },
        do: hp += amount; stanched = true; operated = true,
      }
characters:
  - { name: Lysandra, healingRate: 3, activity: strenuous, locations: [left leg -1, chest 2] }
  - { name: Companion, firstAid: 60 }
