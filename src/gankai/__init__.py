"""Hero AI for MOBA games.

Describe your game with a `Description`, make `Bots` for a team, and each tick give `Bots.step` an
`Observation` and carry out the `Command`s that it returns. Or try the built-in game:

    gankai.Match(gankai.Arena(), "master", "sparring:walker", seed=1).run()
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gankai.arena import Arena
    from gankai.bots import (
        Bid,
        Bots,
        Layer,
        Order,
        OrderKind,
        Playbook,
        Profile,
        Tactic,
        Task,
        load_profile,
    )
    from gankai.bots.jobs.streaks import WarmPolicy
    from gankai.content import Content, load_content
    from gankai.errors import InputError
    from gankai.game import (
        BOT,
        FOREVER,
        HUMAN,
        NOBODY,
        UNKNOWN,
        UNKNOWN_ID,
        Ability,
        Actions,
        Activity,
        Camp,
        Command,
        CommandKind,
        CommandSheet,
        CommandTrait,
        Controller,
        ControllerFactory,
        DamageType,
        Description,
        Effect,
        EffectKind,
        Event,
        EventKind,
        Fountain,
        Game,
        HeroSheet,
        HeroState,
        Hits,
        Inspectable,
        ItemSheet,
        Kind,
        Lane,
        Link,
        Map,
        Movement,
        Observation,
        Player,
        Purpose,
        Recipient,
        Refusal,
        Rejection,
        Role,
        Shape,
        Shop,
        Shot,
        SkillSheet,
        Stat,
        Stats,
        Status,
        StatusKind,
        StatusLook,
        StatusSheet,
        Structure,
        Targeting,
        Team,
        Trait,
        Trigger,
        Unit,
        UnitSheet,
        Victory,
        known,
        load_description,
        opponent,
        save_description,
    )
    from gankai.match import Match, Result, TeamSpec
    from gankai.match.scenario import Scenario
    from gankai.replay import MatchInfo, Recorder, Replay
    from gankai.server.client import RemoteBots

__version__ = "0.1.0"

__all__ = [
    "BOT",
    "FOREVER",
    "HUMAN",
    "NOBODY",
    "UNKNOWN",
    "UNKNOWN_ID",
    "Ability",
    "Actions",
    "Activity",
    "Arena",
    "Bid",
    "Bots",
    "Camp",
    "Command",
    "CommandKind",
    "CommandSheet",
    "CommandTrait",
    "Content",
    "Controller",
    "ControllerFactory",
    "DamageType",
    "Description",
    "Effect",
    "EffectKind",
    "Event",
    "EventKind",
    "Fountain",
    "Game",
    "HeroSheet",
    "HeroState",
    "Hits",
    "InputError",
    "Inspectable",
    "ItemSheet",
    "Kind",
    "Lane",
    "Layer",
    "Link",
    "Map",
    "Match",
    "MatchInfo",
    "Movement",
    "Observation",
    "Order",
    "OrderKind",
    "Playbook",
    "Player",
    "Profile",
    "Purpose",
    "Recipient",
    "Recorder",
    "Refusal",
    "Rejection",
    "RemoteBots",
    "Replay",
    "Result",
    "Role",
    "Scenario",
    "Shape",
    "Shop",
    "Shot",
    "SkillSheet",
    "Stat",
    "Stats",
    "Status",
    "StatusKind",
    "StatusLook",
    "StatusSheet",
    "Structure",
    "Tactic",
    "Targeting",
    "Task",
    "Team",
    "TeamSpec",
    "Trait",
    "Trigger",
    "Unit",
    "UnitSheet",
    "Victory",
    "WarmPolicy",
    "known",
    "load_content",
    "load_description",
    "load_profile",
    "opponent",
    "save_description",
]

# Names load on first use: a studio's server never pays for the arena, nor `--help` for anything.
_HOMES = {
    "Arena": "arena",
    "Bid": "bots",
    "Bots": "bots",
    "Layer": "bots",
    "Tactic": "bots",
    "Task": "bots",
    "Order": "bots",
    "OrderKind": "bots",
    "Playbook": "bots",
    "Profile": "bots",
    "load_profile": "bots",
    "WarmPolicy": "bots.jobs.streaks",
    "Content": "content",
    "load_content": "content",
    "InputError": "errors",
    "Match": "match",
    "Result": "match",
    "TeamSpec": "match",
    "Scenario": "match.scenario",
    "MatchInfo": "replay",
    "Recorder": "replay",
    "Replay": "replay",
    "RemoteBots": "server.client",
}
"""The package of each name that is not the contract's."""

if not TYPE_CHECKING:  # A type checker that saw this would accept any misspelt name.

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'gankai' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"gankai.{_HOMES.get(name, 'game')}"), name)
        return value

    def __dir__():
        return [*__all__, "__version__"]
