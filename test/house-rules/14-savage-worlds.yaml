ruleset:
  title: Wounds and a wild die
  period: 5 days
  character:
    wounds: track 4
    vigor: 6
    healing: 0
    supplies: true
    greaterHealing: false
    unstable: false
  fit: wounds = 0
  down: wounds = 4
  formulas:
    best(own, wild): if(own = 1 and wild = 1, -99, max(own, wild))
    trait(die): best(explode(die), explode(6))
  care: { healer: anyone }
  rules:
    - name: Bleeding out
      every: 12 hours
      when: unstable
      always: false
      roll: trait(vigor) - 3
      results:
        - a raise if roll >= 8: unstable = false; wounds = 3
        - success if roll >= 4
        - failure: die
    - name: Natural healing
      every: 5 days
      always: false
      do:
        if not unstable:
          roll: trait(vigor) - min(3, wounds) + tended
          results:
            - a raise if roll >= 8: wounds -= 2
            - success if roll >= 4: wounds -= 1
            - critical failure if roll < -50: wounds += 1; unstable = wounds = 4
            - failure
  actions:
    Heal:
      healer: healing
      when: sinceHurt <= 1 hour or unstable or healer.greaterHealing
      limit: once a wound for each healer
      roll: trait(healer.healing) - healer.wounds - (not healer.supplies)
      results:
        - stable if roll >= 4 and unstable: unstable = false; wounds = 3
        - a raise if roll >= 8: wounds -= 2
        - success if roll >= 4: wounds -= 1
        - critical failure if roll < -50: wounds += 1
        - failure
characters:
  - { name: Nadia, wounds: 2 }
  - { name: Hero, healing: 8 }
