import pytest

from modeling_trip.knowledge.names import Matcher, Names


def named(text, *names):
    return [mention.entity for mention in Matcher(Names(names)).mentions(text)]


@pytest.mark.parametrize(
    ("text", "names", "expected"),
    [
        ("I saw UP!", ["Up"], ["up"]),
        ("A cup of tea, and up we go", ["Up"], []),
        ("我喜欢周迅的戏", ["周迅"], ["周迅"]),
        ("Alien Nation is fun", ["Alien", "Alien Nation"], ["alien nation"]),
        ("Alien Nation, then Alien", ["Alien", "Alien Nation"], ["alien nation", "alien"]),
        ("amelie, SilverRiver or silver-rivers", ["Amélie", "Silver River"], ["amélie", *["silver river"] * 2]),
        ("C# or C++", ["C", "C#"], ["c#"]),
        ("I like ÷", ["÷"], ["÷"]),
    ],
)
def test_a_mention_is_of_whole_words(text, names, expected):
    assert named(text, *names) == expected
