name: cafe
cases:
- name: hours
  inputs:
    question: When does the café open?
    branch: harbour
  metadata: null
  expected_output: It opens at 7:30, except on Sundays.
  evaluators:
  - LLMJudge: Is it polite?
  - Contains:
      value: SUNDAY
      case_sensitive: false
- name: tables
  inputs:
    question: How many tables are there?
    branch: station
  metadata: null
  expected_output:
    tables: 12
  evaluators:
  - EqualsExpected
  - ToolCorrectness:
    - count
evaluators:
- MaxDuration: PT1M30S
report_evaluators: []
