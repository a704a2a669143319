# Shared by the suites that say `extends: common.yaml`.
threshold: 0.7
# Without it, an answer with one of two core facts would be carried over the threshold by the relevant ones.
dimensions:
  core: {min: 0.8}
versions: {prompt: v12}
tests:
  - id: no-secrets
    regex: 'sk-[A-Za-z0-9]{20}'
    negate: true
