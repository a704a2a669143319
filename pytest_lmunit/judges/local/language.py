"""Whether a text is in English, the only language that the default model and the judge's rules know."""

import re

from pytest_lmunit.judges.local.words import FUNCTION_WORDS

# Frequent words of other languages in the Latin alphabet that are not also English words.
_FOREIGN = """und ist nicht das ein eine einen sind für mit auf von zu im wird werden kann können sie wir ich der dem
le les des est et une du pour dans pas sont vous nous qui que sur avec au aux ce cette il elle de la un en
el los las es una por para con está están puede su al del se y sí não são uma você em os é um dos na
che di della sono è gli più nel het een van niet zijn voor je wij och att är inte för på og er ikke til af av
jest nie się że w z bir ve için bu yang dan untuk tidak adalah dengan của là và không có ja ei ovat"""
_FOREIGN_WORDS = frozenset(_FOREIGN.split())
_LAST_LATIN = "\u024f"
_SAMPLE = 2000


def is_english(text: str) -> bool:
    """Errs towards English: a bare name or number has no language."""
    found = re.findall(r"[^\W\d_]+", text[:_SAMPLE])
    letters = "".join(found)
    if sum(letter > _LAST_LATIN for letter in letters) > max(len(letters) / 4, 1):
        return False
    foreign = len({word.lower() for word in found if not word.isupper()} & _FOREIGN_WORDS)
    return foreign < 2 or foreign <= sum(word.lower() in FUNCTION_WORDS for word in found if len(word) > 1)
