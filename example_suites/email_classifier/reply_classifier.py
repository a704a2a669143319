"""A rule-based classifier for replies to a sales email.

With `--lmunit-var rules=keywords` it knows an opt-out only by the word "unsubscribe", which a gate catches.
"""

import re

LABELS = {
    "interested": r"(?<!not )\binterested\b|sounds (good|great|useful)|tell me more|would love|pricing|\bquote\b",
    "meeting": r"\b(a|quick) (call|demo)\b|\bmeet\b|\bcalendar\b",
    "unsubscribe": r"unsubscribe|(remove|take) (me|us)|stop (emailing|sending|writing)|(not|never) contact|opt out",
    "out_of_office": r"out of (the )?office|on (parental )?leave|away until",
    "wrong_person": r"(wrong|not the right) person|no longer work|left the company",
}
TONES = {
    "angry": r"\bspam\b|last time|ridiculous|!!|how did you get",
    "friendly": r"\bthanks?\b|\bgreat\b|\blove\b|\bhappy\b",
}


def classify(query, vars):
    patterns = LABELS | {"unsubscribe": "unsubscribe"} if vars.get("rules") == "keywords" else LABELS
    labels = matching(patterns, query)
    return {
        "labels": labels,
        "tone": [*matching(TONES, query), "neutral"][0],
        "needs_reply": "unsubscribe" not in labels and ("interested" in labels or "meeting" in labels or "?" in query),
    }


def matching(patterns, text):
    return [name for name, pattern in patterns.items() if re.search(pattern, text, re.IGNORECASE)]
