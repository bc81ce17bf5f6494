"""What a header's words mean, in English, the larger European languages and Chinese."""

import re
import unicodedata
from functools import cached_property

from ..data.caching import MEGABYTE, ByteCache
from ..data.text import HAN
from .quantities import CURRENCIES, UNITS

_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[A-Za-z])(?=\d)|(?<=\d)(?=[A-Za-z])")
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "æ": "ae", "#": " no ", "%": " pct ", "№": " no "})
_BRACKETED = re.compile(r"\s*[(\[（]([^)\]）]*)[)\]）]")


@ByteCache(2 * MEGABYTE)
def plain(header: str) -> str:
    """Lower-case words without accents, between single spaces: "unitCost_€" is "unit cost"."""
    letters = unicodedata.normalize("NFKD", _WORD_BREAK.sub(" ", header).casefold().translate(_LETTERS))
    return " ".join(re.findall(rf"[{HAN}]+|[^\W_{HAN}]+", re.sub("[\u0300-\u036f]", "", letters)))


@ByteCache(2 * MEGABYTE)
def core(header: str) -> str:
    """The plain words, without what is in brackets, a currency, or a shop's "Variant" before them."""
    kept = " ".join(word for word in plain(_BRACKETED.sub("", header)).split() if word not in CURRENCIES)
    return re.sub("^(variants?|g) | in$", "", kept)


class Meaning:
    """Ways to say one thing, apart by commas. Each is a pattern over whole words, where `*` is any letters, as in
    the compounds of German or Dutch, and a space may be left out. Chinese is found anywhere."""

    def __init__(self, *ways: str) -> None:
        self._ways = [way.strip() for way in ",".join(ways).split(",")]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        patterns = [_compiled(way) for way in self._ways]
        return re.compile(rf"\b(?:{'|'.join(patterns)})\b")

    def within(self, header: str) -> bool:
        return self._pattern.search(plain(header[:200])) is not None

    def is_all_of(self, header: str) -> bool:
        return self._pattern.fullmatch(core(header[:200])) is not None


def _compiled(way: str) -> str:
    if re.search(f"[{HAN}]", way):
        return rf"\w*{way}\w*"
    return re.sub(r"(?<!\.\+) (?!\.\+)", " ?", re.sub(r"(?<!\.)\*", r"\\w*", way))


