"""The Progress page."""

from inarow.app.controller import App
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState
from inarow.records.links.puzzles import Theme
from inarow.screens.progress import view, words
from inarow.web import dates
from inarow.web.dom import Js, create, from_template, node
from inarow.web.panel import BasePanel
from inarow.words import learning


class Panel(BasePanel):
    def __init__(self, app: App) -> None:
        super().__init__(app, Place.PROGRESS)
        node("missed-ideas").on_button(self._on_idea)

    def draw(self, state: AnyState) -> None:
        if not node("ratings").changed("#facts", (state.profile, state.library.summaries)):
            return
        node("animals").element.replaceChildren(*map(_animal, view.animals(state)))
        node("totals").element.replaceChildren(*(_total(*each) for each in view.totals(state)))
        _draw_chart("playing", view.playing_chart(state))
        _draw_chart("solving", view.puzzle_chart(state))
        ideas = view.missed_ideas(state)
        node("missed-ideas").rows(ideas, _idea, fallback=node("go-learn"))
        node("no-missed-ideas").visible(not ideas)
        tallies = view.record(state.library.summaries)
        node("record").visible(bool(tallies))
        node("tallies").element.replaceChildren(*map(_tally, tallies))

    def _on_idea(self, button: Js) -> None:
        if button.name == "lesson":
            self.do(table.go_to, Route(Place.LESSON, button.value))
        else:
            self.do(table.go_to, Route(Place.PUZZLE, series=Theme(button.value)))


def _face(level: int) -> str:
    return f"assets/faces/{level}.svg"


def _animal(animal: view.Animal) -> Js:
    item = from_template("progress-animal")
    item.toggleAttribute("data-beaten", animal.beaten)
    image = item.querySelector("img")
    image.src, image.alt = _face(animal.level), words.animal(animal.name, beaten=animal.beaten)
    item.querySelector("span").textContent = animal.name
    return item


def _total(value: str, name: str) -> Js:
    item = create("li")
    item.append(create("b", value), " ", name)
    return item


def _tally(tally: view.Tally) -> Js:
    row = create("tr")
    row.append(
        create("th", tally.opponent, scope="row"), *(create("td", str(n)) for n in tally[1:])
    )
    return row


def _draw_chart(name: str, chart: view.Chart | None) -> None:
    node(f"{name}-rating").text(str(chart.rating) if chart else "")
    node(f"{name}-none").visible(not chart)
    node(f"{name}-chart").element.replaceChildren(*([_figure(chart)] if chart else []))


def _figure(chart: view.Chart) -> Js:
    figure, last = from_template("progress-chart"), len(chart.heights) - 1
    line = "M" + "L".join(f"{100 * i / last:.1f} {y}" for i, y in enumerate(chart.heights))
    figure.querySelector(".line").setAttribute("d", line)
    figure.querySelector(".area").setAttribute("d", f"{line}V100H0Z")
    figure.querySelector(".levels").setAttribute(
        "d", "".join(f"M0 {y}H100" for _, y in chart.levels)
    )
    plot = figure.firstElementChild
    plot.setAttribute("aria-label", chart.description)
    for level, height in chart.levels:
        face = create("img", src=_face(level), alt="")
        face.style.top = f"{height}%"
        plot.append(face)
    days = (create("span", dates.spell(day)) for day in dict.fromkeys(chart.days))
    figure.querySelector("figcaption").append(*days)
    return figure


def _idea(idea: view.MissedIdea) -> Js:
    item, label = from_template("progress-idea"), f"missed-{idea.theme}"
    name = item.querySelector("b")
    name.textContent, name.id = learning.theme_name(idea.theme), label
    item.querySelector("small").textContent = words.missed(idea.times)
    item.querySelector("i").style.width = f"{idea.share:.0%}"
    for kind, value in (("lesson", idea.lesson), ("theme", str(idea.theme))):
        button = item.querySelector(f"[name={kind}]")
        button.value = value
        button.setAttribute("aria-describedby", label)
    return item
