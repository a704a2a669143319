"""Wording that mentions something without asserting it."""

import re

NEGATION = re.compile(r"\b(?:not|no|never|none|cannot|without|neither|nor|non)\b|n['’]t\b", re.IGNORECASE)
# What follows these is said to be false.
DENIAL = re.compile(
    r"""\b(?:myth|misconception|false|untrue|incorrect|(?:not|isn't)\ (?:true|correct|the\ case))\ that
    \b(?:(?!,\ (?:but|however|so|since|because)\b)[^;])*""",
    re.IGNORECASE | re.VERBOSE,
)
# What follows these is never asserted.
DOUBT = re.compile(
    r"""\b(?:whether | (?:unclear|unknown|uncertain|wonder(?:ing)?|ask(?:s|ed)?
      |determine|check|see|know|test|assess|find\ out)\ if
    | (?<!no\ )doubt(?:ful)?\ (?:that|if)
    | (?:rumou?rs?|unlikely|no\ evidence)\ that
    | (?:can\ ?not|can't|not)\ (?:say|state|confirm|verify|mention|clear|sure|certain)\ (?:that|if)
    | (?:wrongly|falsely|mistakenly|incorrectly)\ \w+)\b[^,;:]*""",
    re.IGNORECASE | re.VERBOSE,
)
# What follows these may be asserted after all, so the model has the last word.
HEDGE = re.compile(
    r"""\b(?:if|unless|suppose|maybe|perhaps|possibly|might|(?:some|many)(?:\ \w+)?\ (?:say|claim|think|believe)
    |followed\ by|unlike|rather\ than|instead\ of|as\ opposed\ to)
    \b[^,;:]*""",
    re.IGNORECASE | re.VERBOSE,
)
# Several answers offered at once.
GUESSES = re.compile(r"\b(?:(?:might|may|could) (?:be|have been)|either|maybe|perhaps) [^;:]* or [^;:]*", re.IGNORECASE)
# A sentence that takes back the one before it.
RETRACTION = re.compile(
    r"""(?:(?:but|however|actually|sorry|no|wait),?\ )*(?:that|this|it)(?:\ claim|\ idea)?(?:\ is|['’]s|\ was)
    \ (?:false|wrong|incorrect|untrue|outdated|a\ myth|a\ mistake
      |(?:not|no\ longer)\ (?:true|correct|right|the\ case))\s*(?:$|[.,;:!—–-])
    | (?:correction|i\ was\ wrong|scratch\ that|actually,?\ no|no,?\ wait|wait,?\ no)\b""",
    re.IGNORECASE | re.VERBOSE,
)
