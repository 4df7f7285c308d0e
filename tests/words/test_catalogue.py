from gettext import NullTranslations

import pytest

from inarow.app.views import screen
from inarow.words import catalogue, notices
from inarow.words.rules import explanation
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


def test_sentences_come_from_the_catalogue_in_use():
    class Bracketed(NullTranslations):
        def gettext(self, message):
            return f"[{message}]"

    state = Tab(link="#size=3").state
    catalogue.use(Bracketed())
    try:
        assert screen.scene(state).status == "[[Player 1]’s turn]"
    finally:
        catalogue.use(NullTranslations())


@pytest.mark.parametrize("topic", notices.Topic)
def test_every_notice_is_a_sentence(topic):
    assert notices.notice(topic, cause="Because.").endswith(".")


@pytest.mark.parametrize("rules", VARIANTS)
def test_every_rule_is_explained_in_two_sentences(rules):
    assert explanation(rules).count(".") == 2