_PRICE = "prices?, preis, prix, precio, prezzo, preco, prijs, pris, cena, hinta, 价格, 单价, 售价, 价钱, 票价, 房价"
_SELLING = (
    "(retail|selling|sell|sales|unit|item|product|our|shop|store|web|online|current|customer|consumer|gross) price,"
    "retail, sell, sells? (for|at), vk, vk (preis|brutto), verkaufspreis, endpreis, bruttopreis, ladenpreis, pvp, pv,"
    "prix (de vente|ttc|public|unitaire), pv ttc, precio (de )?venta, prezzo (di )?vendita, preco (de )?venda,"
    "verkoopprijs, (forsaljnings|salgs|ut)pris, cena (sprzedazy|detaliczna|brutto), price (incl?|including) (vat|tax),"
    "零售价, 销售价, 现价"
)
REGULAR_PRICE = Meaning(
    "(regular|normal|base|standard) price, regularer preis, normalpreis, tarif regulier, precio normal,"
    "prezzo di listino, reguliere prijs, 常规售价"
)
PLAIN_PRICE = Meaning(_PRICE, _SELLING)
PRICE = Meaning(
    _PRICE, _SELLING, "*preis, *prijs, *pris, *price, fares?, tarif*, msrp, rrp, srp, uvp, (?<![评星])价(?!值)"
)
SALE_PRICE = Meaning(
    "(online )?(sale|special|offer|promo*|discount*|reduced|clearance|deal|now) price,"
    "price (now|after discount), sale, now,"
    "(angebots|aktions|sonder)preis, (prix|tarif) (promo*|solde|reduit), precio (de )?(oferta|rebajado),"
    "prezzo (scontato|in offerta), preco promocional, (actie|aanbiedings)prijs, reapris, cena promocyjna,"
    "促销价, 特价, 折扣价, 优惠价, 活动价"
)
FORMER_PRICE = Meaning("compare at, (list|old|original|previous|former) price, was, msrp, rrp, srp, uvp, 原价, 市场价")
COST = Meaning("costs?, *kosten, couts?, costes?, costos?, costi, custos?, koszt*, kostnad, 费用, 花费")
FEE = Meaning("fees?, rates?, rent, tuition, charges?, *gebuhr*, miete, loyer")
EXTRA_CHARGE = Meaning(
    "shipping, delivery, postage, deposit, cleaning, booking, service, install*, setup, assembly, running, energy,"
    "alteration*, multi buy, per (serving|wash|use|page|cup|dose),"
    "extra, additional, surcharge, parking, breakfast, repair, refill, wrap*, engraving, cancellation, return,"
    "versand*, liefer(?!ant)*, pfand, livraison, expedition, envio, spedizione, verzend*, frete, dostawy, frakt*,"
    "运费, 邮费, 配送, 押金"
)
STOCK = Meaning(
    "(is )?in stock, out of stock, sold out, (current |total |available )?(stock|inventory|qty|quantity)"
    "( (level|count|status|qty|quantity|left|available|on hand|in stock))?,"
    "(units|number|no|bottles|copies|places|spaces|spots|tickets) (in stock|available|left|remaining),"
    "on hand, qoh, soh, availab(le|ility), current quantity .+,"
    r"inventory\s(?!policy|track|value|id|item|man|cost|note).+,"
    "(lager)?bestand, auf lager, vorratig, verfugbar*, lieferbar, menge, en stock, quantite, disponib*, existencias,"
    "cantidad, inventario, giacenza, quantita, estoque, quantidade, (op )?voorraad, lager*saldo, ilosc, 库存, 有货"
)
SOLD_OUT = Meaning("out of stock, sold out")
ARTICLE_NUMBER = Meaning(
    "skus?, upc, ean*, gtin*, isbn*, asin, mpn, plu, bar ?codes?, artikel(nummer|nr|code), art (no|nr), bestellnummer,"
    "(item|article|product|part|model|stock|catalog|catalogue|cat|style) (no|nr|num|number|code|ref),"
    "(item|article|product) id, ^(code|ref|reference|referencia|codigo|codice|ugs)$, varenummer,"
    "货号, 编号, 编码, 条码"
)
PHONE = Meaning("*phone, tel, telefon*, telefoon*, mobile, cell, fax, whats app, 电话, 手机号")
OTHER_CODE = Meaning("zip, post(al)? code, plz, code postal, url, link, website, e mail, 邮编")
DESCRIPTION = Meaning(
    "descri*, desc, body(?! (type|style|shape|colou?r|material)), summary, synopsis, overview, blurb, plot, intro*,"
    "about, *beschreibung, *schrijving, opis, beskriv*, 描述, 简介, 介绍, 详情"
)
ADDRESS = Meaning("address, *adres*, anschrift, direccion, indirizzo, street, 地址")
GROUPING = Meaning("categor*, *kategor*, types?, collections?, departments?, 分类, 类别")
CONTENTS = Meaning("allerg*, ingredients?, contains")
SEVERAL = Meaning(
    "tags, keywords, categories, collections, colou?rs, sizes, genres, materials, features, amenities, ingredients,"
    "allergens, languages, cuisines, flavou?rs, topics, platforms, facilities, skills, actors, cast, farben, grossen,"
    "kategorien, schlagworter, couleurs, tailles, colores, tallas, etiquetas, colori, kleuren, 标签"
)


def numbers_articles(header: str) -> bool:
    """Whether codes under this header would be the items' own, as an SKU is and a phone number is not."""
    return ARTICLE_NUMBER.within(header) or core(header) in ("id", "item", "article", "artikel")


def unit_in(header: str) -> str | None:
    """As in "Weight (kg)", "weight_kg" and "Grams"."""
    said = plain(header).split()
    last = said[-1:] if said and (len(said) > 1 or len(said[0]) > 4) and said[-1] not in ("s", "in", "year") else []
    bracketed = [each.strip().lower() for each in _BRACKETED.findall(header) if each != "s"]
    is_rate = said[-2:-1] == ["per"] or "/" in header
    return next((UNITS[word] for word in (*bracketed, *([] if is_rate else last)) if word in UNITS), None)


def currency_in(header: str) -> str | None:
    return next(
        (CURRENCIES[word] for word in re.findall(r"[^\W_]+|[^\w\s]", header.lower()) if word in CURRENCIES), None
    )
