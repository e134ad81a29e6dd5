import signal

STANDS = '<root BTCPP_format="4"><BehaviorTree ID="Hero"><AlwaysSuccess/></BehaviorTree></root>'


def test_a_running_match_takes_a_good_edit_and_survives_a_broken_one(launch, tmp_path):
    for folder in ("profiles", "trees"):
        (tmp_path / folder).mkdir()
    profile, tree = tmp_path / "profiles" / "house.toml", tmp_path / "trees" / "hero.xml"

    def save(path, text):
        (draft := tmp_path.with_suffix(".draft")).write_text(text)
        draft.replace(path)

    def director_speaks(start):
        answers = [client.see(start + step, reasons=True) for step in range(3)]
        return any("hero" not in reason for answer in answers for reason in answer["reasons"])

    save(profile, "version = 1\nstage = 1\n")
    server = launch("--content", tmp_path)
    client = server.open(profile="house")
    assert not director_speaks(0)

    save(profile, "version = 1\nstage = 3\n")
    server.wait_for('reloads_total{outcome="taken"}', 1)
    assert director_speaks(10)

    save(tree, STANDS.replace("AlwaysSuccess", "Misspelt"))
    server.wait_for('reloads_total{outcome="broken"}', 1)
    assert server.open(profile="house").plays() == {"attack"}

    save(tree, STANDS)
    server.wait_for('reloads_total{outcome="taken"}', 2)
    reasons = [reason for at in (20, 21) for reason in client.see(at, reasons=True)["reasons"]]
    assert {tuple(one["branch"]) for one in reasons if "hero" in one} == {("AlwaysSuccess",)}

    profile.unlink()
    server.wait_for('reloads_total{outcome="taken"}', 3)
    assert director_speaks(30)

    server.process.send_signal(signal.SIGTERM)
    assert "hero.xml: line 1" in server.process.communicate(timeout=60)[1]
