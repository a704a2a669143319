# help.baseline.yaml holds the answers that were last accepted, with `pytest --lmunit-accept`.
# An answer with three of its four facts scores enough to pass, but fails for having lost one.
target: help_desk:answer
cases:
  - id: refund
    query: How does a refund work?
    gold: Refunds take 5 days. Refunds go to your card. There is no refund fee. An email confirms the refund.
  - id: delivery
    query: What should I know about delivery?
    gold: >-
      Delivery takes 3 days. Delivery is free for orders over 50 euros. Parcels can be tracked in the app.
      There is no delivery on Sundays.
