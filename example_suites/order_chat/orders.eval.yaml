# To see these fail, take the bot's memory away: pytest example_suites/order_chat --lmunit-var memory=off
target: order_bot:answer
cases:
  - id: remembers-order
    turns:
      - My order number is 4417.
      - query: When will it arrive?
        gold: The order will arrive on Friday.
      - query: Which order are we talking about?
        tests:
          - contains: 4417
    tests:                          # on the whole conversation
      - {contains: "your order number?", negate: true}
      - tools: {allowed: [find_order]}

  - id: follows-a-correction
    turns:
      - My order number is 4417.
      - Sorry, I meant 9020.
      - query: When will it arrive?
        gold: The order will arrive on Monday.
        tests:
          - tools: {args: {find_order: {number: "9020"}}}
