import io
import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from inarow.app.frame import typed
from inarow.game import TIC_TAC_TOE
from inarow.words import catalogue, notices, speech
from inarow.words.records import moves
from inarow.words.rules import explanation, game_name
from tests.app.fakes import Tab
from tests.support import VARIANTS
from tools import words


def test_the_template_is_up_to_date():
    assert words.TEMPLATE.read_bytes() == words.template(), "run `python3 build.py words`"


def test_the_page_has_no_words_outside_the_catalogue_but_those_that_python_never_sees():
    assert words.page_words().unmarked == [
        "Inarow",
        "Inarow has not been built yet",
        (
            "This is the source of the page. To play, run this in the same folder and open the "
            "address it prints:"
        ),
        "python3 build.py serve",
        "Inarow",
        "Inarow needs JavaScript, which is turned off in this browser.",
    ]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def forms(texts):
    return [texts] if isinstance(texts, str) else texts


@pytest.mark.parametrize("language", sorted(catalogue.LANGUAGES.keys() - {"en"}))
def test_every_message_is_translated_with_the_same_placeholders(language):
    translated = words.translations()[language]
    wanted = [message.id for message in read_po(io.BytesIO(words.template())) if message.id]
    assert [message.id for message in translated if message.id] == wanted
    for message in (message for message in translated if message.id):
        assert len(forms(message.string)) == (translated.num_plurals if message.pluralizable else 1)
        assert not message.fuzzy, message
        for text in forms(message.string):
            assert text, message
            assert placeholders(text) == placeholders(forms(message.id)[-1]), message
            text.format(**dict.fromkeys(placeholders(text), 1))


@pytest.mark.parametrize(
    ("language", "game"), [("zh", "井字棋"), ("pl", "Kółko i krzyżyk"), ("it", "Tris")]
)
def test_each_language_has_its_own_name_for_the_game(language, game):
    catalogue.use_language(language)
    assert game_name(TIC_TAC_TOE) == game


@pytest.mark.parametrize("language", ["it", "pl", "ru", "tk", "vi"])
def test_no_comma_divides_thousands_where_it_means_a_decimal_point(language):
    texts = [text for message in words.translations()[language] for text in forms(message.string)]
    assert [text for text in texts if ":,}" in text] == []


def test_polish_has_its_three_plurals():
    catalogue.use_language("pl")
    assert [moves(count) for count in (1, 2, 5, 22)] == [
        "1 ruch",
        "2 ruchy",
        "5 ruchów",
        "22 ruchy",
    ]


@pytest.mark.parametrize("language", catalogue.LANGUAGES)
def test_every_question_that_the_help_names_is_understood(language):
    catalogue.use_language(language)
    examples = re.split("[,\uff0c、]", re.split("[:\uff1a]", speech.what_to_type())[-1])
    for example in examples[:7]:
        tab = Tab(link="#size=3&moves=b2")
        tab.do(typed.enter, example)
        assert tab.state.visit.spoken.text != speech.what_to_type(), example


def test_the_first_known_language_is_chosen():
    assert catalogue.choose(["", "de-DE", "zh_CN.UTF-8", "pl"]) == "zh"
    assert catalogue.choose(["de"]) == "en"


@pytest.mark.parametrize("topic", notices.Topic)
def test_every_notice_is_a_sentence(topic):
    assert notices.notice(topic, cause="Because.").endswith(".")


@pytest.mark.parametrize("rules", VARIANTS)
def test_every_rule_is_explained_in_two_sentences(rules):
    assert explanation(rules).count(".") == 2


@pytest.mark.parametrize(
    ("language", "questions"), [("zh", "第2行 b列"), ("ja", "2行目 b列"), ("ko", "2행 b열")]
)
def test_a_row_or_column_can_be_asked_for_with_its_name_last(language, questions):
    catalogue.use_language(language)
    tab = Tab(link="#size=3&moves=b2")
    for question in questions.split():
        tab.do(typed.enter, question)
        assert "b2" in tab.state.visit.spoken.text
