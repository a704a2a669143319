"""Reading an agent's transcript."""

from pytest_lmunit.model.answer import Answer


def unpack_transcript(answer: Answer) -> Answer:
    """If the response is a transcript, give its final text as the response, with its steps and plan."""
    return answer
