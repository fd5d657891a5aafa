"""The catalogue and the code agree: no sentence is missing, and none is left over."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RULE_SETS = ["classic", "inca", "armed", "seafarers", "knights"]

# Dotted words in the daemon's code that are not the keys of sentences.
NOT_KEYS = re.compile(r"host\.alive|.*\.(png|jsonl|csv|txt|db|conf)")

# Refusals of the rules that the readers and the table never let a player run into.
UNREACHABLE = {
    "not_in_these_rules": "a command of another rule set is refused by its name first",
    "no_such_place": "the readers give only places that the board has",
    "impossible_chance": "the table draws all chance itself",
    "robber_not_there": "the robber of classic may enter every hex",
    "partner_cannot_pay": "a deal falls through without saying who lacks the cards",
    "no_partner": "an offer to oneself is refused as it is read",
}


def read_all(*patterns):
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    return "\n".join(path.read_text() for path in paths)


def sentences_in(*patterns):
    found = re.findall(r"^([^#\s]\S*) = (.*(?:\n[ \t]+.*)*)", read_all(*patterns), re.MULTILINE)
    assert len(found) == len(dict(found)), "a key is there twice"
    return dict(found)


def literals_in(code):
    tokens = re.findall(r"""/\*.*?\*/|#include [^\n]*|'\\?.'|"((?:\\.|[^"\\])*)\"""", code, re.S)
    return set(tokens) - {""}


SENTENCES = sentences_in("daemon/**/*.txt")


def engine_of(rules):
    """The code of one rule set; classic stands for what they share."""
    own = ["engine/*.c", "engine/rules/*.c"] if rules == "classic" else []
    return read_all(*own, f"engine/games/{rules}/*.c")


def daemon_of(rules):
    if rules == "classic":
        return read_all("daemon/commands/*.c", "daemon/narration/*.c")
    return read_all(f"daemon/games/{rules}/*.c")


def defined(kind, code):
    """Each constant of that struct, as its identifier and its name."""
    return re.findall(rf'struct {kind} (\w+) = {{\s*(?:\.name = )?"(\w+)"', code)


def has(rules, key):
    return key in SENTENCES or f"{rules}.{key}" in SENTENCES


def has_anywhere(key):
    return any(has(rules, key) for rules in RULE_SETS)


def unworded(rules, kind, group, in_code=None):
    """The names of those that have no sentence, unless the code matches `in_code` for them."""
    found = defined(kind, engine_of(rules))
    code = daemon_of("classic") + daemon_of(rules)
    # Shared rules also define what only one of the other rule sets brings about.
    users = RULE_SETS if rules == "classic" else [rules]
    assert found or rules != "classic"
    return [
        name
        for identifier, name in found
        if not any(has(user, f"{group}.{name}") for user in users)
        and not (in_code and re.search(in_code.format(identifier), code))
    ]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_reason_is_worded(rules):
    assert unworded(rules, "reason", "refusal", r"{{ (\.why = )?&{}, (\.explain = )?\w+") == []


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_event_is_told(rules):
    no_sentence = unworded(rules, "event_type", "event", r"&{},\s*(\.tell = )?tell_\w+")
    assert set(no_sentence) & set(unworded(rules, "event_type", "action")) == set()


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("group", ["prompt", "task"])
def test_every_duty_is_asked_for(rules, group):
    assert unworded(rules, "duty", group) == []


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_command_has_a_line_of_help_that_fits_a_slash_command(rules):
    names = [name for _, name in defined("command", daemon_of(rules))]
    assert names or rules == "seafarers"  # its commands are shared
    for name in names:
        assert has(rules, f"help.{name}")
        for key in f"help.{name}", f"{rules}.help.{name}":
            assert len(SENTENCES.get(key, "")) <= 100, key


def test_every_motive_is_worded():
    code = read_all("engine/**/*.c")
    motives = set(re.findall(r'motive\w* = [^;,]*?"(\w+)"', code))
    motives |= set(re.findall(r'{ &move_\w+, "(\w+)" }', code))
    for body in re.findall(r"^[\w ]+ \*\w*motive\w*\(.*?^}", code, re.MULTILINE | re.DOTALL):
        motives |= literals_in(body)
    assert "settle" in motives
    assert [name for name in sorted(motives) if not has_anywhere(f"motive.{name}")] == []


def test_a_hint_holds_one_command_only():
    reasons = [key for key in SENTENCES if re.search(r"\b(motive|hint)\.(?!command)", key)]
    assert [key for key in reasons if "`" in SENTENCES[key]] == []


def test_every_key_in_the_code_has_a_sentence():
    code = read_all("daemon/**/*.c")
    named = {text for text in literals_in(code) if re.fullmatch(r"[a-z_]+(\.[a-z_]+)+", text)}
    named |= set(re.findall(r'"((?:discord|matrix)\.[a-z_.]+)"', read_all("adapters/**/*.c")))
    missing = [
        key
        for key in sorted(named)
        if not has_anywhere(key)
        and not any(f".{key}." in f".{known}" for known in SENTENCES)
        and not NOT_KEYS.fullmatch(key)
    ]
    assert missing == []


def test_every_sentence_can_be_asked_for():
    """The code spells a key out, or joins it from words that it or a list of topics has."""
    words = literals_in(read_all("daemon/**/*.[ch]", "engine/**/*.[ch]", "adapters/**/*.[ch]"))
    words = {word.strip(".") for word in words}
    lists = [text for key, text in SENTENCES.items() if re.search(r"topics|^slash\.group", key)]
    words |= {word for text in lists for word in text.split()}

    def is_made_of_words(key):
        cuts = (dot.start() for dot in re.finditer(r"\.", key))
        return key in words or any(
            key[:i] in words and is_made_of_words(key[i + 1 :]) for i in cuts
        )

    assert [key for key in SENTENCES if not is_made_of_words(re.sub(r"@\d+$", "", key))] == []


def test_every_sentence_closes_its_marks():
    for key, sentence in SENTENCES.items():
        assert sentence.count("`") % 2 == sentence.count("*") % 2 == 0, key
        assert not re.search(r"[{}]", re.sub(r"{\w+(\|[^{}|]*\|[^{}|]*)?}", "", sentence)), key


def is_in(transcripts, sentence):
    parts = re.split(r" ?{[^}]*} ?", sentence.replace("*", ""))
    return re.search(".*".join(re.escape(part) for part in parts).removeprefix(".*"), transcripts)


def test_every_refusal_of_classic_is_in_a_transcript():
    transcripts = read_all("tests/transcripts/*.txt")
    unseen = {
        key.removeprefix("refusal.")
        for key, sentence in sentences_in("daemon/text/refusals.txt").items()
        if key.startswith("refusal.") and not is_in(transcripts, sentence)
    }
    assert unseen == set(UNREACHABLE)


def test_every_shared_command_is_in_a_transcript():
    transcripts = read_all("tests/transcripts/*.txt")
    names = [name for _, name in defined("command", daemon_of("classic"))]
    assert [name for name in names if not re.search(rf"^\w.*: !{name}\b", transcripts, re.M)] == []
