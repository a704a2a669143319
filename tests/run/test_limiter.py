from pytest_lmunit.run.limiter import Call, CallResult, LocalLimiter


class Calls:
    def __init__(self, capacity=1, max_calls=None):
        self.limiter = LocalLimiter()
        self.replies = []
        self._limits = capacity, max_calls

    def make(self, key, owner="a"):
        turn = self.limiter.acquire(Call(key, "pool", *self._limits), owner)
        turn.add_done_callback(lambda _: self.replies.append((owner, key, turn.result() and turn.result().kind)))


def test_calls_wait_their_turn_and_duplicates_share_one():
    calls = Calls()
    for key, owner in [("x", "a"), ("y", "a"), ("x", "b")]:
        calls.make(key, owner)
    assert calls.replies == [("a", "x", None)]
    calls.limiter.release("x", CallResult("done"))
    calls.make("x", "c")
    assert calls.replies[1:] == [("b", "x", "done"), ("a", "y", None), ("c", "x", "done")]


def test_a_lost_worker_s_call_passes_to_one_that_waits_for_it():
    calls = Calls()
    for key, owner in [("x", "a"), ("y", "a"), ("x", "b"), ("z", "b")]:
        calls.make(key, owner)
    calls.limiter.withdraw("a")
    calls.limiter.release("x", CallResult("done"))
    assert calls.replies == [("a", "x", None), ("b", "x", None), ("b", "z", None)]


def test_a_stopped_judge_is_not_asked_again():
    calls = Calls()
    calls.make("x")
    calls.make("y")
    calls.limiter.release("x", CallResult("stopped"))
    calls.make("z")
    assert [kind for *_, kind in calls.replies] == [None, "stopped", "stopped"]


def test_the_limit_on_calls():
    calls = Calls(capacity=9, max_calls=2)
    for key in "wxxy":
        calls.make(key)
    assert calls.replies == [("a", "w", None), ("a", "x", None), ("a", "y", "error")]
