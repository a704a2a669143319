versions: {prompt: 3.10}
tests:
  - {id: no-keys, regex: 'sk-\w+', negate: true}
