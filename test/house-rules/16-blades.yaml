ruleset:
  title: Harm and a clock
  period: 1 week
  coin: coin
  character:
    harms: { fields: { level: track 4 }, endsWhen: level = 0 }
    clock: track
    stress: track 9
    reputation: 0
    rating: 0
    activities: pool if(atWar, 1, 2)
    band: { default: 0, show: false }
  settings: { atWar: false }
  fit: count(harms) = 0
  dead: highest(harms, level) = 4
  formulas:
    segments(result): choose(result, 1, 2, 3, 5)
    isFull(row): count(harms, level = row) >= if(row = 3, 1, 2)
    read(pool): if(count(pool, face = 6) >= 2, 4, highest(pool) = 6, 3, highest(pool) >= 4, 2, 1)
    unskilled: choose(lowest(2d6), 1, 1, 1, 2, 2, 3)
  damage:
    - let second = if(amount = 1 and isFull(1), 2, amount)
    - let third = if(second = 2 and isFull(2), 3, second)
    - add harms(level = if(third = 3 and isFull(3), 4, third)); clock = 0; band = 0
  rules:
    - {
        name: A new downtime,
        every: 1 week,
        when: activities < maxActivities,
        do: activities = maxActivities; band = 0,
      }
    - name: The clock fills
      when: clock >= 4
      do:
        - clock -= 4
        - each harms: level -= 1
  actions:
    Recover:
      healer: rating
      uses: activities
      when: count(harms) > 0
      inputs: { friend: false }
      do: band = read(dice(healer.rating + friend, 6)); clock += segments(band); stress += 2 * self
    Tough it out:
      { uses: activities, when: count(harms) > 0, do: band = unskilled; clock += segments(band); stress += 1 }
    Raise the result:
      { costs: 1, when: band > 0 and band < 4, do: clock += segments(band + 1) - segments(band); band += 1 }
    Buy an activity: { costs: 1, when: activities = 0, do: activities += 1 }
    Call in a favour: { uses: reputation, when: activities = 0, do: activities += 1 }
purse: 1
characters:
  - { name: Pell, harms: [3, 1], activities: 0 }
  - { name: Physicker, rating: 2 }
