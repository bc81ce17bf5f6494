"""Numbers in text, compared by their value: 4.0 is 4, and 3,000 is 3000."""

import re

NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_THOUSANDS = re.compile(r",(?=\d{3}(?!\d))")


def value_of(number: str) -> str:
    if -1 < number.rfind(".") < number.rfind(","):  # as in 1.299,00
        number = number.replace(".", "").replace(",", ".")
    whole, _, fraction = _THOUSANDS.sub("", number).replace(",", ".").partition(".")
    return f"{whole.lstrip('0') or 0}.{fraction.rstrip('0')}".rstrip(".")


def values_in(text: str) -> set[str]:
    return set(map(value_of, NUMBER.findall(text)))


def spellings_in(text: str) -> set[str]:
    """Each number as it is written and as it might be, and the parts of a date such as 24.12.2020."""
    written = NUMBER.findall(text)
    parts = (part for number in written if value_of(number).count(".") > 1 for part in re.split("[.,]", number))
    return {spelling for number in (*written, *parts) for spelling in (number, value_of(number))}
