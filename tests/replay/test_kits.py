"""A match with composed kits comes back from its replay."""

from gankai import Match, MatchInfo, Recorder, Replay, Team


def test_every_view_comes_back_and_two_views_merge_with_each_zone_once(
    kit_fight, casts_everything, kit_fields, made_up, tmp_path
):
    match = Match(kit_fight, casts_everything, casts_everything, minutes=0.2)
    ticks = []
    match.watchers.append(lambda views, _: ticks.append((dict(views), kit_fight.spectate())))
    match.run()
    with Recorder(tmp_path / "it.replay", match.description, MatchInfo()) as recorder:
        for views, _ in ticks:
            recorder.add(views, {})
        recorder.finish(None, "")
    replay = Replay.open(tmp_path / "it.replay")
    assert replay.description == match.description

    def zones(seen):
        return sorted((it.ability, it.team.value, it.follows) for it in seen.shots if it.until > 0)

    for frame, (views, truth) in zip(replay.frames(), ticks, strict=True):
        for team, sent in views.items():
            made_up.assert_same_observation(frame.observation(team), sent)
        assert zones(frame.observation(Team.NEUTRAL)) == zones(truth)
    assert all(kit_fields(frame.observation(Team.NEUTRAL) for frame in replay.frames()).values())
