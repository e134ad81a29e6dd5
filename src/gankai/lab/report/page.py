"""The report's sections. Whatever a user wrote goes through `escape`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path
from statistics import median

from gankai.audit import Fault, summarise
from gankai.game import Description, Team
from gankai.lab import heat
from gankai.lab.audit import audited
from gankai.lab.duel import hero_records
from gankai.lab.interval import Share, share
from gankai.lab.played import Played, points
from gankai.lab.report import charts

_SIDES = (Team.BLUE, Team.RED)


def report_page(title: str, game: Description, matches: Sequence[Played]) -> bytes:
    """Of matches that were played with all their details."""
    specs = list(dict.fromkeys(spec for match in matches for spec in (match.a, match.b)))
    place = ", ".join({it.casefold(): it for it in (game.name, game.map.name) if it}.values())
    seeds = [match.result.seed for match in matches]
    sections = [
        f"<h1>{escape(title)}</h1>",
        f"<p>{len(matches):,} matches on seeds {min(seeds)} to {max(seeds)}. {escape(place)}</p>",
        *_teams(specs, matches),
        *_heroes(game, matches),
        *_lengths(matches),
        *_faults(specs, matches),
        *_heat_maps(game, specs, matches),
    ]
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    head = (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
        f"<title>{escape(title)}</title><style>{style}</style>"
    )
    return "\n".join([head, "<main>", *sections, "</main></html>\n"]).encode(errors="replace")


def _teams(specs: Sequence[str], matches: Sequence[Played]) -> Iterator[str]:
    """A mirror's team always scores a half, so there it is the sides that are compared."""
    seeds: dict[str, dict[int, list[float]]] = {}
    for match in matches:
        for team in _SIDES:
            name = match.spec(team) if len(specs) > 1 else f"{specs[0]} as {team.value}"
            scores = seeds.setdefault(name, {}).setdefault(match.result.seed, [])
            scores.append(points(match.result, team))
    shares = {name: share(list(groups.values())) for name, groups in seeds.items()}
    rows = (
        (escape(name), f"{sum(map(len, seeds[name].values())):,}", *_share_cells(shares[name]))
        for name in sorted(shares, key=lambda name: -shares[name].value)
    )
    yield "<h2>Teams</h2>"
    yield "<p>A draw counts half. Each bar is a 95% interval, with a mark at 50%.</p>"
    yield _table(("Team", "Games", "Score", "95%", ""), rows)


def _heroes(game: Description, matches: Sequence[Played]) -> Iterator[str]:
    names = {id: sheet.name for id, sheet in game.heroes.items()}
    rows = [
        (
            escape(names.get(it.hero) or it.hero),
            f"{it.games:,}",
            f"{it.kills:.1f} / {it.deaths:.1f} / {it.assists:.1f}",
            *_share_cells(Share(it.win_rate, it.low, it.high)),
        )
        for it in hero_records([match.result for match in matches], {})
    ]
    yield "<h2>Heroes</h2>"
    if rows:
        yield _table(("Hero", "Games", "K / D / A", "Wins", "95%", ""), rows)
    else:
        yield "<p>This game's observations list no players, so its heroes cannot be told apart.</p>"


def _lengths(matches: Sequence[Played]) -> Iterator[str]:
    seconds = [match.result.seconds for match in matches]
    middle, least, most = (charts.clock(it(seconds)) for it in (median, min, max))
    timed_out = sum(match.result.timed_out for match in matches)
    yield f"<h2>Length</h2><p>The median is {middle}, and the range {least} to {most}. "
    yield f"Time ran out in {timed_out:,} of {len(matches):,}.</p>{charts.histogram(seconds)}"


def _faults(specs: Sequence[str], matches: Sequence[Played]) -> Iterator[str]:
    teams = {team.spec: team for team in summarise([audited(it) for it in matches], 0).specs}
    rates = {
        fault.value: [
            teams[it].faults[fault.value] * teams[it].matches / teams[it].teams for it in specs
        ]
        for fault in Fault
    }
    found = sorted((name for name in rates if any(rates[name])), key=lambda it: -sum(rates[it]))
    rows = [(name.replace("_", " "), *(f"{it:.2f}" for it in rates[name])) for name in found]
    rows.append(
        ("<b>all</b>", *(f"<b>{sum(it):.2f}</b>" for it in zip(*rates.values(), strict=True)))
    )
    unseen = ", ".join(name.replace("_", " ") for name in rates if name not in found)
    yield "<h2>Faults</h2><p>Cases for one team in one match.</p>"
    yield _table(("Fault", *map(escape, specs)), rows)
    if unseen:
        yield f"<p>Never seen: {unseen}.</p>"


def _heat_maps(game: Description, specs: Sequence[str], matches: Sequence[Played]) -> Iterator[str]:
    yield "<h2>Heat maps</h2><p>Each is shaded up to its own busiest cell. Dots are structures.</p>"
    for spec in specs:
        yield f'<h3>{escape(spec)}</h3><div class="maps">'
        for team in _SIDES:
            sides = [it.heat[team] for it in matches if it.heat and it.spec(team) == spec]
            visits, deaths = Counter[heat.Cell](), Counter[heat.Cell]()
            for side in sides:
                visits.update(heat.counts(side.visits))
                deaths.update(heat.counts(side.deaths))
            for counts, tone, caption in (
                (
                    (visits, team.value, f"Where its heroes were, as {team.value}"),
                    (deaths, "deaths", f"Where they died: {deaths.total():,}"),
                )
                if sides
                else ()
            ):
                picture = charts.heat_map(game.map, counts, tone)
                yield f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"
        yield "</div>"


def _share_cells(share: Share) -> tuple[str, str, str]:
    return f"{share.value:.1%}", f"{share.low:.0%} to {share.high:.0%}", charts.interval(share)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "\n".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f'<div class="table"><table><tr>{head}</tr>\n{body}</table></div>'
