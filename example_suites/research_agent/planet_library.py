"""The research agent's tools, and the six documents that they work on."""

import operator
import re

DOCUMENTS = {
    "mercury": "Mercury is the planet closest to the Sun. Mercury has a diameter of 4,879 km. "
    "A year on Mercury lasts 88 days. Mercury has no moons.",
    "venus": "Venus is the hottest planet, because its thick atmosphere traps heat. "
    "Venus has a diameter of 12,104 km. A year on Venus lasts 225 days. Venus has no moons.",
    "earth": "Earth is the third planet from the Sun. Earth has a diameter of 12,742 km. "
    "A year on Earth lasts 365 days. Earth has one moon.",
    "mars": "Mars looks red because its dust is rich in iron oxide. Mars has a diameter of 6,779 km. "
    "A year on Mars lasts 687 days. Mars has two moons, Phobos and Deimos.",
    "jupiter": "Jupiter is the largest planet. Jupiter has a diameter of 139,820 km. "
    "A year on Jupiter lasts 4,333 days. Ganymede is the largest of Jupiter's moons.",
    "saturn": "Saturn's rings are made mostly of water ice. Saturn has a diameter of 116,460 km. "
    "A year on Saturn lasts 10,759 days. Titan is the largest of Saturn's moons.",
}


def words(text):
    return {word.removesuffix("s") for word in re.findall(r"[a-z]{3,}", text.lower())} - {
        "the",
        "that",
        "what",
        "which",
    }


def sentences(text):
    return re.split(r"(?<=\.) ", text)


def search(query):
    """The documents that the query names, in its order, each with its first sentence."""
    names = [word for word in re.findall(r"[a-z]+", query.lower()) if word in DOCUMENTS]
    return [{"id": name, "snippet": sentences(DOCUMENTS[name])[0]} for name in dict.fromkeys(names)]


def read(id):
    return DOCUMENTS[id]


def calculate(operation, a, b):
    return round({"subtract": operator.sub, "divide": operator.truediv}[operation](a, b), 2)


TOOLS = {tool.__name__: tool for tool in (search, read, calculate)}
