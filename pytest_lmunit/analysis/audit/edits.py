"""Making a true statement false, by rule. Where a small edit might leave it true, the whole is denied instead."""

import re

from pytest_lmunit.model.quantities import Quantity, quantities

_YES_OR_NO = re.compile(r"(yes|no)(?:[.!]?$|[,.;:!] +)", re.IGNORECASE)
_VERB = re.compile(
    r"\b(?:(?P<verb>is|are|was|were|can|could|will|would|should|must|may|might)(?P<not> ?not| never)?"
    r"|(?P<helper>does|do|did|has|have|had)(?: not| never))\b"
)
_CONTRACTION = re.compile(r"\b(?:(ca)|(wo)|(is|are|was|were|could|would|should|must|does|do|did|has|have|had))n['’]t\b")
# "Some plans are not free" does not deny "Some plans are free", nor does a "not" in a side clause deny the sentence.
_NOT_A_PLAIN_SUBJECT = re.compile(
    r"""[,;:("“]|\b(?:if|unless|when|while|because|although|that|which|who|what|how|where|whether|after|before|until
    |some|many|most|few|several|certain|no|not|none|neither|nothing|only|and|but)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_NOT_A_PLAIN_PREDICATE = re.compile(r"^ (?:only|also|sometimes|often|rarely|some|still)\b|\b(?:no|not|never|neither)\b")
_OPENING_WORD = re.compile(r"(?:The|An?|It|They|There|This|These|You|Your|We|Our|If|When|Some|Many|Most|No|In)\b")
_ORDINAL = re.compile(r"\d(?:st|nd|rd|th)\b", re.IGNORECASE)
_PART_OF_A_NAME = re.compile(r"[^\W\d]-$")
_YEAR = re.compile(r"(?:19|20)\d\d")
_FEWEST_WORDS_IN_A_SENTENCE = 3


def negated(statement: str) -> str | None:
    """None for a name or an amount, which cannot be denied."""
    if opening := _YES_OR_NO.match(statement):
        opposite = "No" if opening[1].casefold() == "yes" else "Yes"
        reason = negated(statement[opening.end() :])
        return f"{opposite}. {reason[0].upper()}{reason[1:]}" if reason else f"{opposite}."
    text = _CONTRACTION.sub(lambda found: f"{'can' if found[1] else 'will' if found[2] else found[3]} not", statement)
    verb = _VERB.search(text)
    if verb and verb.start() and _is_plain(text[: verb.start()], text[verb.end() :]):
        return f"{text[: verb.start()]}{_opposite(verb)}{text[verb.end() :]}"
    if verb or (len(statement.split()) >= _FEWEST_WORDS_IN_A_SENTENCE and statement.endswith(".")):
        rest = statement[0].lower() + statement[1:] if _OPENING_WORD.match(statement) else statement
        return f"It is not true that {rest}"
    return None


def with_other_number(statement: str, query: str) -> str | None:
    """Far from the true one, which no rounding could explain. A year, or a number from the query, is changed last."""
    asked = {quantity.value for quantity in quantities(query)}

    def written(quantity: Quantity) -> str:
        return statement[slice(*quantity.span)]

    def is_amount(quantity: Quantity) -> bool:
        return not _ORDINAL.search(written(quantity)) and not _PART_OF_A_NAME.search(statement[: quantity.span[0]])

    numbers = list(filter(is_amount, quantities(statement)))
    if not numbers:
        return None
    chosen = min(numbers, key=lambda quantity: (quantity.value in asked, bool(_YEAR.fullmatch(written(quantity)))))
    return f"{statement[: chosen.span[0]]}{_other_number(written(chosen))}{statement[chosen.span[1] :]}"


def _is_plain(subject: str, predicate: str) -> bool:
    return not _NOT_A_PLAIN_SUBJECT.search(subject) and not _NOT_A_PLAIN_PREDICATE.search(predicate)


def _opposite(verb: re.Match[str]) -> str:
    if verb["helper"]:
        return verb["helper"]
    if verb["verb"] in ("may", "might"):
        return "will always" if verb["not"] else "cannot"
    return verb["verb"] if verb["not"] else "cannot" if verb["verb"] == "can" else f"{verb['verb']} not"


def _other_number(written: str) -> str:
    if _YEAR.fullmatch(written):
        return str(int(written) - 7)
    if digit := re.search("[1-9]", written) or re.search(r"\d", written):
        return f"{written[: digit.start()]}{'5567891234'[int(digit[0])]}{written[digit.end() :]}"
    word = re.search(r"\b(?!minus|negative)[a-z]+", written, re.IGNORECASE)
    assert word
    is_tens = word[0].casefold().endswith("ty")
    options = ("sixty", "twenty") if is_tens else ("nine", "two")
    other = options[word[0].casefold().startswith(("six", "seven", "eight", "nine", "ten", "fifty"))]
    return f"{written[: word.start()]}{other}{written[word.end() :]}"
