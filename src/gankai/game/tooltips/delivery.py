"""Sentences for how a skill reaches those whom it hits, and for how long it stays."""

from collections.abc import Iterator

from gankai.game.kit_terms import Pick
from gankai.game.kits.specs import HIT_THE_OTHER, lasts
from gankai.game.sheets import SkillSheet
from gankai.game.terms import EffectKind, Hits, Recipient, Targeting, Trigger
from gankai.game.tooltips.words import (
    TARGET,
    YOU,
    Voice,
    by_rank,
    count_of,
    listed,
    number,
    seconds,
)

_WHOM = {
    Hits.ENEMIES: ("enemy", "enemies"),
    Hits.ENEMY_HEROES: ("enemy hero", "enemy heroes"),
    Hits.ALLIES: ("allied hero", "allied heroes"),
    Hits.ALLIED_UNITS: ("allied unit", "allied units"),
    Hits.HEROES: ("hero of either team", "heroes of both teams"),
    Hits.UNITS: ("unit of any side", "units of every side"),
}
_PICKS = {
    Pick.NEAREST: "the nearest",
    Pick.FARTHEST: "the farthest",
    Pick.WEAKEST: "the weakest",
    Pick.HEROES_FIRST: "heroes",
    Pick.RANDOM: "a random one",
}


def hits_others(sheet: SkillSheet) -> bool:
    """Whether any of its effects depends on whom it hits."""
    per_hit = (Recipient.HIT, Recipient.SELF_PER_HIT)
    return any(it.on in per_hit and it.kind is not EffectKind.ADJUST for it in sheet.effects)


