ruleset:
  title: Stun and physical boxes
  character:
    physical: track 10
    stun: track 10
    drain: { type: track, help: Physical boxes that came from drain. }
    body: 3
    willpower: 3
    firstAid: 0
    logic: 3
    medicine: 0
    spellcasting: 0
    supplies: true
    bonus: 0
    magicked: false
    late: { default: -1, show: false } # the hits of a glitched roll, which land an interval late
    lateBoxes: { default: 0, show: false }
  place: { setting: { choices: [clinic, indoors, street, bad, terrible] } }
  fit: physical = 0 and stun = 0
  formulas:
    hits(pool): count(pool, face >= 5)
    glitch(pool): count(pool, face = 1) > count(pool) / 2
    lost: if(place.setting = indoors, 1, place.setting = street, 2, place.setting = bad, 3, place.setting = terrible, 4, 0) + 3 * (not healer.supplies)
  damage: physical += amount; magicked = false; bonus = 0
  rules:
    - name: Recovery
      every: if(stun > 0, 1 hour, 1 day)
      when: resting
      do:
        - if late < 0:
            roll: dice(body + bonus + if(stun > 0, willpower, body), 6)
            results:
              - critical glitch if glitch(roll) and hits(roll) = 0: late = 0; lateBoxes = 1d3
              - glitch if glitch(roll): late = min(hits(roll), if(stun > 0, stun, physical))
              - stun clears if stun > 0: stun -= hits(roll)
              - wounds close: physical -= hits(roll)
        - else if stun > 0: stun += lateBoxes - late; late = -1; lateBoxes = 0
        - else: physical += lateBoxes - late; late = -1; lateBoxes = 0
    - { name: Drain heals, when: drain > physical, do: drain = physical }
  actions:
    Stun damage: { hurts: true, inputs: { amount: 1 }, do: stun += amount; late = -1; lateBoxes = 0; restart Recovery }
    First aid:
      healer: firstAid > 0 and supplies
      within: 1 hour
      limit: once a wound
      when: not magicked
      roll: dice(healer.firstAid + healer.logic - lost, 6)
      results:
        - critical glitch if glitch(roll) and hits(roll) = 0: physical += 1d3
        - physical if physical > 0: physical -= min(healer.firstAid, max(0, hits(roll) - 2))
        - stun: stun -= min(healer.firstAid, max(0, hits(roll) - 2))
    Medicine: { healer: medicine, limit: once a wound, do: "bonus = hits(dice(healer.medicine - lost, 6))" }
    Heal:
      {
        healer: spellcasting,
        magic: true,
        when: not magicked,
        inputs: { force: { default: 4, min: 1, max: 12 } },
        do: "physical -= min(force, physical - drain, hits(dice(healer.spellcasting, 6))); magicked = true",
      }
places:
  - { name: Safe house, setting: indoors }
characters:
  - { name: Quill, stun: 4, physical: 7 }
  - { name: Doctor, medicine: 4 }
