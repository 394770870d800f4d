title: Fifth edition
about: Hit dice, short and long rests, spell slots and exhaustion, with gritty realism and slow natural healing.
version: 1
credit: >-
  This work includes material from the System Reference Document 5.2 ("SRD 5.2") by Wizards of the Coast LLC, available
  at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International
  License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
  This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and
  available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
  Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.

character:
  hp: { type: pool, label: hit points }
  class: [adventurer, artificer, barbarian, bard, cleric, druid, fighter, monk, paladin, ranger, rogue, sorcerer, warlock, wizard]
  level: { default: 1, min: 1, max: 20 }
  con: { label: Con, min: -5, max: 10, help: "The modifier, such as +2.", headings: [Con mod, Con modifier, Constitution, Constitution modifier], fromRoster: modifierOf(con) }
  wis: { label: Wis, min: -5, max: 10, help: "The modifier, for a cleric, druid or ranger.", headings: [Wis mod, Wis modifier, Wisdom], fromRoster: modifierOf(wis) }
  cha: { label: Cha, min: -5, max: 10, help: "The modifier, for a bard or paladin.", headings: [Cha mod, Cha modifier, Charisma], fromRoster: modifierOf(cha) }
  hitDie: { min: 1, max: 20, headings: [Hit die type, Hit die size, HD type, Die], follows: "if(class = barbarian, 12, class = fighter or class = paladin or class = ranger, 10, class = sorcerer or class = wizard, 6, 8)" }
  hitDice: { type: pool, max: level, headings: [HD, HD left, Hit dice left, Hit dice remaining, Current hit dice] }
  exhaustion: { type: track, max: deadlyExhaustion, headings: [Exh, Exhausted, Exhaustion level] }
  injuries:
    fields: { days: { type: track, label: days of rest, help: "With none, only magic ends it." }, note: text }
  spellMod: { label: modifier, min: -5, max: 10, help: What their healing spells add., headings: [Spell mod, Spellcasting modifier, Spellcasting mod, Casting mod], follows: "if(class = bard or class = paladin, cha, class = artificer, 0, wis)" }
  casterLevel: { min: 0, max: 20, help: It gives their spell slots., follows: "if(fullCaster, level, halfCaster and level >= halfCastersFrom, ceil(level / 2))" }
  slots1: { type: pool, label: 1st-level slots, headings: [1st, 1st level, L1, Level 1 slots], max: "if(casterLevel > 0, min(4, casterLevel + 1))" }
  slots2: { type: pool, label: 2nd-level slots, headings: [2nd, 2nd level, L2, Level 2 slots], max: 2 * reached(3) + reached(4) }
  slots3: { type: pool, label: 3rd-level slots, headings: [3rd, 3rd level, L3, Level 3 slots], max: 2 * reached(5) + reached(6) }
  slots4: { type: pool, label: 4th-level slots, headings: [4th, 4th level, L4, Level 4 slots], max: reached(7) + reached(8) + reached(9) }
  slots5: { type: pool, label: 5th-level slots, headings: [5th, 5th level, L5, Level 5 slots], max: reached(9) + reached(10) + reached(18) }
  slots6: { type: pool, label: 6th-level slots, headings: [6th, 6th level, L6, Level 6 slots], max: reached(11) + reached(19) }
  slots7: { type: pool, label: 7th-level slots, headings: [7th, 7th level, L7, Level 7 slots], max: reached(13) + reached(20) }
  slots8: { type: pool, label: 8th-level slots, headings: [8th, 8th level, L8, Level 8 slots], max: reached(15) }
  slots9: { type: pool, label: 9th-level slots, headings: [9th, 9th level, L9, Level 9 slots], max: reached(17) }
  cureWounds: { type: flag, label: Cure Wounds, follows: fullCaster or halfCaster }
  healingWord: { type: flag, label: Healing Word, follows: fullCaster }
  goodberry: { type: flag, label: Goodberry, follows: class = druid or class = ranger }
  prayerOfHealing: { type: flag, label: Prayer of Healing, follows: class = cleric }
  discipleOfLife: { type: flag, label: Disciple of Life, headings: [Life, Life domain] }
  paladinLevel: { min: 0, max: 20, help: For Lay on Hands., follows: "if(class = paladin, level)" }
  fighterLevel: { min: 0, max: 20, help: For Second Wind., follows: "if(class = fighter, level)" }
  bardLevel: { min: 0, max: 20, help: For Song of Rest., follows: "if(class = bard, level)" }
  layOnHands: { type: pool, label: Lay on Hands, headings: [LoH], max: paladinLevel * handsPerLevel }
  secondWind: { type: pool, label: Second Wind, max: "if(fighterLevel > 0, secondWindUses)" }
  berries: { type: track, headings: [Goodberries] }
  shortRested: { default: false, label: after a short rest, show: false }
  spentDice: { default: false, label: due a Song of Rest, show: false }
  heardSong: { default: false, label: sung to in this rest, show: false }
  prayedFor: { default: false, label: prayed for since a long rest, show: false }
  outFor: { type: time, label: time to come round, show: false }

