"""The report of a duel: the figures and the verdict that the terminal gives, and its matches."""

from collections.abc import Callable
from html import escape

from gankai.lab.duel import DuelResult
from gankai.lab.interval import ScoreInterval
from gankai.lab.report import page
from gankai.lab.report.markup import document
from gankai.lab.report.matches import match_list
from gankai.lab.run import Run


def duel_page(title: str, duel: DuelResult, run: Run, link_to: Callable[[str], str]) -> bytes:
    """A duel's HTML report. `link_to` gives the viewer's address for a replay's file."""
    game, matches = run.setup.description, run.matches
    a, b = matches[0].a, matches[0].b
    if a == b:
        names, first = (
            page.side_names(a),
            ScoreInterval(duel.blue_share, duel.blue_low, duel.blue_high),
        )
    else:
        names, first = (a, b), ScoreInterval(duel.score, duel.low, duel.high)
    second = ScoreInterval(1 - first.value, 1 - first.high, 1 - first.low)
    score = f"{duel.score:.3f} (95%: {duel.low:.3f} to {duel.high:.3f})"
    games = f"{duel.wins:,} won, {duel.draws:,} drawn and {duel.losses:,} lost"
    links = [match.replay and link_to(match.replay) for match in duel.matches]
    sections = [
        page.intro(game, matches),
        f'<p class="verdict">{escape(duel.conclusion())}</p>',
        f"<p>{escape(a)} scores {score}, with {games}.</p>",
        *page.teams_section([(names[0], duel.games, first), (names[1], duel.games, second)]),
        *page.rules_section(duel.rules),
        *page.heroes_section(game, duel.heroes),
        *page.lengths_section(matches),
        *page.match_faults_section(matches),
        *page.heat_maps_section(game, matches),
        *match_list(run.setup.fixture, matches, links),
    ]
    return document(title, sections)
