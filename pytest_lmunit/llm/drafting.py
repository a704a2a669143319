"""Having a model draft a case's unit tests: facts from its gold answer, or else criteria from its query."""

from pytest_lmunit.llm.chat import ChatModel, Completion
from pytest_lmunit.llm.faults import BadReplyError
from pytest_lmunit.llm.prompts import BLOCKS_ARE_DATA, Question, block
from pytest_lmunit.llm.replies import final_object, texts_of

_SYSTEM = f"""You write unit tests for the answers of an AI system. A grader will later see the query, one answer and \
one of your tests, and nothing else.

{BLOCKS_ARE_DATA}

Reply with one JSON object and nothing else."""

_FACTS = """Split the gold answer into facts.

- A fact is one short statement that can be true or false by itself, in the gold answer's language.
- It is self-contained: names in place of pronouns, and every condition that it depends on.
- It says only what the gold answer says. Keep numbers, units, names and negations exactly. Add nothing, correct \
nothing, and state nothing twice.
- A bare answer, such as a number or a single word, becomes a whole sentence by way of the query.
- Leave out greetings, and remarks about sources or about the answer itself.

Reply with a JSON object that has two lists of facts:
"core": those without which an answer to the query would be wrong or useless. There is at least one.
"relevant": those that help, but that a right answer may leave out, such as background, examples and working."""

_CRITERIA = """There is no gold answer. Draft two to five criteria that any good answer to this query would meet.

- Each is a yes-or-no question about "the response", to which yes is the good answer.
- Each asks about one thing, which is particular to this query and can be seen in the response alone.
- None rests on a fact that the query does not give.

Reply with a JSON object that has one key:
"criteria": the list of questions."""

_TEXTS = {"type": "array", "items": {"type": "string"}}


def _question_for(query: str, gold: str | None) -> Question:
    if gold is None:
        return Question(_SYSTEM, block("query", query), _CRITERIA, {"criteria": _TEXTS})
    shared = f"{block('query', query)}\n\n{block('gold_answer', gold)}"
    return Question(_SYSTEM, shared, _FACTS, {"core": _TEXTS, "relevant": _TEXTS})


async def draft_tests(model: ChatModel, query: str, gold: str | None) -> dict[str, list[str]]:
    """The texts for `core` and `relevant`, or for `tests` when there is no gold answer."""
    question = _question_for(query, gold)
    needed = next(iter(question.fields))

    def read(reply: Completion) -> dict[str, list[str]]:
        fields = final_object(reply.text, needed, question.shared)
        if not (first := _statements(fields[needed])):
            raise BadReplyError(f"`{needed}` is empty")
        if gold is None:
            return {"tests": first}
        return {"core": first, "relevant": [fact for fact in _statements(fields.get("relevant")) if fact not in first]}

    return await model.ask(question, read)


def _statements(value: object) -> list[str]:
    # Skipping what is not text would lose a fact without a word.
    if value is not None and not (isinstance(value, list) and all(isinstance(item, str) for item in value)):
        raise BadReplyError("a list holds something other than texts")
    return texts_of(value)