fit: hp = maxHp and exhaustion = 0 and count(injuries) = 0
down: hp = 0
dead: exhaustion >= deadlyExhaustion
status: if(hp = 0, "unconscious", "conscious")

settings:
  shortRest: { default: 1 hour, group: Rests, from: base game, help: The unbroken rest after which hit dice can be spent. }
  longRest: { default: 8 hours, group: Rests, from: base game, help: "The unbroken rest that restores hit points, hit dice, slots and features, and takes off a level of exhaustion." }
  longRestEvery: { default: 24 hours, label: time between long rests, group: Rests, from: base game }
  longRestHeals: { default: true, label: a long rest restores hit points, group: Rests, from: base game }
  diceBack: { default: 100, min: 0, max: 100, label: percent of hit dice regained, group: Rests, from: base game, help: "At a long rest. It is rounded down, and is at least one die." }
  leastFromDie: { default: 1, min: 0, label: least that a hit die heals, group: Rests, from: base game }
  restAllows: { choices: [rest, light], label: hardest activity in a rest, group: Rests, from: ruling, help: Anything harder starts the rest again. }
  damageBreaks: { default: true, label: damage starts a rest again, group: Rests, from: ruling }
  spellBreaks: { default: true, label: a spell starts its caster's rest again, group: Rests, from: ruling }
  stable: { default: true, label: someone at 0 hit points is stable, group: Harm, from: ruling, help: "Death saves belong to the fight. Without this, nobody comes round unaided." }
  hoursOut: { default: 1d4, label: hours to come round, group: Harm, from: base game, help: They then have 1 hit point. }
  massiveDamage: { default: true, label: massive damage kills, group: Harm, from: base game, help: "That is damage left over at 0 hit points, of at least their maximum." }
  deadlyExhaustion: { default: 6, min: 1, max: 20, label: levels of exhaustion that kill, group: Harm, from: base game }
  injuriesMend: { default: true, label: days of rest mend injuries, group: Harm, from: ruling, help: "A day counts if it was all rest, with no damage. An injury with no days needs magic." }
  spellDice: { default: 2, min: 0, max: 10, label: dice for each level of a slot, group: Spells, from: base game, help: "They are d8s for Cure Wounds, and d4s for Healing Word." }
  prayerPatients: { default: 5, min: 1, max: 20, label: patients of Prayer of Healing, group: Spells, from: base game }
  prayerRests: { default: true, label: Prayer of Healing is a short rest, group: Spells, from: base game, help: "It then helps someone once between long rests. Otherwise it adds the caster's modifier." }
  berriesCast: { default: 10, min: 1, max: 100, label: berries from Goodberry, group: Spells, from: base game }
  berriesLast: { default: 24 hours, label: time that berries last, group: Spells, from: base game, help: "By our ruling, any that are left over last as long as the next casting's." }
  halfCastersFrom: { default: 1, min: 1, max: 20, label: level of a paladin's or ranger's first slots, group: Spells, from: base game }
  handsPerLevel: { default: 5, min: 0, label: Lay on Hands for each level, group: Features, from: base game }
  secondWindUses: { default: 2, min: 0, max: 10, label: uses of Second Wind, group: Features, from: base game, help: One comes back at a short rest. }
  songOfRest: { default: false, label: bards have Song of Rest, group: Features, from: base game }
  commonPotion: { default: 2d4+2, label: potion of healing, group: Potions, from: base game }
  greaterPotion: { default: 4d4+4, label: potion of greater healing, group: Potions, from: base game }
  superiorPotion: { default: 8d4+8, label: potion of superior healing, group: Potions, from: base game }
  supremePotion: { default: 10d4+20, label: potion of supreme healing, group: Potions, from: base game }

presets:
  "2014":
    about: The rules of SRD 5.1. Spells heal less, half of the hit dice come back, and bards have Song of Rest.
    settings: { diceBack: 50, leastFromDie: 0, spellDice: 1, prayerPatients: 6, prayerRests: false, halfCastersFrom: 2, secondWindUses: 1, songOfRest: true }
  Gritty realism:
    about: A short rest is 8 hours, and a long one 7 days. A published variant, read second-hand.
    settings: { shortRest: 8 hours, longRest: 7 days }
  Slow natural healing:
    about: A long rest restores no hit points, and hit dice can be spent at its end. A published variant, read second-hand.
    settings: { longRestHeals: false }

coins: { pp: 10 }
# Only the first price is the base game's. The others are our ruling.
goods: { healing potion: 50, greater healing potion: 200, superior healing potion: 2000, supreme healing potion: 20000 }
physician: { class: cleric, level: 5, wis: 3 }

formulas:
  missing: maxHp - hp
  diceRegained: min(level - hitDice, max(1, floor(level * diceBack / 100)))
  restedAllDay: hardestToday <= restAllows and (rested or not damagedToday)
  wantsDie: spend = "until healed" or (spend <> none and missing >= (hitDie + 1) / 2 + con)
  atRest: activity <= restAllows
  fullCaster: class = bard or class = cleric or class = druid
  halfCaster: class = artificer or class = paladin or class = ranger
  reached(step): casterLevel >= step
  lowestSlot(least): if(least = 1 and slots1 > 0, 1, slots2 > 0, 2, slots3 > 0, 3, slots4 > 0, 4, slots5 > 0, 5, slots6 > 0, 6, slots7 > 0, 7, slots8 > 0, 8, slots9 > 0, 9)
  lifeBonus: if(healer.discipleOfLife, 2 + slot)
  prayerBonus: if(not prayerRests, healer.spellMod)
  berriesEaten: min(berriesCast, eaten)
  modifierOf(figure): if(figure > 7, floor((figure - 10) / 2), figure)

steps:
  start the rest again: shortRested = false; restart Short rest; restart Long rest
  finish a short rest: shortRested = true; secondWind += 1; spentDice = false; heardSong = false
  cast a spell: "if spellBreaks: start the rest again"

damage:
  - if massiveDamage and amount >= hp + maxHp: hp = 0; die
  - hp -= amount
  - outFor = 0; restart Roll to come round
  - if damageBreaks: start the rest again

rules:
  - name: Short rest
    every: shortRest
    when: hp > 0 and atRest and (not shortRested or secondWind < maxSecondWind)
    do:
      - finish a short rest
      - if missing > 0 and hitDice > 0: say hit dice can be spent

  - name: Long rest
    every: longRest
    limit: once every longRestEvery
    when: hp > 0 and atRest
    always: true
    do:
      - if longRestHeals: hp = maxHp
      - if hitDice < level: hitDice += diceRegained
      - exhaustion -= 1; layOnHands = maxLayOnHands; secondWind = maxSecondWind; prayedFor = false
      - spentDice = false; heardSong = false
      - slots1 = maxSlots1; slots2 = maxSlots2; slots3 = maxSlots3; slots4 = maxSlots4; slots5 = maxSlots5
      - slots6 = maxSlots6; slots7 = maxSlots7; slots8 = maxSlots8; slots9 = maxSlots9

  - { name: Back on the move, after: 1 minute, when: shortRested and (hp = 0 or not atRest), do: shortRested = false }

  - name: Roll to come round
    after: 1 hour
    when: hp = 0 and stable
    always: true
    do: "let hoursDown = hoursOut; say they are stable, and the first of those hours has passed; outFor = (hoursDown - 1) hours; if outFor = 0: hp += 1"

  - { name: Coming round, after: outFor, when: hp = 0 and outFor > 0, do: hp += 1 }
  - { name: Awake, when: hp > 0 and outFor > 0, do: outFor = 0 }

  - name: Mending
    each: injuries
    every: night
    when: injuriesMend and days > 0 and restedAllDay
    do: "days -= 1; if days = 0: remove"

  - { name: Berries wither, after: berriesLast, when: berries > 0, do: berries = 0 }

# "worth" is what the advice takes a thing to be worth. It uses the cheapest first, and none that a rest makes pointless.
actions:
  Short rest:
    patients: all
    takes: Short rest
    inputs: { spend: { choices: [while little is wasted, until healed, none], label: spend hit dice } }
    follow: [Spend a hit die while wantsDie, Song of Rest]

  Long rest:
    patients: all
    takes: Long rest
    inputs: { spend: { choices: [while little is wasted, until healed, none], label: spend hit dice, help: Only where a long rest restores no hit points., show: false } }
    follow: [Spend a hit die while wantsDie and not longRestHeals, Song of Rest]

  Spend hit dice: { like: Short rest, when: shortRested and hp < maxHp and hitDice > 0, takes: 0 minutes }

  Spend a hit die:
    group: Rest
    says: spends a hit die
    when: shortRested and hp > 0 and hp < maxHp
    uses: hitDice
    worth: 1
    do:
      - hp += max(leastFromDie, dice(1, hitDie) + con)
      - spentDice = songOfRest

  Song of Rest:
    group: Rest
    says: plays Song of Rest for
    healer: songOfRest and bardLevel >= 2
    when: shortRested and spentDice and not heardSong and hp < maxHp
    worth: 0
    do: hp += dice(1, if(healer.bardLevel >= 17, 12, healer.bardLevel >= 13, 10, healer.bardLevel >= 9, 8, 6)); heardSong = true

  Cure Wounds:
    group: Spells
    says: casts Cure Wounds at level {slot} on
    magic: true
    healer: cureWounds
    when: hp < maxHp
    inputs: { slot: { min: 1, max: 9, label: level of the slot, help: "The lowest that is left, if left out.", follows: healer.lowestSlot(1) } }
    uses: { healer.slots1: slot = 1, healer.slots2: slot = 2, healer.slots3: slot = 3, healer.slots4: slot = 4, healer.slots5: slot = 5, healer.slots6: slot = 6, healer.slots7: slot = 7, healer.slots8: slot = 8, healer.slots9: slot = 9 }
    healerDoes: cast a spell
    worth: 10 * slot
    do: hp += max(0, dice(spellDice * slot, 8) + healer.spellMod + lifeBonus)

  Healing Word:
    like: Cure Wounds
    says: casts Healing Word at level {slot} on
    healer: healingWord
    worth: 10 * slot + 2
    do: hp += max(0, dice(spellDice * slot, 4) + healer.spellMod + lifeBonus)

  Prayer of Healing:
    like: Cure Wounds
    says: casts Prayer of Healing at level {slot} on
    healer: prayerOfHealing
    patients: prayerPatients
    takes: 10 minutes
    when: not prayedFor
    inputs: { slot: { min: 2, max: 9, label: level of the slot, help: "The lowest that is left, if left out.", follows: healer.lowestSlot(2) } }
    roll: dice(slot, 8) + prayerBonus + lifeBonus
    do: "hp += max(0, roll); if prayerRests: prayedFor = true; finish a short rest"

  Goodberry:
    like: Cure Wounds
    says: casts Goodberry at level {slot} for
    healer: goodberry
    when: true
    always: true
    inputs:
      slot: { min: 1, max: 9, label: level of the slot, help: "The lowest that is left, if left out.", follows: healer.lowestSlot(1) }
      eaten: { min: 0, label: berries eaten now, help: "As many as are needed, if left out. The caster keeps the rest.", follows: missing }
    healerDoes: cast a spell; berries += berriesCast - berriesEaten; restart Berries wither
    worth: 10 * slot + 1
    do: hp += berriesEaten

  Another spell:
    group: Orders
    note: Spends a slot on something other than healing.
    says: casts a spell of level {slot}
    when: hp > 0
    inputs: { slot: { min: 0, max: 9, label: level of the slot, help: "0 takes no slot. The lowest that is left, if left out.", follows: lowestSlot(1) } }
    uses: { slots1: slot = 1, slots2: slot = 2, slots3: slot = 3, slots4: slot = 4, slots5: slot = 5, slots6: slot = 6, slots7: slot = 7, slots8: slot = 8, slots9: slot = 9 }
    advice: false
    do: cast a spell

  Berries:
    group: Spells
    says: gives berries to
    magic: true
    healer: berries
    when: hp < maxHp and eaten <= healer.berries
    inputs: { eaten: { min: 1, label: how many, help: "As many as are needed, if left out.", follows: "min(missing, healer.berries)" } }
    worth: 0.5
    do: healer.berries -= eaten; hp += eaten

  Lay on Hands:
    group: Features
    says: lays hands on
    magic: true
    healer: paladinLevel
    when: hp < maxHp
    inputs: { points: { min: 1, help: "As many as are needed, if left out.", follows: "min(missing, healer.layOnHands)" } }
    uses: { healer.layOnHands: points }
    worth: 3
    do: hp += points

  Second Wind: { group: Features, when: hp > 0 and hp < maxHp, uses: secondWind, worth: 0, do: hp += 1d10 + fighterLevel }

  Healing potion: { group: Potions, says: drinks a healing potion, magic: true, when: hp < maxHp, uses: healing potion, worth: 100, do: hp += commonPotion }
  Greater healing potion: { like: Healing potion, says: drinks a greater healing potion, uses: greater healing potion, worth: 200, do: hp += greaterPotion }
  Superior healing potion: { like: Healing potion, says: drinks a superior healing potion, uses: superior healing potion, worth: 300, do: hp += superiorPotion }
  Supreme healing potion: { like: Healing potion, says: drinks a supreme healing potion, uses: supreme healing potion, worth: 400, do: hp += supremePotion }

  Add exhaustion: { group: Harm, says: grows exhausted, advice: false, do: exhaustion += 1 }
  Lingering injury:
    hurts: true
    says: is injured
    inputs: { needs: { min: 0, label: days of rest, help: "With none, only magic ends it." }, effect: { type: text, label: note } }
    do: add injuries(days = needs, note = effect)
  End by magic: { group: Spells, each: injuries, advice: false, do: remove }

sample:
  purse: 200
  stock: { healing potion: 2 }
  characters:
    - { name: Brakka, class: fighter, level: 5, con: 3, maxHp: 49, hp: 14, secondWind: 1 }
    - { name: Ilsabet, class: cleric, level: 5, con: 2, wis: 4, discipleOfLife: true, maxHp: 38, hp: 27, slots1: 3, slots3: 1 }
    - { name: Nim, class: rogue, level: 5, con: 1, maxHp: 33, hp: 9, hitDice: 2 }
    - { name: Orrin, class: paladin, level: 5, con: 2, cha: 3, maxHp: 44, hp: 30, layOnHands: 10, slots1: 1, slots2: 0 }
