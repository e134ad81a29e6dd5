"""How a skill gets to where it hits in a playout: at once, as a shot, a dash or a zone."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from gankai.bots.world.kits.figures import LIKELY, Figure
from gankai.bots.world.kits.hits import HOLD_INTERVAL, affect_caster, gate_chance, hit, hit_chance
from gankai.bots.world.kits.state import Appointment, Due, ForeseenCast, PlayoutState
from gankai.game.kits.areas import Area, area_at, fan_angle, heading_after, turned
from gankai.game.kits.specs import EACH, END, FIRST_TOUCH, HELD, INTERRUPTED, LANDING, START
from gankai.game.terms import FOREVER, INSTANT, Targeting, Trigger
from gankai.game.trait_table import FORCED, STOPS_WALKING

_LINGERS: Final = 0.25
"""The chance that a unit is in an area on the ground although it has had time to leave."""
_IS_FOLLOWED: Final = 0.6
"""The same for an area that its caster carries after it, a tether, or an ally's area."""
_FINDS_A_WAY_BACK: Final = 0.25
"""The chance that a bounce comes back to a unit, by way of another."""


def send_off(state: PlayoutState, cast: ForeseenCast, aim: Targeting) -> None:
    """Starts a skill that has gone off on its way, as one that is aimed so."""
    spec, carrier = cast.spec, cast.carrier
    if spec.dash_speed <= 0.0 or aim is Targeting.SELF or spec.passive:
        _deliver(state, cast, aim, spec.projectile_speed)
        return
    target = cast.target
    if aim is Targeting.DIRECTION:
        cast.aim = carrier.x + cast.ahead * cast.length
    elif aim is Targeting.UNIT and target is not None:
        gap = max(0.0, abs(target.x - carrier.x) - carrier.radius - target.radius)
        cast.aim = carrier.x + cast.ahead * gap
    cast.centre = carrier.x
    state.plan(state.now + abs(cast.aim - carrier.x) / spec.dash_speed, Due.ARRIVAL, cast)


def arrive(state: PlayoutState, cast: ForeseenCast) -> None:
    """Ends a dash."""
    spec, carrier = cast.spec, cast.carrier
    path = Area(spec, cast.centre, 0.0, cast.aim, 0.0, spec.radius)
    carrier.x = cast.aim
    if spec.sweeps:
        for figure in state.figures:
            if figure is not carrier and path.covers(figure.x, 0.0, figure.radius):
                if not spec.pierces and hit_chance(state, cast, figure) >= LIKELY:
                    short = min(abs(figure.x - path.x), spec.radius + figure.radius)
                    cast.aim = carrier.x = figure.x - cast.ahead * short
                hit(state, cast, figure, LANDING, 1.0)
        affect_caster(state, cast, LANDING | END)
    elif spec.targeting is Targeting.DIRECTION and not spec.lasts:
        _send_line(state, cast, path, state.now + spec.delay, 0.0, LANDING)
    else:
        _deliver(state, cast, spec.targeting, 0.0)


def _deliver(state: PlayoutState, cast: ForeseenCast, aim: Targeting, speed: float) -> None:
    spec, carrier, target = cast.spec, cast.carrier, cast.target
    if aim is Targeting.UNIT:
        if target is None:
            return
        cast.aim = target.x
    flies = aim is Targeting.UNIT or aim is Targeting.POINT
    flight = abs(cast.aim - carrier.x) / speed if flies and speed > 0.0 else 0.0
    time = state.now + spec.delay + flight
    if spec.lasts:
        open_zone(
            state, cast, None if aim is Targeting.POINT else target if flies else carrier, time
        )
    elif aim is Targeting.DIRECTION:
        start = carrier.x if cast.origin is None else cast.origin
        _send_lines(state, cast, start + cast.ahead * spec.offset, time, LANDING)
    else:
        cast.centre = cast.aim if flies else carrier.x + cast.ahead * spec.offset
        impact = state.plan(time, Due.IMPACT, cast)
        impact.phase = LANDING
        if aim is Targeting.UNIT or (aim is Targeting.SELF and spec.radius <= 0.0):
            impact.figure = target if flies else carrier


