import json
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def test_the_manual_s_match_goes_as_it_says(server):
    script = (DOCS / "protocol.md").read_text(encoding="utf-8").split("```text\n")[1]
    client = server.connect()
    for line in script.partition("```")[0].splitlines():
        if line.startswith(">"):
            client.send(line[1:])
        else:
            got, said = client.read(), json.loads(line[1:])
            assert got.keys() == said.keys()
            changing = {"server": None, "resume": None}
            assert got | changing == said | changing
    assert client.close_code() == 1000
