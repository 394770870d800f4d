title: Hit locations
about: Each part of the body has its own hit points, and mends by the day, the week or the month.
version: 1

character:
  healingRate: { default: 2, min: 1 }
  firstAid: 0
  surgery: 0
  locations:
    fields:
      hp: { type: pool, max: 5, min: -2 * maxHp, label: hit points }
      vital: { default: false, show: false }
      mended: { default: false, label: operated on }
    items:
      - { name: head, vital: true }
      - { name: body, maxHp: 7, vital: true }
      - right arm
      - left arm
      - right leg
      - left leg

formulas:
  # 1 is a minor wound, 2 a serious one and 3 a major one.
  severity: if(hp <= -maxHp, 3, hp <= 0, 2, hp < maxHp, 1, 0)
  needsSurgery: severity = 3 and not mended

fit: count(locations, hp < maxHp) = 0
down: count(locations, vital and hp <= 0) > 0
dead: count(locations, vital and hp <= -2 * maxHp) > 0

damage:
  - let hitLocation = choose(1d8, "head", "body", "body", "body", "right arm", "left arm", "right leg", "left leg")
  - first locations if name = hitLocation: hp -= amount; mended = false

physician: { firstAid: 70, surgery: 60 }

rules:
  - name: Natural healing
    each: locations
    every: choose(severity, 1 day, 1 week, 1 month)
    when: severity > 0 and not needsSurgery and resting
    pauses: true
    do: hp += healingRate

  - name: A new severity
    each: locations
    changed: severity
    do: restart Natural healing; mended = false

actions:
  Aimed blow:
    hurts: true
    each: locations
    inputs: { amount: { default: 1, min: 1 } }
    do: hp -= amount; mended = false

  First aid:
    healer: firstAid
    each: locations
    when: severity > 0 and severity < 3
    limit: once a wound
    roll: 1d100 <= healer.firstAid
    success: hp += 1d3

  Surgery:
    note: A major wound does not mend without it.
    healer: surgery
    each: locations
    when: needsSurgery and not self
    limit: once a day
    roll: 1d100 <= healer.surgery
    success: mended = true

sample:
  - { name: Lysandra, healingRate: 3, locations: [left leg -1, body 2] }
  - { name: Anaxos, locations: [right arm 1] }
  - { name: Teuta, locations: [head 3], firstAid: 40 }
  - { name: Mago, firstAid: 60, surgery: 50 }