def _send_lines(state: PlayoutState, cast: ForeseenCast, x: float, time: float, phase: i64) -> None:
    spec = cast.spec
    for index in range(spec.shots):
        dx, dy = cast.ahead, 0.0
        if spec.shots > 1:
            dx, dy = turned(dx, dy, fan_angle(spec, index))
        line = Area(spec, x, 0.0, x + dx * cast.length, dy * cast.length, spec.radius)
        _send_line(state, cast, line, time, spec.projectile_speed, phase)


def _send_line(
    state: PlayoutState, cast: ForeseenCast, line: Area, time: float, speed: float, phase: i64
) -> None:
    spec = cast.spec
    pace = 1.0 / speed if speed > 0.0 else 0.0
    flown = line.length
    met: list[Figure] = []
    for figure in state.figures:
        is_passed = figure is cast.carrier and not spec.pierces
        if not is_passed and line.covers(figure.x, 0.0, figure.radius):
            met.append(figure)
            far = min(line.length, abs(figure.x - line.x))
            _plan_impact(
                state, cast, time + max(0.0, far - figure.radius) * pace, figure, line, phase
            )
            stops = spec.most_targets == 1 or (not spec.pierces and spec.most_targets == 0)
            if stops and hit_chance(state, cast, figure) >= LIKELY:
                flown = far
    if not spec.lasts:
        end = state.plan(time + flown * pace, Due.LINE_END, cast)
        x = line.x + (line.to_x - line.x) * flown / max(line.length, INSTANT)
        end.area = Area(spec, x, 0.0, x, 0.0, 0.0)
    for figure in met if spec.returns else []:
        back = max(0.0, flown - abs(figure.x - line.x))
        _plan_impact(state, cast, time + (flown + back) * pace + INSTANT * 10, figure, line, phase)


def _plan_impact(
    state: PlayoutState, cast: ForeseenCast, time: float, figure: Figure, line: Area, phase: i64
) -> None:
    impact = state.plan(time, Due.IMPACT, cast)
    impact.figure, impact.area, impact.phase = figure, line, phase


