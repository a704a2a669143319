# A classifier is gated on the suite as a whole, so a few wrong rows are tolerated, but no missed opt-out is.
#   pytest example_suites/email_classifier
#   pytest example_suites/email_classifier --lmunit-var rules=keywords    (fails: it misses opt-outs)
# The emails are invented and model-labelled. The rules get two of them wrong.
target: reply_classifier:classify

dataset:
  path: replies.csv
  columns:
    query: email
    vars.labels: labels
    vars.tone: tone
    vars.needs_reply: needs_reply

tests:
  - id: shape
    json_schema:
      title: Classification
      type: object
      required: [labels, tone, needs_reply]
      properties:
        labels: {type: array, items: {type: string}}
        tone: {enum: [friendly, neutral, angry]}
        needs_reply: {type: boolean}

  - id: intent
    field: labels
    labels: {var: labels}
    choices: [interested, meeting, unsubscribe, out_of_office, wrong_person]
    weights: {unsubscribe: 5, meeting: 2}
    groups: {leads: [interested, meeting]}

  - id: tone
    labels: {tone: {var: tone}}
    groups: {tone: [tone]}

  - id: needs-reply
    field: needs_reply
    equals: {var: needs_reply}

gates:
  - pass_rate: 0.75
  - accuracy: 0.9
  - weighted_accuracy: 0.95
  - {accuracy: 0.85, group: tone}
  - {recall: 1, label: unsubscribe}
  - {f1: 0.75, label: meeting}
