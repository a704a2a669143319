# Questions on the accounts of a made-up company.
dimensions:
  core: {min: 0.8}
dataset: questions.jsonl
cases:
  - id: margin-drivers
    query: Why did the gross margin fall in 2025?
    core:
      - fact: The gross margin fell from 41% to 38%.
        id: figures
        blocking: true
      - Freight costs rose.
    relevant:
      - Management expects the margin to recover in 2026.
    response: >-
      The gross margin fell from 41% to 38%, mainly because freight became more expensive.
      Management expects it to recover in 2026.
