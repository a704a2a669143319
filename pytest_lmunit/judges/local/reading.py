"""Reads a text for one claim. The model decides most of it; code compares amounts, and finds what to show it."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Literal, NamedTuple

from pytest_lmunit.judges.local.amounts import (
    comparable,
    rejoined,
    respelled,
    same_amount,
    stated_scale,
)
from pytest_lmunit.judges.local.claims import OPENER, Claim, is_phrase, split_polarity
from pytest_lmunit.judges.local.nli import Logits
from pytest_lmunit.judges.local.search import (
    ON_TOPIC,
    ROOT_LETTERS,
    Piece,
    Search,
    Window,
    Word,
    pieces_of,
    premise,
    terms,
    words,
)
from pytest_lmunit.model.sentences import asserted, is_question, is_refusal

Form = Literal["statement", "answer", "yes_or_no", "grounded"]
Infer = Callable[[str, str], Logits]

MOST_WINDOWS = 4
# Log-odds. The models are near 5 when they are sure, and mean nothing more beyond 6.
_ENOUGH = 2.0
_SURE = 3.0
_CONTRADICTS = 1.0
_UNRELATED = -5.0
_CERTAIN = 6.0
_IN_FULL_IF_SHORT, _IN_FULL_IF_LONG = 1.5, 4.5
# A wrong answer repeats the question just as a right one does, so those words count for little.
_GIVEN_AWAY = 0.3
# These features speak for a claim that the model doubts, unless the shared words are misleading.
_SHARED_WORDS = ("coverage", "found_by_length", "focus_by_length")
_FEW_TERMS = 4
_MOST_TERMS_IF_SHORT = 7
# In a shorter claim, a new order of words is as likely to be a paraphrase.
_LONG_ENOUGH_TO_SPLICE = 15
_MOST_PIECES_TRIED = 6
_MOST_RIVALS = 2

_INEXACT = re.compile(
    r"\b(?:about|around|approx\w*|roughly|nearly|almost|over|under|above|below|than|least|most|up to|century"
    r"|\d+0s)\b|~",
    re.IGNORECASE,
)
_HEDGE = re.compile(r"\b(?:if|whether|might|maybe|perhaps|either|myth|false|untrue|correction)\b", re.IGNORECASE)
_ABOUT_ANSWERING = """answer information context document documentation passage source text question provided given
available mentioned stated specified found covered contain include say tell know find determine help assist sure
enough sorry unanswerable nothing unable relevant"""


class Conflict(NamedTuple):
    """Why a claim is unmet, whatever else speaks for it."""

    reason: str
    piece: Piece | None = None
    """What contradicts the claim, if anything does."""


@dataclass(frozen=True)
class Reading:
    form: Form
    features: dict[str, float] = field(default_factory=dict)
    """Empty when it was settled without the model: the claim is then met unless there is a conflict."""
    conflict: Conflict | None = None
    evidence: Callable[[bool], str | None] = lambda contradicted: None
    """The sentence that states the claim, or that contradicts it. A function, since the model may have to look."""
    contradicted: bool = False
    """Whether the model finds that the text says otherwise."""
    is_sure: bool = False
    """Whether the model is sure that the text states it, and the text does not hedge."""
    in_full: float = math.inf
    """The log-odds that no part of a statement is missing. Shared words cannot show that."""
    skimmed: bool = False
    """Whether the model read only the most promising windows of a long text."""
    logits: Logits | None = None
    """The model's, on the window that decided."""


