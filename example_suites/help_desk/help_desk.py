"""A help desk that answers from a few articles. Take a sentence out of one, and run pytest again."""

ARTICLES = {
    "refund": [
        "You get your money back within 5 days.",
        "We send it to the card that you paid with.",
        "We do not charge a fee for refunds.",
        "You will get an email once it has been sent.",
    ],
    "delivery": [
        "Orders arrive in 3 days.",
        "Delivery is free when you spend over 50 euros.",
        "You can track your parcel in the app.",
        "We do not deliver on Sundays.",
    ],
}


def answer(query: str) -> str:
    article = next((article for topic, article in ARTICLES.items() if topic in query.lower()), None)
    return " ".join(article) if article else "Sorry, I do not know."
