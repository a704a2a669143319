"""Types for argparse."""

import argparse


def fraction(text: str) -> float:
    number = text.strip().removesuffix("%")
    if number.replace(".", "", 1).isdecimal() and (value := float(number) / (100 if "%" in text else 1)) <= 1:
        return value
    raise argparse.ArgumentTypeError(f"must be from 0 to 1, or a percentage such as 85%, not {text!r}")


def whole_number(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)
