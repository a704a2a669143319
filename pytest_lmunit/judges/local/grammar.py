"""Telling a sentence from a phrase, without a parser."""

import re
from collections.abc import Sequence

from pytest_lmunit.judges.local.words import Word

_SUBJECTS = frozenset({"i", "we", "you", "he", "she", "it", "they"})
_BEFORE_AN_OBJECT = frozenset(
    {"a", "an", "the", "my", "your", "our", "their", "his", "her", "its", "no", "every", "all"}
)
_VERB = re.compile(
    r".+[^e]ed|won|lost|took|gave|got|made|went|came|became|began|rose|fell|grew|paid|sold|bought|sent|built|wrote|said"
    r"|met|led|kept|held|ran|beat|sat|sank|found|chose|broke|caught|include|require|contain|receive|allow|provide|remain"
)
_THIRD_PERSON = re.compile(r".+[^sui]s")
# These end as verbs do, but mostly stand before another noun: "systems analyst", "value added tax".
_MODIFIER = re.compile(
    "systems|sales|resources|gains|services|operations|relations|accounts|rights|sports|arts|customs|savings|payments"
    "|communications|added|based|issued|owned|powered"
)
_AFTER_A_NOUN = frozenset({"of", "and", "or", "such"})


def has_predicate(words: Sequence[Word]) -> bool:
    """Whether some word stands as a verb does, after a subject. Facts are often typed with no full stop."""
    following = [*(word.written for word in words[2:]), ""]
    return _opens_as_a_sentence(words) or any(map(_is_verb, words, words[1:], following))


def _opens_as_a_sentence(words: Sequence[Word]) -> bool:
    """As "We only ship" and "Take the tablets" do, but not "Alexander the Great"."""
    if len(words) < 3 or not words[2].written.islower():
        return False
    first, second = words[0].written, words[1].written
    is_command = words[0].is_name and not first.endswith("s") and second in _BEFORE_AN_OBJECT
    return is_command or (first.lower() in _SUBJECTS and second.islower())


def _is_verb(before: Word, word: Word, after: str) -> bool:
    if not (word.written.islower() and word.is_content) or word.quantity:
        return False
    if before.written.lower() in _SUBJECTS:
        return True
    if not before.is_content or before.quantity or after in _AFTER_A_NOUN:
        return False
    if _MODIFIER.fullmatch(word.written) and after not in _BEFORE_AN_OBJECT:
        return False
    agrees = _THIRD_PERSON.fullmatch(word.written) or (before.written.endswith("s") and word.written[-3:] != "ing")
    return bool(_VERB.fullmatch(word.written) or (agrees and after) or after in _BEFORE_AN_OBJECT)
