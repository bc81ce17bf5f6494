"""Numbers as catalogues write them: "1.299,00 €", "2 to 4", "1.1 kg"."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_CURRENCIES = {
    "EUR": "€ euro euros 欧元",
    "USD": "$ us$ dollar dollars bucks 美元",
    "GBP": "£ quid 英镑",
    "CNY": "rmb yuan 元 块 人民币",
    "JPY": "yen 円 日元",
    "¥": "￥",  # yuan or yen
    "kr": "kr.",
    "INR": "₹ rs rs. rupees",
    "KRW": "₩",
    "PLN": "zł",
    "CZK": "kč",
    "BRL": "r$",
    "CAD": "c$ ca$",
    "AUD": "a$ au$",
    "CHF": "fr. francs",
    "RUB": "₽",
    **dict.fromkeys(["SEK", "NOK", "DKK", "NZD", "HKD", "SGD", "MXN", "ZAR", "HUF", "AED"], ""),
}
CURRENCIES = {word: code for code, others in _CURRENCIES.items() for word in (code.lower(), *others.split())}
# Each unit's dimension, its size in the dimension's smallest unit, and its other spellings.
_UNITS = {
    "mg": ("mass", 1, "milligram milligrams"),
    "g": ("mass", 1e3, "gr gram grams gramm grammes 克"),
    "kg": ("mass", 1e6, "kgs kilo kilos kilogram kilograms 公斤 千克"),
    "oz": ("mass", 28_349.523125, "ounce ounces"),
    "lb": ("mass", 453_592.37, "lbs"),
    "mm": ("length", 1, "millimetre millimetres millimeter millimeters 毫米"),
    "cm": ("length", 10, "centimetre centimetres centimeter centimeters 厘米"),
    "m": ("length", 1e3, "metre metres meter meters 米"),
    "km": ("length", 1e6, "kilometre kilometres kilometer kilometers 公里"),
    "in": ("length", 25.4, 'inch inches " zoll 英寸'),
    "ft": ("length", 304.8, "foot feet"),
    "mi": ("length", 1_609_344, "mile miles"),
    "ml": ("volume", 1, "millilitre millilitres milliliter milliliters 毫升"),
    "cl": ("volume", 10, ""),
    "l": ("volume", 1e3, "ltr litre litres liter liters 升"),
    "s": ("time", 1, "sec secs second seconds 秒"),
    "min": ("time", 60, "mins minute minutes minuten 分钟"),
    "h": ("time", 3600, "hr hrs hour hours stunden 小时"),
    "day": ("time", 86_400, "days tage 天"),
    "week": ("time", 604_800, "weeks wochen 周"),
    "month": ("time", 2_629_800, "months monate 个月"),
    "year": ("time", 31_557_600, "years yr yrs jahre 年"),
    "MB": ("data", 1, ""),
    "GB": ("data", 1e3, ""),
    "TB": ("data", 1e6, ""),
    "W": ("power", 1, "watt watts"),
    "kW": ("power", 1e3, ""),
    "%": ("share", 1, "percent"),
}
UNITS = {word: unit for unit, (_, _, others) in _UNITS.items() for word in (unit.lower(), *others.split())}

_NUMBER = r"(?:\d{1,3}(?:[ '’\u00a0\u202f]\d{3})+(?:[.,]\d+)?|\d+(?:[.,]\d+)*|\.\d+)(?:e[+-]?\d{1,2})?"
_MONEY = "|".join(map(re.escape, sorted(CURRENCIES, key=len, reverse=True)))
_UNIT = r"[^\d\s(][^\d(]{0,24}?"
_QUANTITY = re.compile(
    rf"(?:(?P<up_to>up to|max\.?|under|bis|<|≤)|from|ab|about|approx\.?|ca\.?|~)?\s*(?P<money>{_MONEY})?\s*"
    rf"(?P<low>[-−]?{_NUMBER})(?:[.,]-)?"
    rf"(?:\s*(?P<first_unit>[^\d\s(]{{1,8}}?)??\s*(?:-|–|—|~|to|bis|à|至|到)\s*(?:{_MONEY})?\s*(?P<high>{_NUMBER}))?"
    rf"\s*(?P<or_more>\+)?\s*(?P<unit>{_UNIT})?(?:\s*\(.*\))?",
    re.IGNORECASE,
)
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}  # full-width digits and marks
_TWO_PARTS = re.compile(r"(\d+) ?([a-z]+) ?(\d+) ?([a-z]+)", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"\d,(\d{1,2}|\d{4,})(?![\d,.])|\d\.\d{3}[,.]\d|(?<![\d.,])0,\d")
_DECIMAL_POINT = re.compile(r"\d\.(\d{1,2}|\d{4,})(?![\d,.])|\d,\d{3}[,.]\d|(?<![\d.,])0\.\d")


class Quantity(NamedTuple):
    """One number has `low == high`. "8+" has no upper end."""

    low: float
    high: float
    unit: str | None = None
    currency: str | None = None


def quantity(text: str, decimal_mark: str = ".") -> Quantity | None:
    """The text as a number or a range, if that is all it is. `decimal_mark` settles "1,234" and "1.234"."""
    if len(text) > 60:
        return None
    text = text if text.isascii() else text.translate(_NARROW)
    if not (found := _QUANTITY.fullmatch(text)):
        return _in_two_units(text)
    try:
        low, high = (_number(each, decimal_mark) for each in (found["low"], found["high"] or found["low"]))
    except ValueError:
        return None
    after = (found["unit"] or "").casefold().strip()
    lead = re.split(r"[\s/]", after)[0]
    currency = CURRENCIES.get(lead) or CURRENCIES.get((found["money"] or "").casefold())
    unit = None if currency or not after else UNITS.get(after.rstrip("."), after)
    if unit and (first_unit := UNITS.get((found["first_unit"] or "").casefold())):
        low *= factor(first_unit, unit) or 1
    if high < low:
        return None
    return Quantity(0 if found["up_to"] else low, float("inf") if found["or_more"] else high, unit, currency)


def factor(unit: str, to: str) -> float | None:
    """What turns a number of `unit` into one of `to`, if they measure the same thing."""
    if unit.removesuffix("s") == to.removesuffix("s"):
        return 1.0
    if unit in _UNITS and to in _UNITS and _UNITS[unit][0] == _UNITS[to][0]:
        return _UNITS[unit][1] / _UNITS[to][1]
    return None


def decimal_mark_of(texts: Iterable[str]) -> str | None:
    """What the numbers that can be read in only one way say."""
    joined = "\n".join(texts)
    commas, points = len(_DECIMAL_COMMA.findall(joined)), len(_DECIMAL_POINT.findall(joined))
    return None if commas == points else "," if commas > points else "."


def _number(text: str, decimal_mark: str) -> float:
    if "e" in text.lower():
        return float(text.replace(",", ".").replace("−", "-"))
    if not text.isdecimal():
        text = re.sub(r"[\s'’]", "", text).replace("−", "-")
        mark = "," if _DECIMAL_COMMA.search(text) else "." if _DECIMAL_POINT.search(text) else decimal_mark
        grouping = "." if mark == "," else ","
        if re.search(rf"[{grouping}](?!\d{{3}}|\d\d,\d{{3}})", text):  # a date, or a version
            raise ValueError(text)
        text = text.replace(grouping, "").replace(",", ".")
    return float(text)


def _in_two_units(text: str) -> Quantity | None:
    """As in "1 h 30 min" and "2 lb 4 oz"."""
    if not (found := _TWO_PARTS.fullmatch(text)):
        return None
    large, small = (UNITS.get(found[at].lower(), "") for at in (2, 4))
    small = "min" if (large, small) == ("h", "m") else small
    if not (large and small and (size := factor(large, small))):
        return None
    total = int(found[1]) * size + int(found[3])
    return Quantity(total, total, small)
