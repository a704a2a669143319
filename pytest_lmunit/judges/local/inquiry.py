"""What the model is asked about one claim: ever wider windows, until one entails it."""

from pytest_lmunit.judges.local.amounts import respelled
from pytest_lmunit.judges.local.claim import LEANS_BACK, Claim, split_polarity
from pytest_lmunit.judges.local.nli import Logits, Nli
from pytest_lmunit.judges.local.passages import Search, Window, premise
from pytest_lmunit.model.sentences import has_verb

MOST_WINDOWS = 8
# In log-odds. The model is near 5 when it is sure.
ENOUGH = 2.0
_TOO_MANY_MISSING = 7
# In characters. A longer response has room to name its own subject.
_TERSE = 200


class Inquiry:
    """The model's view of the `closest` piece, of the window `around` it, and the `best` of all that it read."""

    def __init__(self, claim: Claim, search: Search, nli: Nli) -> None:
        self._claim, self._search, self._nli = claim, search, nli
        self._known: dict[tuple[str, ...], Logits] = {}
        self.skimmed = False
        self.best_window = search.closest()
        self.best = self.closest = self.around = self._ask(self.best_window)
        if self.best.entails <= ENOUGH:
            self.around = self._consider(search.around())
        self.leans_on_query = self.best.entails <= ENOUGH and self._may_lean_on_query()
        if self.leans_on_query:
            self.around = max(
                self.around, self._consider(search.around(), self._claim.question), key=lambda view: view.entails
            )
        self.nearby = self.best
        if self.best.entails <= ENOUGH and self._could_be_paraphrased():
            self._sweep()

    def would_entail(self, text: str) -> bool:
        """For a sentence with one detail put right. If it then entails the claim, it was about the same thing."""
        return self._infer(text, self._claim.question if self.leans_on_query else "").entails > 0

    def _sweep(self) -> None:
        windows = self._search.sweep()
        for window in windows[:MOST_WINDOWS]:
            if self._consider(window).entails > ENOUGH:
                return
        self.skimmed = len(windows) > MOST_WINDOWS

    def _consider(self, window: Window, question: str = "") -> Logits:
        logits = self._ask(window, question)
        if logits.entails > self.best.entails:
            self.best, self.best_window = logits, list(window)
        return logits

    def _ask(self, window: Window, question: str = "") -> Logits:
        claim = self._claim
        text = respelled(premise(window), claim.amounts, self._search.scale)
        logits = self._infer(text, question)
        if claim.is_answer and logits.entails < 0 and self._search.coverage(window) == 1:
            # The model can misread a phrase after a question, so the very words get a second hearing.
            second = self._once(f"{claim.question} {text}", f"The answer is {claim.text.rstrip('.')}.")
            return second if second.entails > 0 or second.contradicts < -ENOUGH else logits
        return logits

    def _infer(self, text: str, question: str) -> Logits:
        claim = self._claim
        if claim.needs_question:
            return self._once(f"{claim.question} {text}", f"{claim.question} {claim.text}")
        return self._once(f"{question} {text}".lstrip(), claim.text)

    def _once(self, *pair: str) -> Logits:
        if pair not in self._known:
            self._known[pair] = self._nli(*pair)
        return self._known[pair]

    def _may_lean_on_query(self) -> bool:
        """Whether a terse response, such as "Two years.", leaves the claim's subject to the question.

        A claim that only repeats the question needs a yes or a no, or the question would entail it by itself.
        A response with another subject of its own does not lean on the question.
        """
        claim, window = self._claim, self._search.around()
        stems, asked = {term.stem for term in claim.terms}, {word.stem for word in claim.asked}
        answers = stems - asked or split_polarity(self._search.pieces[0].text)[0] is not None
        if self.closest.contradicts > 1 and has_verb(window[0].text) and not LEANS_BACK.match(window[0].text):
            return False
        is_terse = len(premise(self._search.pieces)) <= _TERSE
        return bool(is_terse and answers and not claim.needs_question and (stems & asked) - self._search.found(window))

    def _could_be_paraphrased(self) -> bool:
        """Whether to read the whole text. A paraphrase keeps the numbers, and some of a long claim's words."""
        found = self._search.found(self._search.pieces) | {word.stem for word in self._claim.asked}
        missing = [term for term in self._claim.terms if term.stem not in found]
        return len(missing) < _TOO_MANY_MISSING and not any(term.quantity and term.stem != "1" for term in missing)
