import pytest

from gankai import BOT, HUMAN, Arena, InputError, Match, Team, TeamSpec
from gankai.match.seating import TAKEOVER


def seats_by_second(spec, seconds):
    match = Match(Arena(), spec, "sparring:idle", seed=2)
    hero, seats, commanded = match.players[Team.BLUE], [], set()

    def watch(views, commands):
        seats.append(next(one.seat for one in views[Team.BLUE].players if one.hero == hero))
        commanded.update(seats[-1] for one in commands[Team.BLUE] if one.hero == hero)

    match.watchers.append(watch)
    match.step(seconds * 10)
    assert seats == [seat for seat in seats[::10] for _ in range(10)]
    return seats[::10], commanded


def test_a_player_leaves_and_returns_on_the_tick():
    seats, commanded = seats_by_second("easy,player=sparring:idle,leaves=1+0:05,returns=4", 6)
    assert (seats, commanded) == ([HUMAN, BOT, BOT, BOT, HUMAN, BOT], {BOT})


def test_another_spec_can_take_the_hero_over():
    seats, commanded = seats_by_second("easy,player=hard,leaves=2,takeover=sparring:idle", 4)
    assert (seats, commanded) == ([HUMAN, HUMAN, TAKEOVER, TAKEOVER], {HUMAN})


def test_overrides_belong_to_the_spec_before_them_and_only_a_leaver_is_watched():
    spec = TeamSpec("easy,stage=3, Player = hard,leaves=9,stage=1")
    assert (spec.profile.params.stage, spec.player.profile.params.stage) == (3, 1)
    assert spec.profile.values["takeover.estimates"]
    assert not TeamSpec("easy,player=hard").profile.values["takeover.estimates"]


@pytest.mark.parametrize(("hero", "place"), [("", 2), (",hero=2", 1), (",hero=Teska", 0)])
def test_the_result_marks_the_players_hero_even_once_they_have_left(hero, place):
    arena = Arena(blue=["teska", "korrum", "nyssel", "solenne", "ilvane"])
    spec = f"classic,player=sparring:idle,leaves=0.1{hero}"
    result = Match(arena, spec, "sparring:idle", seed=7, minutes=0.01).run()
    assert [at for at, line in enumerate(result.heroes) if line.player] == [place]
    assert (result.blue, result.adapted) == (spec, False)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("easy,leaves=5:00", "names no player"),
        ("easy,player=", "a team spec is empty"),
        ("easy,player=hard,player=easy", "given twice"),
        ("easy,player=hard,returns=9", "must leave, then return"),
        ("easy,player=hard,leaves=9,returns=9", "must leave, then return"),
        ("easy,player=hard,leaves=soon", "'soon' is not a time"),
        ("easy,player=hard,leaves=-4", "before the start"),
        ("easy,player=hard,takeover=easy", "nobody leaves"),
        ("easy,player=hard,hero=6", "blue has no hero '6'"),
        ({BOT: "easy,player=hard"}, "itself given one seat"),
    ],
    ids=str,
)
def test_a_seating_that_cannot_be_carried_out_is_refused(spec, message):
    with pytest.raises(InputError, match=message):
        Match(Arena(), spec, "sparring:idle")
