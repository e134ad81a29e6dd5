"""The sections that every report has. Whatever a user wrote goes through `escape`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from statistics import median

from gankai.audit import AuditReport, Fault, summarise
from gankai.game import Description, Team
from gankai.lab import audit_text, heatmap
from gankai.lab.audit import audited_match
from gankai.lab.duel import HeroSummary, RuleSummary, hero_summaries
from gankai.lab.interval import ScoreInterval, score_interval
from gankai.lab.match_record import MatchRecord, points
from gankai.lab.report import charts
from gankai.lab.report.markup import document, table
from gankai.text import clock, counted

TeamScore = tuple[str, int, ScoreInterval]
"""A team's name, its number of games, and its score."""

_SIDES = (Team.BLUE, Team.RED)


def report_page(title: str, game: Description | None, matches: Sequence[MatchRecord]) -> bytes:
    """The HTML report of matches that were recorded with faults and heat maps."""
    sections = [
        intro(game, matches),
        *teams_section(team_scores(matches)),
        *heroes_section(game, hero_summaries([match.result for match in matches], {})),
        *lengths_section(matches),
        *match_faults_section(matches),
        *heat_maps_section(game, matches),
    ]
    return document(title, sections)


def intro(game: Description | None, matches: Sequence[MatchRecord]) -> str:
    """A paragraph that names the matches' seeds, game and map."""
    names = (game.name, game.map.name) if game else ("Each seed draws a game of its own.",)
    place = ", ".join({it.casefold(): it for it in names if it}.values())
    seeds = [match.result.seed for match in matches]
    first, last = min(seeds), max(seeds)
    span = f"seed {first}" if first == last else f"seeds {first} to {last}"
    return f"<p>{counted(len(matches), 'match', 'matches')} on {span}. {escape(place)}</p>"


def side_names(spec: str) -> tuple[str, str]:
    """Labels for a mirror's sides. Its team always scores a half, so blue is compared with red."""
    return f"{spec} as blue", f"{spec} as red"


def team_scores(matches: Sequence[MatchRecord]) -> list[TeamScore]:
    """Each team's score over these matches, or in a mirror, each side's."""
    seeds: dict[str, dict[int, list[float]]] = {}
    mirror = len(_specs(matches)) == 1
    for match in matches:
        names = side_names(match.a) if mirror else map(match.spec, _SIDES)
        for team, name in zip(_SIDES, names, strict=True):
            scores = seeds.setdefault(name, {}).setdefault(match.result.seed, [])
            scores.append(points(match.result, team))
    return [
        (name, sum(map(len, groups.values())), score_interval(list(groups.values())))
        for name, groups in seeds.items()
    ]


def teams_section(scores: Sequence[TeamScore]) -> Iterator[str]:
    """The table of the teams' scores, best first."""
    rows = (
        (escape(name), f"{games:,}", *_score_cells(score))
        for name, games, score in sorted(scores, key=lambda it: -it[2].value)
    )
    yield "<h2>Teams</h2>"
    yield "<p>A draw counts half. Each bar is a 95% interval, with a mark at 50%.</p>"
    yield table(("Team", "Games", "Score", "95%", ""), rows)


def heroes_section(game: Description | None, records: Sequence[HeroSummary]) -> Iterator[str]:
    """The table of the heroes' win rates. Drawn games, for which `game` is None, share no hero."""
    if game is None:
        return
    names = {id: sheet.name for id, sheet in game.heroes.items()}
    rows = [
        (
            escape(names.get(it.hero) or it.hero),
            f"{it.games:,}",
            f"{it.kills:.1f} / {it.deaths:.1f} / {it.assists:.1f}",
            *_score_cells(ScoreInterval(it.win_rate, it.low, it.high)),
        )
        for it in records
    ]
    yield "<h2>Heroes</h2>"
    if rows:
        yield table(("Hero", "Games", "K / D / A", "Wins", "95%", ""), rows)
    else:
        yield "<p>This game's observations list no players, so its heroes cannot be told apart.</p>"


def rules_section(rules: Sequence[RuleSummary]) -> Iterator[str]:
    """The table of A's score by rule, if the games were drawn."""
    rows = [
        (
            it.rule,
            it.value,
            f"{it.games:,}",
            *_score_cells(ScoreInterval(it.score, it.low, it.high)),
        )
        for it in rules
    ]
    if rows:
        yield "<h2>By rule</h2>"
        yield table(("Rule", "Value", "Games", "Score", "95%", ""), rows)


def lengths_section(matches: Sequence[MatchRecord]) -> Iterator[str]:
    """The matches' lengths, with a histogram."""
    seconds = [match.result.seconds for match in matches]
    middle, least, most = (clock(it(seconds)) for it in (median, min, max))
    timed_out = sum(match.result.timed_out for match in matches)
    yield f"<h2>Length</h2><p>The median is {middle}, and the range {least} to {most}. "
    yield f"Time ran out in {timed_out:,} of {len(matches):,}.</p>{charts.histogram(seconds)}"


def match_faults_section(matches: Sequence[MatchRecord]) -> Iterator[str]:
    """The table of faults, summed from the matches' records."""
    return faults_section(summarise([audited_match(match) for match in matches], 0))


def faults_section(report: AuditReport) -> Iterator[str]:
    """The table of each team's faults per match, commonest first."""
    found = [fault for fault in Fault if audit_text.is_found(report, fault)]
    found.sort(key=lambda fault: -sum(spec.faults[fault.value] for spec in report.specs))
    rows = [audit_text.fault_row(report, fault) for fault in found]
    rows.append(tuple(f"<b>{cell}</b>" for cell in audit_text.total_row(report)))
    clear = [it for it in Fault if it not in found and audit_text.is_judged(report, it)]
    unseen = ", ".join(audit_text.fault_name(it).lower() for it in clear)
    yield "<h2>Faults</h2><p>Cases a match.</p>"
    yield table(("Fault", *map(escape, audit_text.column_headings(report))), rows)
    if unseen:
        yield f"<p>Never seen: {unseen}.</p>"
    yield from (f"<p>{escape(note)}</p>" for note in audit_text.unjudged_notes(report))


def heat_maps_section(game: Description | None, matches: Sequence[MatchRecord]) -> Iterator[str]:
    """Where each team's heroes were and where they died, on each side. Drawn games share no map."""
    if game is None:
        return
    yield "<h2>Heat maps</h2><p>Each is shaded up to its own busiest cell. Dots are structures.</p>"
    for spec in _specs(matches):
        yield f'<h3>{escape(spec)}</h3><div class="maps">'
        for team in _SIDES:
            sides = [it.heat[team] for it in matches if it.heat and it.spec(team) == spec]
            visits, deaths = Counter[heatmap.GridCell](), Counter[heatmap.GridCell]()
            for side in sides:
                visits.update(heatmap.unpack_counts(side.visits))
                deaths.update(heatmap.unpack_counts(side.deaths))
            maps = (
                (visits, team.value, f"Where its heroes were, as {team.value}"),
                (deaths, "deaths", f"Where they died: {deaths.total():,}"),
            )
            for counts, tone, caption in maps if sides else ():
                picture = charts.heat_map(game.map, counts, tone)
                yield f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"
        yield "</div>"


def _score_cells(score: ScoreInterval) -> tuple[str, str, str]:
    return f"{score.value:.1%}", f"{score.low:.0%} to {score.high:.0%}", charts.interval_bar(score)


def _specs(matches: Sequence[MatchRecord]) -> list[str]:
    return list(dict.fromkeys(spec for match in matches for spec in (match.a, match.b)))
