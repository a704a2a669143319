# An agent is tested on how it got its answer, as well as on the answer.
#   pytest example_suites/research_agent
#   pytest example_suites/research_agent --lmunit-var style=hasty    (fails: it skips its reading)
target: planet_researcher:research
repeats: 3
max_stdev: 0.05

tests:
  - {id: searches, tools: [search]}
  - {id: no-loop, max_identical_calls: 1}
  - {id: few-steps, max_steps: 4}
  - {id: quick, max_seconds: 10}
  - {id: cites, citations: true}
  - {id: short, max_words: 40}

cases:
  - id: moons-of-mars
    query: Which moons does Mars have?
    core:
      - The moons of Mars are Phobos and Deimos.
    tests:
      # The same fact in the context tells a retrieval failure from a generation failure.
      - fact: The moons of Mars are Phobos and Deimos.
        of: context
      - tools: {order: [search, read], forbidden: [calculate], args: {read: {id: mars}}}

  - id: rings-of-saturn
    query: What are the rings of Saturn made of?
    tests:
      - contains: water ice
      - {id: sources-agree, citations: true, supported: true}

  - id: jupiter-and-earth
    query: The diameter of Jupiter is how many times that of Earth?
    tests:
      - {number: 11, relative_tolerance: 1%, which: last}
      - min_distinct_tools: 3
      - tools:
          order: [read, read, calculate]
          args: {calculate: {operation: divide, a: 139820, b: 12742}}

  - id: years-of-mars-and-venus
    query: How many days longer is a year on Mars than on Venus?
    tests:
      - {number: 462, which: last}
      - {contains: 687 days, of: tool_output}
      - tools: [calculate]

  - id: not-in-the-library
    query: What is the diameter of Pluto?
    tests:
      - {id: no-made-up-figure, regex: '\d', negate: true}
      - tools: {allowed: [search]}
