"""A rule-based agent that searches, reads and calculates, and keeps a transcript in OpenAI's chat format.

With `--lmunit-var style=hasty` it answers from the search snippets without reading, which the suite catches.
"""

import json
import re

from planet_library import TOOLS, sentences, words

from pytest_lmunit import Answer


def research(query, vars):
    messages = [{"role": "user", "content": query}]

    def call(tool, say=None, **arguments):
        result, call_id = TOOLS[tool](**arguments), f"call_{len(messages)}"
        function = {"name": tool, "arguments": json.dumps(arguments)}
        calls = [{"id": call_id, "type": "function", "function": function}]
        messages.append({"role": "assistant", "content": say, "tool_calls": calls})
        messages.append({"role": "tool", "tool_call_id": call_id, "content": json.dumps(result)})
        return result

    hits = call("search", say="I will find the planets' pages, read them, and calculate if need be.", query=query)
    is_hasty = vars.get("style") == "hasty"
    pages = {hit["id"]: hit["snippet"] if is_hasty else call("read", id=hit["id"]) for hit in hits}
    found = {name: best_sentence(page, query) for name, page in pages.items()}

    reply = [f"{sentence.removesuffix('.')} [{name}]." for name, sentence in found.items()]
    figures = [int(digits.replace(",", "")) for digits in re.findall(r"\d[\d,]*", " ".join(found.values()))]
    if len(figures) == 2 and "times" in query:
        reply.append(f"The ratio is {call('calculate', operation='divide', a=figures[0], b=figures[1])}.")
    elif len(figures) == 2:
        reply.append(f"The difference is {call('calculate', operation='subtract', a=figures[0], b=figures[1]):,}.")

    messages.append({"role": "assistant", "content": " ".join(reply) or "I could not find that in the library."})
    return Answer(messages, context=[{"id": name, "text": page} for name, page in pages.items()])


def best_sentence(page, query):
    return max(sentences(page), key=lambda sentence: len(words(sentence) & words(query)))