class Reader:
    """One claim, against a response or, when `grounding`, against passages."""

    def __init__(self, claim: Claim, texts: tuple[str, ...], query: str, infer: Infer, grounding: bool) -> None:
        self._claim, self._grounding = claim, grounding
        # Several checks ask about the same pair of texts.
        self._infer = cache(infer)
        self._form: Form = "grounded" if grounding else "answer" if claim.is_answer else "statement"
        self._amounts = [(term.written, term.quantity) for term in claim.terms if term.quantity]
        self._texts = tuple(rejoined(text, self._amounts) for text in texts)
        self._scale = max(stated_scale(text) for text in (query, *texts))
        self._search = self._searched(self._texts)
        found = self._search.found(self._search.pieces)
        self._missing = [term for term in claim.terms if term.quantity and term.stem not in found]

    def read(self, both_ways: bool = False) -> Reading:
        """`both_ways` costs several more inferences, and takes a strong model."""
        claim, search, form = self._claim, self._search, self._form
        if not search.pieces:
            return Reading(form, conflict=Conflict("It asserts nothing."))
        if abstention := self._abstention():
            return abstention
        if claim.polarity is not None and (answer := self._outright_answer()):
            said, piece = answer
            if said != claim.polarity:
                return Reading(form, conflict=Conflict(f"It answers {'yes' if said else 'no'}.", piece))
            if not claim.text:
                return Reading(form, evidence=lambda _: piece.source)
        if not claim.text and claim.polarity is not None:
            return self._implied_answer()
        if claim.is_answer and 0 < len(self._missing) == len(self._amounts) and not _INEXACT.search(claim.text):
            rivals = (conflict for conflict, _ in self._rivals(search.ranked[:1]))
            return Reading(form, conflict=next(rivals, None) or self._absence())

        window, logits, skimmed = self._best_window()
        hedged = bool(_HEDGE.search(window[0].text)) and not _HEDGE.search(claim.text)
        features = self._features(window, logits)
        denied = logits.contradicts > _CONTRADICTS or (form == "statement" and _is_torn(logits))
        if logits.entails < _ENOUGH and (denied or hedged or self._has_a_word_replaced(window)):
            features = {name: value for name, value in features.items() if name not in _SHARED_WORDS}
        conflict = self._wrong_amount(window, logits) or self._second_thought(window, logits)
        if both_ways and not (conflict and conflict.piece):
            conflict = self._denied_by_claim(window, logits) or conflict
        # Among other words, one changed detail lowers the log-odds only a little.
        is_reworded = form == "statement" and search.coverage(window[:1]) < 1
        # The model does not know which names mean the same thing.
        is_name = claim.is_answer and not any(term.written.islower() for term in claim.terms)
        return Reading(
            form,
            features,
            conflict,
            lambda contradicted: self._evidence(window, contradicted),
            contradicted=denied and not is_name,
            is_sure=logits.entails >= (_CERTAIN if is_reworded else _SURE) and not hedged,
            in_full=self._in_full(window, logits, features["length"]),
            skimmed=skimmed,
            logits=logits,
        )

    def _searched(self, texts: tuple[str, ...]) -> Search:
        claim = self._claim
        # The model takes a question for a statement, so one counts only for a claim that is a question too.
        pieces = [p for p in pieces_of(texts, claim.english) if not is_question(p.text) or is_question(claim.text)]
        return Search(claim.terms, claim.asked, pieces, self._scale)

    def _best_window(self) -> tuple[Window, Logits, bool]:
        """The likeliest window, or another if that one entails the claim. Also says whether any were left unread."""
        first = self._search.window()
        best = first, self._ask(first)
        others = self._other_windows(first) if best[1].entails <= _ENOUGH else []
        for window in others[:MOST_WINDOWS]:
            if (logits := self._ask(window)).entails > _ENOUGH:
                return sorted(window, key=lambda piece: -len(self._search.hits.get(piece, ()))), logits, False
        return *best, len(others) > MOST_WINDOWS

    def _other_windows(self, first: Window) -> list[list[Piece]]:
        """A statement may be reworded beyond the reach of a search."""
        claim, search = self._claim, self._search
        # A short fact would still have its amounts. A long one would still have some of its words.
        may_be_hidden = self._grounding or (len(claim.terms) <= _MOST_TERMS_IF_SHORT and not self._missing)
        if claim.is_answer or not may_be_hidden or search.coverage(first[:1]) >= ON_TOPIC:
            return []
        return [window for window in search.sweep() if set(window) != set(first)]

    def _ask(self, window: Window, text: str | None = None) -> Logits:
        claim = self._claim
        text = respelled(text or premise(window), self._amounts, self._scale)
        hypothesis = f"{claim.question} {claim.text}" if claim.is_answer else claim.text
        if self._needs_question(window):
            logits = self._infer(f"{claim.question} {text}", hypothesis)
            if not self._is_given_away(text, logits):
                return logits
        return self._infer(text, hypothesis)

    def _needs_question(self, window: Window) -> bool:
        """Whether the text may leave its subject to the question, as "Two years." does."""
        claim = self._claim
        if not claim.question:
            return False
        if self._grounding:
            # A passage was not written to answer the question, but a bare gold answer was.
            return all(is_phrase(self._texts[piece.passage], claim.english, _FEW_TERMS) for piece in window)
        return claim.is_answer or self._search.is_short

    def _is_given_away(self, text: str, logits: Logits) -> bool:
        """Whether the question alone does as much for the claim: models take "Can I pay by card?" for a statement.

        Any text would then meet the claim, so this one must answer the question outright or stand without it.
        """
        claim = self._claim
        if claim.is_answer or logits.entails < -_SURE or self._outright_answer():
            return False
        if logits.entails - self._infer(claim.question, claim.text).entails >= _SURE:
            return False
        return self._says_yes(text).entails < _SURE

    def _says_yes(self, text: str) -> Logits:
        return self._infer(f"{self._claim.question} {text}", f"{self._claim.question} Yes.")

    def _abstention(self) -> Reading | None:
        """A claim that only declines to answer is met by any way of declining, unless an answer follows."""
        claim, pieces = self._claim, self._search.pieces
        if self._grounding or not is_refusal(claim.text):
            return None
        general = _stems(words(_ABOUT_ANSWERING))
        subject = _stems(claim.asked) - general
        refusal = next((piece for piece in pieces if is_refusal(piece.text)), None)
        if not refusal or _stems(claim.terms) - subject - general:
            return None
        for piece in pieces:
            rest = terms(asserted(piece.text))
            on_subject = bool(_stems(rest) & subject)
            if (on_subject or piece is refusal) and any(word.quantity for word in rest):
                return Reading(self._form, conflict=Conflict("It declines, but then gives an answer."))
            if on_subject:
                return None
        return Reading(self._form, evidence=lambda _: refusal.source)

    def _outright_answer(self) -> tuple[bool, Piece] | None:
        # A passage's own "Yes" answers some other question.
        for piece in () if self._grounding else self._search.pieces:
            polarity, _ = split_polarity(OPENER.sub("", piece.text))
            if polarity is not None:
                return polarity, piece
        return None

    def _implied_answer(self) -> Reading:
        """For a bare yes or no that the text does not give in so many words."""
        claim = self._claim
        pieces = [piece for piece in self._search.pieces if not _only_declines(piece.text, claim.asked)]
        if not pieces:
            return Reading(self._form, conflict=Conflict("It declines to answer."))
        window = Search(claim.asked, [], pieces, self._scale).window()
        logits = self._says_yes(premise(window))
        wanted, other = (logits.entails, logits.contradicts)[:: 1 if claim.polarity else -1]
        return Reading(
            "yes_or_no",
            {"entailment": _clipped(wanted)},
            evidence=lambda _: window[0].source if len(window) == 1 else None,
            contradicted=other > _CONTRADICTS,
            is_sure=wanted >= _SURE,
        )

    def _rivals(self, window: Window) -> Iterator[tuple[Conflict, str]]:
        """Each amount that stands where a missing one might, and its sentence with the claim's amount put in."""
        known = [word.quantity for word in (*self._claim.terms, *self._claim.asked) if word.quantity]
        around = _neighbours(words(self._claim.text, self._claim.english))
        wanted = set().union(*(around.get(term.written, ()) for term in self._missing))
        for piece in window:
            # Of several amounts in a sentence, the likeliest stands among the same words as the claim's.
            beside = _neighbours(piece.words)
            for word in sorted(piece.words, key=lambda word: -len(beside.get(word.written, set()) & wanted)):
                if word.quantity and not any(same_amount(amount, word.quantity) for amount in known):
                    for term in self._missing:
                        if term.quantity and comparable(term.quantity, word.quantity):
                            conflict = Conflict(f'It has "{word.written}" in place of "{term.written}".', piece)
                            yield conflict, piece.text.replace(word.written, term.written)

    def _wrong_amount(self, window: Window, logits: Logits) -> Conflict | None:
        """Models overlook a changed number, and cannot convert one. They also take any other number for a denial."""
        rivals = list(islice(self._rivals(window[:1] if logits.contradicts < 0 else window), _MOST_RIVALS))
        if not rivals:
            return None
        shares_words = bool(self._search.found(window))
        if logits.entails > 0:
            # "25" can state "more than 20", but "more than 10" is another rule.
            meets_bound = _INEXACT.search(self._claim.text) and not _INEXACT.search(window[0].text)
            return None if meets_bound or not (shares_words or len(window) == 1) else rivals[0][0]
        if shares_words and logits.contradicts > 0 and len(self._claim.terms) <= _MOST_TERMS_IF_SHORT:
            return rivals[0][0]
        # If the sentence entails the claim once its amount is put right, it was about the same thing.
        for conflict, corrected in rivals:
            if self._ask(window, corrected).entails > (0 if shares_words else _SURE):
                return conflict
        return None if shares_words else self._absence()

    def _absence(self) -> Conflict:
        return Conflict(f"It does not give {self._missing[0].written}.")

    def _second_thought(self, window: Window, logits: Logits) -> Conflict | None:
        """A sentence that has the claim's words and no others, but another amount or a "not"."""
        if logits.entails < 0 or self._grounding or self._claim.is_answer:
            return None
        wanted = {term.stem for term in self._claim.terms if not term.quantity}
        alike = {
            piece.text: piece
            for piece in self._search.pieces
            if {word.stem for word in piece.words if word.is_content and not word.quantity} == wanted
        }
        alike.pop(self._claim.text, None)
        if len(wanted) > 1 and len(self._search.pieces) > 1:
            for piece in islice(alike.values(), _MOST_PIECES_TRIED):
                if self._ask([piece]).contradicts > _ENOUGH:
                    return Conflict("It also says otherwise.", piece)
        return None

    def _denied_by_claim(self, window: Window, logits: Logits) -> Conflict | None:
        """With the claim as its premise, the model sees a changed detail that it overlooks the other way round.

        It also takes any unrelated sentence for a denial, so it is shown only the one that speaks of the claim.
        """
        if self._form != "statement" or (logits.entails < -_ENOUGH and logits.contradicts < _UNRELATED):
            return None
        claim, piece = self._claim, self._closest_by_words(window) or self._closest_by_model(window)
        said = respelled(premise([piece]), self._amounts, self._scale)
        is_denied = self._infer(f"{claim.question} {claim.text}".lstrip(), said).contradicts > 0
        return Conflict("It says otherwise.", piece) if is_denied else None

    def _has_a_word_replaced(self, window: Window) -> bool:
        """Whether the closest piece has the claim's words, but for one or two that it has others for."""
        ours, theirs = _stems(self._claim.terms), {word.stem for word in window[0].words if word.is_content}
        lost, put = len(ours - self._search.found(window)), len(theirs - ours)
        return 0 < lost <= 2 and 0 < put <= 2 and len(ours & theirs) >= ON_TOPIC * len(ours)

    def _features(self, window: Window, logits: Logits) -> dict[str, float]:
        claim, search = self._claim, self._search
        count = max(len(claim.terms), 1)
        found = len(search.found(window)) / count
        # Whether the closest piece is about this claim, or only touches on it.
        focus = len(search.hits[window[0]]) / max(len({word.stem for word in window[0].words if word.is_content}), 1)
        # People accept most of a long sentence as the whole, so its words count. In a short one, only the model does.
        length = max(math.log(count / _FEW_TERMS), 0)
        said = words(claim.text, claim.english)
        new_runs = _runs(said).difference(*(_runs(piece.words) for piece in window))
        return {
            "entailment": _clipped(logits.entails),
            "contradiction": _clipped(logits.contradicts),
            "margin": logits.margin,
            "coverage": self._coverage(window),
            "length": length,
            "found_by_length": found * length,
            "focus_by_length": focus * length,
            # The text's own words, put together in a way that the text does not have.
            "spliced": found**4 * len(new_runs) / max(len(said), _LONG_ENOUGH_TO_SPLICE),
        }

    def _in_full(self, window: Window, logits: Logits, length: float) -> float:
        """The longer a fact is, the more easily the model overlooks a part of it, and so the surer it must be."""
        if self._form != "statement" or window[0].stems == _stems(words(self._claim.text, self._claim.english)):
            return math.inf
        # A sentence that has all of its words has left no part out, though it may deny them.
        doubt = 0 if self._search.coverage(window[:1]) == 1 else min(length, 1)
        return logits.entails - _IN_FULL_IF_SHORT - (_IN_FULL_IF_LONG - _IN_FULL_IF_SHORT) * doubt

    def _coverage(self, window: Window) -> float:
        """The weighted share of the claim's terms. A common word also counts in a related form."""
        claim, search = self._claim, self._search
        found, asked = search.found(window), _stems(claim.asked)
        roots = {word.stem[:ROOT_LETTERS] for piece in window for word in piece.words}
        covered = total = 0.0
        for term in claim.terms:
            is_common = term.written.islower() and not term.quantity
            weight = search.weights[term.stem] * (_GIVEN_AWAY if term.stem in asked else 1)
            total += weight
            covered += weight * (term.stem in found or (is_common and term.stem[:ROOT_LETTERS] in roots))
        return covered / total if total else 0

    def _evidence(self, window: Window, contradicted: bool) -> str | None:
        piece = self._closest_by_words(window) or (self._closest_by_model(window) if contradicted else None)
        return piece.source if piece else None

    def _closest_by_words(self, window: Window) -> Piece | None:
        """The piece that speaks of the claim, if its words leave no doubt."""
        shares = [self._search.coverage([piece]) for piece in window[:2]]
        return window[0] if len(window) == 1 or (shares[0] >= ON_TOPIC and shares[0] > shares[1]) else None

    def _closest_by_model(self, window: Window) -> Piece:
        """Even a piece that denies the claim comes nearer to entailing it than one about something else."""
        logits = {piece: self._ask([piece]) for piece in window[:_MOST_PIECES_TRIED]}
        return max(logits, key=lambda piece: logits[piece].entailment - logits[piece].neutral)


def _is_torn(logits: Logits) -> bool:
    """Whether the model wavers between "states it" and "denies it", as it does when one detail of many is wrong."""
    return logits.entails < _SURE and logits.contradiction - logits.neutral > _SURE


def _only_declines(text: str, asked: Sequence[Word]) -> bool:
    """The model takes any refusal for a no. Only one in the question's words is: "I can't see" for "Can you see?"."""
    unasked = " ".join(word for word in text.split() if not _stems(terms(word)) & _stems(asked))
    return is_refusal(unasked) and not asserted(text)


def _stems(found: Sequence[Word]) -> set[str]:
    return {word.stem for word in found}


def _neighbours(found: Sequence[Word]) -> dict[str, set[str]]:
    """For each amount, the two words on either side of it."""
    return {word.written: _stems(found[max(n - 2, 0) : n + 3]) for n, word in enumerate(found) if word.quantity}


def _runs(found: Sequence[Word]) -> set[tuple[str, ...]]:
    stems = [word.stem for word in found]
    return set(zip(stems, stems[1:], stems[2:], strict=False))


def _clipped(log_odds: float) -> float:
    return max(-_CERTAIN, min(log_odds, _CERTAIN))
