"""What a team is shown of the units, the shots and the events."""

# mypyc: compile

from mypy_extensions import i64

from gankai.arena.body import BLUE, NEUTRAL, RED, Body, side_of
from gankai.arena.pending import Flight, Happening
from gankai.arena.records import hero_for, scoreboard, unit_for
from gankai.arena.vision import sees_place
from gankai.arena.world import World
from gankai.game.event import Event, EventKind
from gankai.game.observation import Observation, Shot, Unit
from gankai.game.terms import UNKNOWN, UNKNOWN_ID, Team


def observe(world: World, team: Team) -> Observation:
    side = side_of(team)
    units: list[Unit] = []
    for body in world.bodies:
        if body.seen & side == 0:
            continue
        hero = body.hero
        if hero is None:
            view = body.view
            if view is not None and not body.stale and body.target is None:
                units.append(view)
            elif body.alive:
                units.append(unit_for(body, side))
        elif body.alive or side == body.side or side == NEUTRAL:
            units.append(hero_for(hero, side))

    shots: list[Shot] = []
    for flight in world.flights:
        shot = _shot_for(flight, side)
        if shot is not None:
            shots.append(shot)

    events: list[Event] = []
    for happening in world.happenings:
        event = happening.event if side == NEUTRAL else _event_for(happening, side)
        if event is not None:
            events.append(event)

    if side == NEUTRAL:
        rejections = world.blue.rejections + world.red.rejections + world.stray_rejections
    else:
        rejections = list(world.side(side).rejections)
    return Observation(
        world.now,
        team,
        units,
        players=scoreboard(world),
        shots=shots,
        events=events,
        rejections=rejections,
    )


def spot_shots(world: World) -> None:
    """Notes what each team has seen of the shots whose source it cannot see."""
    for flight in world.flights:
        source = flight.source
        if flight.blue_view is None and not source.is_visible_to(BLUE):
            flight.blue_view = _sighting(world, flight, BLUE)
        if flight.red_view is None and not source.is_visible_to(RED):
            flight.red_view = _sighting(world, flight, RED)


def _sighting(world: World, flight: Flight, side: i64) -> Shot | None:
    """The shot without its source, and from out of the fog only from where it was first seen."""
    shot = flight.shot
    x, y, started_at = shot.x, shot.y, shot.started_at
    if flight.launch_seen & side == 0:
        if world.now > started_at and shot.lands_at > started_at:
            flown = (world.now - started_at) / (shot.lands_at - started_at)
            x += (shot.to_x - x) * flown
            y += (shot.to_y - y) * flown
            started_at = world.now
        if not sees_place(world, side, x, y):
            return None
    return Shot(
        shot.team,
        x,
        y,
        shot.to_x,
        shot.to_y,
        started_at,
        shot.lands_at,
        target=shot.target,
        ability=shot.ability,
        radius=shot.radius,
        damage=shot.damage,
    )


def _shot_for(flight: Flight, side: i64) -> Shot | None:
    target = flight.target
    if target is not None and not (
        target.is_visible_to(side) and target.arrivals == flight.target_arrivals
    ):
        return None
    if side == NEUTRAL or flight.source.is_visible_to(side):
        return flight.shot
    return flight.blue_view if side == BLUE else flight.red_view


def _event_for(happening: Happening, side: i64) -> Event | None:
    event = happening.event
    kind = event.kind
    source = happening.source
    target = happening.target
    sees_source = source is None or source.seen & side != 0
    sees_target = target is None or target.seen & side != 0
    if kind is EventKind.DAMAGE or kind is EventKind.HEAL:
        shown = sees_target
    elif kind is EventKind.DEATH or kind is EventKind.ASSIST:
        if target is not None and target.hero is not None:
            # The scoreboard tells who killed whom, but not where.
            named = sees_source or (source is not None and source.hero is not None)
            return _masked(event, named, True, sees_target)
        shown = sees_target
    elif kind is EventKind.GOLD:
        shown = _belongs(target, side)
    elif kind is EventKind.BUY or kind is EventKind.SELL or kind is EventKind.PING:
        shown = _belongs(source, side)
    else:
        shown = sees_source
    return _masked(event, sees_source, sees_target, sees_target) if shown else None


def _belongs(body: Body | None, side: i64) -> bool:
    return body is not None and body.side == side


def _masked(event: Event, source: bool, target: bool, place: bool) -> Event:
    if source and target and place:
        return event
    return Event(
        event.kind,
        event.time,
        event.source if source else UNKNOWN_ID,
        event.target if target else UNKNOWN_ID,
        event.amount,
        event.name,
        event.x if place else UNKNOWN,
        event.y if place else UNKNOWN,
    )
