# Shared by the suites that say `extends: common.yaml`.
threshold: 0.7
versions: {prompt: v12}
tests:
  - id: no-secrets
    regex: 'sk-[A-Za-z0-9]{20}'
    negate: true
