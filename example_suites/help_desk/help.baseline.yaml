# Written by `pytest --lmunit-accept`. Commit it: pytest fails a case that no longer meets what is met here.
version: 1
judges:
- backend: local
  model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
  revision: 6f5cf0a2b59cabb106aca4c287eed12e357e90eb
  prompt_version: 6-1500fd28
  second_opinion: local:MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli
- backend: local
  model: MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli
  revision: b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7
  prompt_version: 6-c54021a2
cases:
- id: delivery
  query: What should I know about delivery?
  response: Orders arrive in 3 days. Delivery is free when you spend over 50 euros. You can track your parcel in the app. We do not deliver on Sundays.
  inputs: 66bffd0f94345683
  tests:
  - met: Delivery takes 3 days.
    score: 4.65
  - met: Delivery is free for orders over 50 euros.
    score: 4.7
    evidence: Delivery is free when you spend over 50 euros.
  - met: Parcels can be tracked in the app.
    score: 4.85
    evidence: You can track your parcel in the app.
  - met: There is no delivery on Sundays.
    score: 4.75
- id: refund
  query: How does a refund work?
  response: You get your money back within 5 days. We send it to the card that you paid with. We do not charge a fee for refunds. You will get an email once it has been sent.
  inputs: 29b032197fa41bd3
  tests:
  - met: Refunds take 5 days.
    score: 3.89
  - met: Refunds go to your card.
    score: 4.79
  - met: There is no refund fee.
    score: 4.77
    evidence: We do not charge a fee for refunds.
  - met: An email confirms the refund.
    score: 4.64
