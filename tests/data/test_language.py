import pytest

from modeling_trip.data.labels import LabelledSample
from modeling_trip.data.language import language_of
from modeling_trip.data.splits import load_split
from modeling_trip.data.text import is_chinese

JAPANESE = "今週末に東京都内で上映中の映画を紹介して下さい。"
DUTCH = "Ik zoek een lichte tent voor twee personen. Heeft u die op voorraad?"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (JAPANESE, "other"),
        (DUTCH, "other"),
        ("Saya mencari tenda ringan untuk dua orang. Apakah masih ada?", "other"),
        ("Have you seen Amélie, with Audrey Tautou? It is a lovely film.", "en"),
        ("你 喜欢 周杰伦 的 歌 吗 ？ 我 给 你 推荐 一首 。", "zh"),
        ("這部電影很好看，你週末有空的話可以去看看。", "zh"),
        ("", "en"),
    ],
)
def test_a_language_is_told_by_more_than_its_letters(text, language):
    assert language_of([text]) == language
    assert is_chinese(text) == (language == "zh")


def test_a_mixture_is_neither_of_its_languages():
    lines = [f"{line} {number}" for line in ("I would like a light tent for two.", DUTCH) for number in range(60)]
    assert (language_of(lines[:62]), language_of(lines)) == ("en", "other")


def test_the_benchmark_is_english(shared_data):
    assert load_split(shared_data / "benchmark-en", "dev", LabelledSample).language == "en"
