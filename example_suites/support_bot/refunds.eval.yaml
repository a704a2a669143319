extends: common.yaml
cases:
  # A gold answer is enough: it is split into facts, and each fact is a test.
  - id: refund-window
    query: How long is the refund window?
    gold: Refunds are available for 30 days.
    response: You can get your money back within 30 days of purchase.
    marks: [smoke]

  # Facts split by hand, with an answer that must also follow from its passages.
  - id: change-plan
    query: What happens if I move to a smaller plan in the middle of the month?
    context:
      - A downgrade takes effect at the start of the next billing period.
      - Your projects are kept when you downgrade. Unused seats are removed.
    core:
      - The downgrade takes effect in the next billing period.
      - Projects are kept after a downgrade.
    relevant:
      - Unused seats are removed.
    tests:
      - grounded: true
    response: >-
      Thanks for asking! The downgrade takes effect at the start of your next billing period.
      Your projects are kept.

  # A known regression. The run stays green, and turns red once the answer is mended, so that the mark is removed.
  - id: enterprise-refund
    query: Can an enterprise customer get a refund after cancelling an annual contract?
    core:
      - Annual plans can be refunded within 30 days.
      - fact: Enterprise contracts are not refundable.
        id: exception
        blocking: true
    relevant:
      - The account manager can offer a credit.
    response: >-
      Yes. Annual plans can be refunded within 30 days, and that includes enterprise contracts.
      Your account manager can also offer you a credit.
    marks:
      - xfail: {reason: prompt v12 lost the enterprise exception, strict: true}