class Delivery:
    """Words for one skill's targeting, shape and time."""

    def __init__(self, voice: Voice, sheet: SkillSheet, *, is_cast: bool) -> None:
        """`is_cast` says that another skill casts it, so that it is not aimed by itself."""
        self._voice = voice
        self._sheet = sheet
        self._is_cast = is_cast
        self._one, self._many = _WHOM[sheet.hits]
        self._a = f"{'a' if sheet.hits in (Hits.HEROES, Hits.UNITS) else 'an'} {self._one}"
        self._radius = self._ranked("radius")
        self._hits_others = hits_others(sheet)
        is_round = sheet.around_self or sheet.hits is Hits.ALLIES
        self._hits_the_other = sheet.trigger in HIT_THE_OTHER and not is_round

    def _ranked(self, key: str, unit: str = "") -> str:
        values = by_rank(self._sheet, key)
        return number(values, unit) if any(values) else ""

    @property
    def struck(self) -> str:
        """What the effects call those who are hit."""
        sheet = self._sheet
        if sheet.targeting is Targeting.DIRECTION:
            return "them" if self._passes_through else TARGET
        if self._radius or sheet.targeting is Targeting.POINT:
            return "them"
        if sheet.targeting is Targeting.UNIT or self._hits_the_other:
            return TARGET
        can_hit_allies = sheet.hits not in (Hits.ENEMIES, Hits.ENEMY_HEROES)
        return self._voice.carrier if can_hit_allies or self._voice.carrier != YOU else "nobody"

    @property
    def _passes_through(self) -> bool:
        sheet = self._sheet
        return sheet.pierces or sheet.angle > 0 or any(sheet.most_targets) or self._is_beam

    @property
    def _is_beam(self) -> bool:
        """Whether a line stays in play as an area, where others are sent as shots."""
        flies = self._ranked("projectile_speed") or any(count > 1 for count in self._sheet.shots)
        return lasts(self._sheet) and not (flies and self._ranked("interval"))

    def sentences(self) -> Iterator[str]:
        """All that it says, in order."""
        sheet = self._sheet
        if self._ranked("dash_speed"):
            yield from self._dash()
        elif sheet.targeting is Targeting.DIRECTION:
            yield from self._line()
        else:
            yield self._aim()
        yield from self._placing()
        yield from self._selection()
        yield from self._time()
        yield from self._sight()
        if sheet.hits_structures:
            yield "it also hits structures"

    def _within(self) -> str:
        reach = self._ranked("range")
        return f" within {reach}" if reach else ""

    def _area(self, centre: str) -> str:
        """Such as `enemies within 200 of you`."""
        sheet = self._sheet
        if sheet.across:
            centre = f"a line {number(sheet.across)} long across {centre}"
        if sheet.inner_radius:
            inner = number(sheet.inner_radius)
            return f"{self._many} between {inner} and {self._radius} from {centre}"
        near = f"within {self._radius} of" if self._radius else "at"
        return f"{self._many} {near} {centre}"

    def _arrival(self) -> str:
        speed, delay = self._ranked("projectile_speed"), self._ranked("delay", " s")
        parts = [speed and f"a flight at speed {speed}", delay and f"a delay of {delay}"]
        return f", after {listed(parts)}" if any(parts) else ""

    def _aim(self) -> str:
        sheet, arrival = self._sheet, self._arrival()
        verb = "hits" if self._hits_others or not sheet.effects else "covers"
        if sheet.targeting is Targeting.POINT:
            point = "the point" if self._is_cast else f"a point{self._within()}"
            if sheet.wall:
                return self._wall(point) + arrival
            if not (self._radius or sheet.across):
                return f"targets {point}{arrival}"
            return f"{verb} {self._area(point)}{arrival}"
        if sheet.targeting is Targeting.UNIT:
            splash = f", and {self._area('it')}" if self._radius else ""
            return f"targets {self._a}{self._within()}{splash}{arrival}"
        centre = TARGET if self._hits_the_other else self._voice.carrier
        if self._radius:
            return (self._wall(centre) if sheet.wall else f"{verb} {self._area(centre)}") + arrival
        is_open = sheet.hits in (Hits.ENEMIES, Hits.ALLIES)
        whom = "" if is_open or sheet.trigger not in HIT_THE_OTHER else f" only on {self._many}"
        return f"it works{whom}{arrival}" if whom else arrival and f"it takes effect{arrival[1:]}"

    def _wall(self, centre: str) -> str:
        sheet = self._sheet
        if sheet.inner_radius:
            shape = f"a ring of wall from {number(sheet.inner_radius)} to {self._radius} round"
        elif sheet.across:
            thickness = number(by_rank(sheet, "radius"), times=2)
            shape = f"a wall {number(sheet.across)} long and {thickness} thick across"
        else:
            shape = f"a wall of radius {self._radius} at"
        touch = f", which hits {self._many} that touch it" if self._hits_others else ""
        return f"raises {shape} {centre}{touch}"

    def _dash(self) -> Iterator[str]:
        sheet = self._sheet
        goals = {
            Targeting.UNIT: f"to {self._a}{self._within()}",
            Targeting.DIRECTION: f"{self._ranked('range')} in a direction",
        }
        goal = goals.get(sheet.targeting, f"to a point{self._within()}")
        yield f"you dash {goal} at speed {self._ranked('dash_speed')}{self._arrival()}"
        if sheet.sweeps and sheet.pierces:
            yield f"hits {self._area('your path')}"
        elif sheet.sweeps:
            yield f"the first {self._one} within {self._radius or 0} of your path stops it"
        elif self._radius:
            yield f"hits {self._area('where you land')}"

    def _line(self) -> Iterator[str]:
        sheet, reach = self._sheet, self._ranked("range") or "0"
        width = number(by_rank(sheet, "radius"), times=2)
        if sheet.end_radius is not None:
            width += f" to {number(sheet.end_radius, times=2)}"
        shape = f"a line {reach} long and {width} wide"
        if sheet.angle:
            shape = f"a cone {reach} long and {number(sheet.angle)} degrees wide"
        if sheet.inner_radius:
            shape += f", from {number(sheet.inner_radius)} outwards"
        speed, delay = self._ranked("projectile_speed"), self._ranked("delay", " s")
        whom = self._many if self._passes_through else f"the first {self._one}"
        timing = f"{speed and f', at speed {speed}'}{delay and f', after {delay}'}"
        if sheet.wall:
            yield f"raises a wall in {shape}{timing}"
        else:
            yield f"hits {whom} in {shape}{timing}"
        if any(count > 1 for count in sheet.shots):
            yield f"it fans {number(sheet.shots)} shots over {number(sheet.spread)} degrees"
        if sheet.returns:
            yield "it flies back to you, and hits again"

    def _placing(self) -> Iterator[str]:
        sheet = self._sheet
        if sheet.min_range:
            yield f"it lands at least {number(sheet.min_range)} away"
        if sheet.offset:
            verb = "starts" if sheet.targeting is Targeting.DIRECTION else "is centred"
            way = "ahead" if sheet.offset > 0 else "behind"
            yield f"it {verb} {number(abs(sheet.offset))} {way}"
        if sheet.ends_at_aim:
            yield "it goes no farther than the aimed point"

    def _sight(self) -> Iterator[str]:
        sheet = self._sheet
        if sheet.sight:
            after = f", and for {seconds(sheet.sight_time)} more" * bool(sheet.sight_time)
            yield f"your team sees {number(sheet.sight)} round it{after}"

    def _selection(self) -> Iterator[str]:
        sheet = self._sheet
        pick = _PICKS[sheet.pick]
        if any(sheet.most_targets):
            order = "chosen at random" if sheet.pick is Pick.RANDOM else f"{pick} first"
            yield f"it hits at most {count_of(sheet.most_targets, 'unit', 'units')}, {order}"
        if any(sheet.bounces):
            again = ", and can hit a unit again" if sheet.revisits else ""
            times = count_of(sheet.bounces, "time", "times")
            reach = number(sheet.bounce_range)
            yield f"it bounces up to {times} to another within {reach}, preferring {pick}{again}"
        if any(sheet.falloff):
            word, sign = ("stronger", -1) if max(sheet.falloff) <= 0 else ("weaker", 1)
            yield f"each hit is {number(sheet.falloff, '%', sign)} {word} than the last"

    def _time(self) -> Iterator[str]:
        sheet = self._sheet
        if not lasts(sheet):
            return
        time = seconds(sheet.duration) if any(sheet.duration) else ""
        interval = self._ranked("interval", " s")
        pulses = f", with a pulse every {interval}" if interval else ""
        if sheet.trap:
            wait = f"for {time} " if time else ""
            yield f"it is a hidden trap, which waits {wait}until it can hit, and goes off once"
        if sheet.channel:
            yield f"you channel it{time and f' for up to {time}'}{pulses}"
        elif sheet.trigger is Trigger.AURA:
            yield interval and f"it pulses every {interval}"
        elif not sheet.trap:
            yield f"it lasts {time or 'until you end it'}{pulses}"
        if sheet.toggle:
            yield "cast it again to end it"
        grows = sheet.end_radius is not None and sheet.targeting is not Targeting.DIRECTION
        leash = self._ranked("leash")
        manner = [
            "stays where it lands" * sheet.stays,
            f"drifts on at speed {number(sheet.drift)}" * bool(sheet.drift),
            f"circles at {number(abs(sheet.orbit))} degrees a second" * bool(sheet.orbit),
            f"reaches a radius of {number(sheet.end_radius or 0)} by the end" * grows,
            f"strikes at random within {number(sheet.scatter)}" * bool(sheet.scatter),
            "cannot be walked through" * sheet.wall,
            "gives your team sight of its area" * sheet.reveals,
            leash and f"breaks if it is more than {leash} from you",
        ]
        if any(manner):
            yield f"it {listed(manner)}"
