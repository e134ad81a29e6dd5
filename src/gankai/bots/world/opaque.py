"""What is assumed of an opaque ability, whose sheet gives only its targeting and purposes."""

from msgspec.structs import replace

from gankai.game import Effect, EffectKind, Hits, Purpose, Recipient, SkillSheet, Stat, Targeting

_DASH_SPEED = 1500.0
_FOR_A_FIGHT = (Purpose.ENGAGE, Purpose.FINISH, Purpose.POKE)
_BOOST = Effect(
    kind=EffectKind.BUFF, on=Recipient.SELF, stat=Stat.ATTACK_HASTE, amount=(0.3,), duration=(5.0,)
)


def fill_in_opaque(sheet: SkillSheet) -> SkillSheet:
    """The sheet, in bot units, with enough guessed for the bots to know when to cast it."""
    purposes, aim = sheet.purposes, sheet.targeting
    if sheet.effects or aim is Targeting.PASSIVE or not set(purposes) & set(_FOR_A_FIGHT):
        return sheet
    if aim is Targeting.SELF and (sheet.radius == 0 or sheet.hits is Hits.ALLIES):
        # It reaches no enemy, so it is a summon or a buff, to be used once a fight has begun.
        others = tuple(purpose for purpose in purposes if purpose not in _FOR_A_FIGHT)
        return replace(sheet, purposes=others, effects=(_BOOST,))
    if Purpose.ENGAGE not in purposes:
        # A finisher is worth little on the healthy, so it is saved as an ultimate is.
        return sheet if Purpose.POKE in purposes else replace(sheet, ultimate=True)
    is_a_blink = Purpose.ESCAPE in purposes and aim is not Targeting.UNIT
    if not is_a_blink and Purpose.FINISH not in purposes:
        sheet = replace(sheet, purposes=(*purposes, Purpose.POKE))
    # It may carry its caster in, so it is kept from pokes and from under towers as a dash is.
    if aim is not Targeting.SELF and not sheet.dash_speed:
        sheet = replace(sheet, dash_speed=_DASH_SPEED)
    return sheet
