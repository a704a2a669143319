"""A chat bot that keeps a memory for each session. `--lmunit-var memory=off` takes it away."""

import re
from collections import defaultdict

from pytest_lmunit import Answer, Step

ORDERS = {
    "4417": {"item": "a kettle", "day": "Friday"},
    "9020": {"item": "a desk lamp", "day": "Monday"},
}

_memories = defaultdict(dict)


def answer(query, session, vars):
    memory = {} if vars.get("memory") == "off" else _memories[session]
    if found := re.search(r"\b\d{4}\b", query):
        memory["order"] = found[0]
    number = memory.get("order")
    if number not in ORDERS:
        return Answer("What is your order number?", steps=[])

    order = ORDERS[number]
    steps = [Step(tool="find_order", args={"number": number}, output=order)]
    if "when" in query.lower():
        return Answer(f"Your order will arrive on {order['day']}.", steps=steps)
    return Answer(f"Order {number} is for {order['item']}.", steps=steps)