def land(state: PlayoutState, impact: Appointment) -> None:
    """Has a skill that does not last hit: a figure on its line, a figure, or an area."""
    cast, figure, line = impact.cast, impact.figure, impact.area
    spec = cast.spec
    if line is not None and figure is not None:
        # A zone's next pulse drifts on from its own centre.
        centre, cast.centre = cast.centre, line.x
        hit(state, cast, figure, impact.phase, _presence(state, cast, figure))
        cast.centre = centre if spec.lasts else line.x
        return
    if figure is not None:
        cast.centre = figure.x
    area = area_at(spec, cast.centre, 0.0, cast.ahead, 0.0, 0.0)
    _hit_all(state, cast, _inside(state, cast, area, figure), impact.phase, 1.0)
    target = state.target
    if figure is not None and target is not None and figure is not target and spec.bounces > 0:
        if (
            figure is state.primary
            and abs(target.x - figure.x) <= spec.bounce_range + target.radius
        ):
            hit(state, cast, target, LANDING, 1.0)
    elif figure is not None and spec.revisits and state.outlook.stays < FOREVER:
        for _ in range(min(4, spec.bounces // 2)):
            hit(state, cast, figure, LANDING, _FINDS_A_WAY_BACK)
    affect_caster(state, cast, LANDING | END)


def _inside(state: PlayoutState, cast: ForeseenCast, area: Area, on: Figure | None) -> list[Figure]:
    found = [] if on is None or hit_chance(state, cast, on) <= 0.0 else [on]
    if on is None or area.radius > 0.0:
        for figure in state.figures:
            is_in = figure is not on and area.covers(figure.x, 0.0, figure.radius)
            if is_in and hit_chance(state, cast, figure) > 0.0:
                found.append(figure)
    return found


def _hit_all(
    state: PlayoutState, cast: ForeseenCast, figures: list[Figure], phase: i64, share: float
) -> None:
    most = cast.spec.most_targets
    taken = figures[:most] if most > 0 else figures
    cast.targets = len(taken)
    for figure in taken:
        hit(state, cast, figure, phase, share * _presence(state, cast, figure))


def _presence(state: PlayoutState, cast: ForeseenCast, figure: Figure) -> float:
    """The chance that a figure is still in a lasting skill."""
    spec = cast.spec
    if state.now - cast.lands_at <= state.outlook.stays or not spec.lasts or figure is cast.carrier:
        return 1.0
    if (figure is cast.follows and spec.leash <= 0.0) or figure.traits() & (STOPS_WALKING | FORCED):
        return 1.0
    is_followed = figure.is_ally or (cast.follows is not None and not spec.channel)
    return _IS_FOLLOWED if is_followed or figure is cast.follows else _LINGERS


def open_zone(state: PlayoutState, cast: ForeseenCast, follows: Figure | None, time: float) -> None:
    """Plans the pulses of a lasting skill that lands at that time, on a figure or at its aim."""
    spec = cast.spec
    cast.follows, cast.lands_at, cast.until = follows, time, time + spec.duration
    cast.centre = cast.aim if follows is None else follows.x
    state.zones.append(cast)
    if not spec.trap:
        state.plan(time + spec.pulse_at(0), Due.PULSE, cast)
    if spec.trap or spec.phases & (HELD | FIRST_TOUCH):
        state.plan(time, Due.HOLD, cast)
    state.plan(cast.until, Due.END, cast)
    drain = spec.upkeep - state.caster.gains.get(spec.resource, 0.0)
    if spec.upkeep > 0.0 and drain > 0.0:
        runs_out = time + state.caster.left_of(spec.resource) / drain
        state.plan(runs_out, Due.END, cast).phase = INTERRUPTED


def run_zone(state: PlayoutState, due: Appointment) -> None:
    """One pulse of a lasting skill, a look at who is in it, or its end."""
    cast = due.cast
    spec, follows = cast.spec, cast.follows
    if cast.is_over or (cast.source is not None and cast.source.ended):
        return
    age = state.now - cast.lands_at
    if follows is not None and (not spec.stays or age <= INSTANT):
        cast.centre = follows.x
    ahead_x, ahead_y = heading_after(spec, cast.ahead, 0.0, age)
    out = spec.drift * age + spec.offset
    x = cast.centre + ahead_x * out
    area = area_at(spec, x, ahead_y * out, ahead_x, ahead_y, age)
    is_line = spec.targeting is Targeting.DIRECTION
    cast.aim = area.to_x if is_line else x
    is_on = not (is_line or spec.stays or area.inner_radius > 0.0 or spec.offset != 0.0)
    inside = _inside(state, cast, area, follows if is_on else None)
    share = gate_chance(state, cast) if spec.trigger is Trigger.AURA else 1.0
    is_broken = due.phase != 0 or 0.0 < spec.leash < abs(x - state.caster.x)
    if is_broken or due.what is Due.END:
        cast.is_over = True
        last: i64 = (due.phase or INTERRUPTED) if is_broken else END
        _hit_all(state, cast, inside, last, share)
        affect_caster(state, cast, last)
    elif due.what is Due.PULSE or (spec.trap and inside):
        _pulse(state, cast, area, inside, LANDING if due.index == 0 else LANDING & ~START, share)
        cast.is_over = spec.trap
        state.plan(cast.lands_at + spec.pulse_at(due.index + 1), Due.PULSE, cast).index = (
            due.index + 1
        )
    elif state.now < cast.until - INSTANT:
        if not spec.trap and share > 0.0:
            affect_caster(state, cast, HELD)
            for figure in inside:
                phase: i64 = HELD if _sends_lines(cast) else HELD | FIRST_TOUCH
                hit(state, cast, figure, phase, share * _presence(state, cast, figure))
        state.plan(state.now + HOLD_INTERVAL, Due.HOLD, cast)


def _sends_lines(cast: ForeseenCast) -> bool:
    spec = cast.spec
    flies = spec.projectile_speed > 0.0 or spec.shots > 1
    return spec.targeting is Targeting.DIRECTION and flies


def _pulse(
    state: PlayoutState,
    cast: ForeseenCast,
    area: Area,
    inside: list[Figure],
    phase: i64,
    share: float,
) -> None:
    spec = cast.spec
    if share <= 0.0:
        return
    if _sends_lines(cast):
        _send_lines(state, cast, area.x, state.now, phase)
    elif spec.scatter > 0.0:
        for figure in state.figures:
            reach = spec.radius + figure.radius
            if abs(figure.x - cast.aim) <= spec.scatter + reach / 2:
                lands = min(1.0, reach * reach / (spec.scatter * spec.scatter))
                hit(state, cast, figure, phase, share * lands * _presence(state, cast, figure))
    else:
        _hit_all(state, cast, inside, phase, share)
    affect_caster(state, cast, phase & (START | EACH))
    cast.last = cast.carrier.x
