version: 1
entries:
  - query: When do you open?
    gold: At nine. Not on Sundays.
    core:
      - The shop opens at nine =5
      - {fact: It is closed on Sundays =1, weight: 2}
