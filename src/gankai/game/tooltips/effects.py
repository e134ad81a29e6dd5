"""Sentences for what a skill's or a status's effects do."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from gankai.game.effects import Effect
from gankai.game.kit_terms import Anchor, Dispel, Phase, Trait
from gankai.game.kits.specs import is_held
from gankai.game.terms import EffectKind, Recipient, Targeting
from gankai.game.tooltips import quantities
from gankai.game.tooltips.quantities import Size, conditions, sign_of
from gankai.game.tooltips.words import (
    TARGET,
    YOU,
    Voice,
    does,
    listed,
    number,
    stat_name,
    stat_unit,
    whose,
)
from gankai.game.traits import STATUSES

_K = EffectKind
_WHEN = {
    Phase.START: "as it lands",
    Phase.EACH: "on each pulse",
    Phase.FIRST_TOUCH: "the first time that it reaches a unit",
    Phase.BREAK: "if it is cut short",
    Phase.CALLED_OFF: "if you end it early",
    Phase.INTERRUPTED: "if it is interrupted",
    Phase.KILL: "when it kills",
}
_PLACES = {
    Anchor.CASTER: "your position",
    Anchor.TARGET: "the target's position",
    Anchor.AIM: "the aimed point",
    Anchor.START: "the starting point",
    Anchor.HOME: "the fountain",
    Anchor.AHEAD: "a point ahead",
    Anchor.FACING: "a point in front",
}
_DISPELS = {
    Dispel.DEBUFFS: "all debuffs",
    Dispel.LIGHT_DEBUFFS: "all debuffs but stuns and the like",
    Dispel.CONTROL: "slows and crowd control",
    Dispel.BUFFS: "all buffs",
}
_SINGLING = ("target", "a unit", "kills")
"""An opening with one of these speaks of one unit of an area at a time."""
_CONTROLS = {_K.STUN: "stuns", _K.ROOT: "roots", _K.SILENCE: "silences"}
_SIZED = (Trait.DAMAGES, Trait.HEALS, Trait.RESTORES_MANA, Trait.SLOWS, Trait.CHANGES_STAT)
"""The traits of a status whose size is an amount, and not its stacks."""


def effect_sentences(
    voice: Voice,
    effects: Sequence[Effect],
    hit: str,
    *,
    lasting: bool,
    pulses: bool = False,
    is_status: bool = False,
) -> Iterator[str]:
    """One for each run of effects that come at one moment, on the same conditions.

    `hit` is what those who are hit are called. `is_status` says that a status holds the effects.
    """
    per_hit = "for each unit hit" if hit == "them" else "on a hit"

    def opening(effect: Effect) -> tuple[str, bool]:
        is_once = effect.on in (Recipient.SELF, Recipient.CARRIER) or effect.kind is _K.ADJUST
        repeats = pulses and not is_once
        usual = Phase.EACH if repeats and not is_held(effect, lasting) else None
        when = effect.when or usual
        when = Phase.START if when is Phase.EACH and not pulses else when
        if when is Phase.START and not lasting and effect.on is Recipient.HIT:
            when = None
        parts = [
            _WHEN.get(when, voice.ending) if when else "",
            per_hit if effect.on is Recipient.SELF_PER_HIT else "",
            conditions(voice, effect.only_if, effect.unless),
        ]
        return ", ".join(filter(None, parts)), effect.on is Recipient.HIT

    for (start, _), run in groupby(effects, opening):
        struck = TARGET if hit == "them" and any(word in start for word in _SINGLING) else hit
        phrases = listed(str(EffectPhrase(voice, it, struck, lasting, is_status)) for it in run)
        yield f"{start}, it {phrases}" if start else phrases


class EffectPhrase:
    """One effect as a verb and what follows it, such as `stuns the target for 1 s`."""

    def __init__(
        self, voice: Voice, effect: Effect, hit: str, lasting: bool, in_status: bool
    ) -> None:
        self._voice = voice
        self._names = voice.names
        self._effect = effect
        self._who = {Recipient.HIT: hit, Recipient.CARRIER: voice.carrier}.get(effect.on, YOU)
        self._in_status = in_status
        self._is_held = is_held(effect, lasting) and not self._in_status
        self._place = _PLACES[effect.place] if effect.place else ""
        if effect.at_skill:
            self._place = f"your newest {self._names.skill(effect.at_skill)}"

    def __str__(self) -> str:
        effect, who = self._effect, self._who
        match effect.kind:
            case _K.DAMAGE:
                text = self._damage()
            case _K.HEAL:
                text = f"restores {self._size().of('health')}{self._rate} to {who}{self._over}"
            case _K.MANA:
                text = self._gain(self._names.resource(effect.resource))
            case _K.SHIELD:
                against = f" against {effect.absorbs.value} damage" if effect.absorbs else ""
                text = f"gives {who} a shield of {self._size()}{against}{self._for}"
            case _K.STUN | _K.ROOT | _K.SILENCE:
                text = f"{_CONTROLS[effect.kind]} {who}{self._for}"
            case _K.SLOW:
                text = f"slows {who} by {self._size('%')}{self._for}"
            case _K.BUFF:
                text = self._buff()
            case _K.STATUS:
                text = self._status()
            case _K.PUSH:
                text = self._push()
            case _K.TELEPORT:
                text = self._teleport()
            case _K.REFRESH:
                text = self._refresh()
            case _K.REMOVE:
                text = self._remove()
            case _K.CAST:
                text = self._cast()
            case _K.ATTACK:
                text = self._attack()
            case _K.SUMMON:
                return self._summon()
            case _K.CONVERT:
                return self._convert()
            case _K.GOLD:
                text = self._gain("gold")
            case _K.EXPERIENCE:
                text = f"gives {who} {self._size().of('experience')}"
            case _K.ADJUST:
                sign = sign_of(effect)
                text = f"{'lowers' if sign < 0 else 'raises'} the damage by {self._size(sign=sign)}"
        stacks = f"stacks up to {effect.stacks} times" if effect.stacks > 1 else ""
        notes = ", ".join(filter(None, [stacks, "each with its own timer" * effect.separate]))
        return f"{text} ({notes})" if notes else text

    def _size(self, unit: str = "", sign: float = 1.0) -> Size:
        return quantities.size(self._voice, self._effect, self._who, unit, sign)

    @property
    def _for(self) -> str:
        if self._effect.permanent:
            return " permanently"
        if self._is_held:
            lasts = "" if self._voice.is_always_on else " while it lasts"
            return " while they are in it" if self._who == "them" else lasts
        time = quantities.duration(self._voice, self._effect)
        return time and f" for {time}"

    @property
    def _rate(self) -> str:
        return " a second" if self._in_status or self._effect.permanent else ""

    @property
    def _over(self) -> str:
        return self._for.replace(" for ", " over ", 1)

    def _damage(self) -> str:
        effect = self._effect
        dealt = self._size().of(f"{effect.damage_type.value} damage")
        to = "" if self._who in (TARGET, "them") else f" to {self._who}"
        text = f"deals {dealt}{self._rate}{to}{self._over}"
        notes = [
            "" if effect.lethal else "cannot kill",
            f"heals you for {number(effect.drain, '%')} of it" if any(effect.drain) else "",
        ]
        return f"{text}, which {listed(notes)}" if any(notes) else text

    def _gain(self, what: str) -> str:
        sign = sign_of(self._effect)
        amount = self._size(sign=sign).of(what) + self._rate
        if sign < 0:
            return f"takes {amount} from {self._who}{self._over}"
        return f"gives {self._who} {amount}{self._over}"

    def _buff(self) -> str:
        effect, sign = self._effect, sign_of(self._effect)
        what = stat_name(effect.stat) if effect.stat else self._names.resource(effect.resource)
        amount = self._size(stat_unit(effect.stat), sign)
        verb = "lowers" if sign < 0 else "raises"
        return f"{verb} {whose(self._who)} {what} by {amount}{self._for}"

    def _status(self) -> str:
        effect, who = self._effect, self._who
        name, sheet = self._names.status(effect.status), self._names.statuses.get(effect.status)
        traits = sheet.traits if sheet else ()
        unit = "%" if Trait.SLOWS in traits else stat_unit(effect.stat)
        size = self._size(unit)
        if any(trait in traits for trait in _SIZED):
            amount = size.of(stat_name(effect.stat)) if effect.stat else size
            return f"puts {name} ({amount}) on {who}{self._for}"
        if size.is_given:
            stacks = size.of(f"{'stack' if str(size) == '1' else 'stacks'} of {name}")
            return f"gives {who} {stacks}{self._for}"
        if sheet is not None and sheet is STATUSES.get(effect.status):
            return f"makes {who} {name.lower()}{self._for}"
        return f"gives {who} {'a stack of ' if sheet and sheet.stacks > 1 else ''}{name}{self._for}"

    def _push(self) -> str:
        effect, sign = self._effect, sign_of(self._effect)
        origin = YOU if effect.place is Anchor.CASTER else self._place or YOU
        way = f"{'towards' if sign < 0 else 'away from'} {origin}"
        if effect.place is Anchor.AHEAD:
            way = f"{'against' if sign < 0 else 'along'} the aim"
        elif effect.place is Anchor.FACING:
            way = f"{'against' if sign < 0 else 'along'} the way that {does(self._who, 'face')}"
        text = f"{'pulls' if sign < 0 else 'pushes'} {self._who} {self._size(sign=sign)} {way}"
        if effect.speed:
            text += f" at speed {number(effect.speed)}"
        if effect.skill:
            text += f", casting {self._names.skill(effect.skill)} if a wall stops that"
        return text

    def _teleport(self) -> str:
        sign = sign_of(self._effect)
        size = self._size(sign=sign)
        offset = f"{size} {'short of' if sign < 0 else 'beyond'} " if size.is_given else ""
        return f"teleports {self._who} to {offset}{self._place}"

    def _refresh(self) -> str:
        skill, sign = self._effect.skill, sign_of(self._effect)
        what = f"{self._names.skill(skill)} cooldown" if skill else "cooldowns"
        verb = "lengthens" if sign < 0 else "shortens"
        return f"{verb} {whose(self._who)} {what} by {self._size(' s', sign)}"

    def _remove(self) -> str:
        effect, size = self._effect, self._size()
        if effect.skill:
            return f"ends {whose(self._who)} {self._names.skill(effect.skill)}"
        what = _DISPELS[effect.removes] if effect.removes else self._names.status(effect.status)
        if size.is_given:
            what = size.of(f"{'stack' if str(size) == '1' else 'stacks'} of {what}")
        return f"removes {what} from {self._who}"

    def _cast(self) -> str:
        effect = self._effect
        at = self._place or ("" if effect.on is Recipient.SELF else self._who)
        sheet = self._names.game.skills.get(effect.skill)
        if effect.at_skill and sheet and sheet.targeting is Targeting.DIRECTION:
            return f"casts {self._names.skill(effect.skill)} from {at} towards you"
        return f"casts {self._names.skill(effect.skill)}{at and f' at {at}'}"

    def _attack(self) -> str:
        sign = sign_of(self._effect)
        size = self._size("%", sign)
        extra = f", with {size} {'less' if sign < 0 else 'more'} damage" if size.is_given else ""
        return f"lands one of your basic attacks on {self._who}{extra}"

    def _summon(self) -> str:
        effect, size = self._effect, self._size()
        is_one = not size.is_given or str(size) == "1"
        if effect.unit:
            name = self._names.unit(effect.unit)
            text = f"summons {f'one {name}' if is_one else f'{size} of {name}'}"
        else:
            text = f"makes {'an illusion' if is_one else size.of('illusions')} of {self._who}"
        beside = "" if effect.on is Recipient.SELF or not effect.unit else f" beside {self._who}"
        text += f" at {self._place}" if self._place else beside
        return text + self._service

    def _convert(self) -> str:
        return f"takes command of {self._who} (only a minion, a monster or a summon){self._service}"

    @property
    def _service(self) -> str:
        """What a summon is given, for how long it stays, and how many do."""
        effect = self._effect
        given = f", with {self._names.status(effect.status)}," if effect.status else ""
        kept = f" (up to {effect.stacks} at once)" if effect.stacks > 1 else ""
        return f"{given}{self._for}{kept}"
