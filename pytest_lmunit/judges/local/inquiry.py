"""What the model is asked about one claim: ever wider windows, until one entails it."""

from pytest_lmunit.judges.local.amounts import respelled
from pytest_lmunit.judges.local.claim import Claim, split_polarity
from pytest_lmunit.judges.local.nli import Logits, Nli
from pytest_lmunit.judges.local.passages import Piece, Search, Window, premise
from pytest_lmunit.model.sentences import has_verb

MOST_WINDOWS = 8
# In log-odds. The model is near 5 when it is sure.
ENOUGH = 2.0
_BEYOND_DOUBT = 3.5
_DETERMINERS = ("a", "an", "the", "our", "your", "my")
_MOST_MISSING = 6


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
        self.leans_on_query = self.best.entails <= ENOUGH and self._leans_on_query()
        if self.leans_on_query:
            with_query = self._consider(search.around(), claim.question)
            self.around = max(self.around, with_query, key=lambda logits: logits.entails)
        self.nearby = self.best
        if self.best.entails <= ENOUGH and self._could_be_elsewhere():
            self._sweep()

    def would_entail(self, text: str) -> bool:
        """For a sentence with one detail put right. If it then entails the claim, it was about the same thing."""
        return self._infer(text, self._claim.question if self.leans_on_query else "").entails > 0

    def contradicts(self, window: Window) -> float:
        """Log-odds."""
        return self._infer(self._text_of(window), "").contradicts

    def converse(self) -> Logits:
        """Whether the claim entails the closest piece, as it does one that says the same in less detail."""
        return self._once(self._claim.text, self._search.ranked[0].text)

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
        text = self._text_of(window)
        logits = self._infer(text, question)
        if claim.is_answer and logits.entails < 0 and self._search.coverage(window) == 1:
            # The model can misread a phrase after a question, so the very words get a second hearing.
            second = self._once(f"{claim.question} {text}", f"The answer is {claim.text.rstrip('.')}.")
            cleared = second.contradicts < -ENOUGH and logits.contradicts < _BEYOND_DOUBT and not claim.amounts
            return second if second.entails > 0 or cleared else logits
        return logits

    def _text_of(self, window: Window) -> str:
        return respelled(premise(window), self._claim.amounts, self._search.scale)

    def _infer(self, text: str, question: str) -> Logits:
        claim = self._claim
        if claim.needs_question:
            return self._once(f"{claim.question} {text}", f"{claim.question} {claim.text}")
        return self._once(f"{question} {text}".lstrip(), claim.text)

    def _once(self, *pair: str) -> Logits:
        if pair not in self._known:
            self._known[pair] = self._nli(*pair)
        return self._known[pair]

    def _leans_on_query(self) -> bool:
        """Whether a terse response, such as "Two years.", leaves the claim's subject to the question."""
        claim, search, window = self._claim, self._search, self._search.around()
        stems, asked = {term.stem for term in claim.terms}, {word.stem for word in claim.asked}
        if claim.needs_question or not search.is_terse or stems & asked <= search.found(window):
            return False
        # The question would entail by itself a claim that only repeats it, so that needs a yes or a no.
        if stems <= asked and split_polarity(search.pieces[0].text)[0] is None:
            return False
        # After a question the model half believes any sentence with the right number, whatever it is about.
        return not _has_other_subject(window[0], stems) or self._ask(window, claim.question).entails > _BEYOND_DOUBT

    def _could_be_elsewhere(self) -> bool:
        """Whether to read the whole text.

        A paraphrase keeps the numbers. That of a long claim also keeps enough words for the search to have found it,
        so a long text is read for one only when its words are nearly all there, spread over many sentences.
        """
        claim, search = self._claim, self._search
        found = search.found(search.pieces) | {word.stem for word in claim.asked}
        missing = [term for term in claim.terms if term.stem not in found]
        if any(term.quantity and term.stem != "1" for term in missing):
            return False
        return claim.is_short or len(missing) <= (_MOST_MISSING if len(search.sweep()) == 1 else 1)


def _has_other_subject(piece: Piece, stems: set[str]) -> bool:
    """Whether it opens as "Shipping takes" or "Our warehouse is" do, with a word that the claim lacks."""
    opening = [word for word in piece.words if word.written.lower() not in _DETERMINERS][:2]
    plain = [word.is_content and not word.quantity for word in opening]
    return len(opening) == 2 and plain[0] and opening[0].stem not in stems and (plain[1] or has_verb(piece.text))
