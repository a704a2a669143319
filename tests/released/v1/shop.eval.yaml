extends: common.yaml
judge: scripted
threshold: 0.75
review_margin: 0.05
dimensions:
  core: {weight: 0.6, min: 0.5}
  tone: {weight: 0}
gates:
  - pass_rate: 0.5
  - {dimension_mean: 0.5, dimension: core, segment: {topic: returns}}
dataset:
  path: rows.csv
  columns: {query: Asked, segments.topic: Topic}
cases:
  - id: returns
    query:
      - {role: system, content: Be brief.}
      - {role: user, content: "Can I return shoes?"}
    context: [{id: policy, text: "Shoes can be returned within 14 days [policy]."}]
    response: Shoes can be returned within 14 days [policy].
    core:
      - {fact: Returns take 14 days =4.5, id: window, blocking: true, human: [pass, pass, fail]}
      - {fact: Returns take 14 days =5, of: context}
    relevant: [The box is needed =2]
    tests:
      - grounded: true
      - citations: true
      - {criterion: Is it warm? =4, dimension: tone, rubric: {1: Cold., 10: {description: Warm., examples: [Of course!]}}}
      - {number: {var: days}}
    vars: {days: 14}
    segments: {topic: returns}
    human: pass
  - query: Where is order 007?
    response: {status: shipped, labels: [delay]}
    steps: [{tool: track, args: {order: "007"}, output: shipped}]
    tests:
      - {equals: shipped, field: status}
      - {labels: [delay], field: labels}
      - tools: [track]
      - max_steps: 2
  - id: known
    query: Is gift wrap free?
    gold: [Yes =1, It is free =2]
    response: It costs 3 euros.
    marks: [{xfail: {reason: stale price, strict: true}}]
