from pytest_lmunit.run.limiter import Claim, LocalLedger, Settlement


class Claims:
    def __init__(self, capacity=1, max_calls=None):
        self.ledger = LocalLedger()
        self.replies = []
        self._limits = capacity, max_calls

    def make(self, key, owner="a"):
        claim = Claim(key, "pool", *self._limits)
        self.ledger.claim(claim, lambda outcome: self.replies.append((owner, key, outcome and outcome.kind)), owner)


def test_calls_wait_their_turn_and_duplicates_share_one():
    claims = Claims()
    for key, owner in [("x", "a"), ("y", "a"), ("x", "b")]:
        claims.make(key, owner)
    assert claims.replies == [("a", "x", None)]
    claims.ledger.settle("x", Settlement("done"))
    claims.make("x", "c")
    assert claims.replies[1:] == [("b", "x", "done"), ("a", "y", None), ("c", "x", "done")]


def test_a_lost_worker_s_call_passes_to_one_that_waits_for_it():
    claims = Claims()
    for key, owner in [("x", "a"), ("y", "a"), ("x", "b"), ("z", "b")]:
        claims.make(key, owner)
    claims.ledger.withdraw("a")
    claims.ledger.settle("x", Settlement("done"))
    assert claims.replies == [("a", "x", None), ("b", "x", None), ("b", "z", None)]


def test_a_stopped_judge_is_not_asked_again():
    claims = Claims()
    claims.make("x")
    claims.make("y")
    claims.ledger.settle("x", Settlement("stopped"))
    claims.make("z")
    assert [kind for *_, kind in claims.replies] == [None, "stopped", "stopped"]


def test_the_limit_on_calls():
    claims = Claims(capacity=9, max_calls=2)
    for key in "wxxy":
        claims.make(key)
    assert claims.replies == [("a", "w", None), ("a", "x", None), ("a", "y", "error")]
