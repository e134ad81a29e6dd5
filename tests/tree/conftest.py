import pytest

from gankai.errors import InputError
from gankai.tree import Action, Condition, Context, Forest, Port, Status


class Stage(Context):
    """Leaves answer as `answers` says, and write what they do in `log`."""

    def __init__(self):
        super().__init__()
        self.answers = {}
        self.log = []
        self.combo = 612.0


class Do(Action[Stage]):
    about = "Runs until told otherwise."
    ports = (Port("what", str, "A name for the log."),)

    def __init__(self, ports):
        super().__init__(ports)
        self.what = ports.text("what")

    def act(self, stage):
        stage.log.append(self.what.get())
        return stage.answers.get(self.what.get(), Status.RUNNING)

    def halt(self, stage):
        stage.log.append(f"halt {self.what.get()}")


class Cast(Action[Stage]):
    about = "Casts a skill."
    ports = (
        Port("skill", str, "Which ability."),
        Port("within", float, "How near.", default=600.0, minimum=0),
        Port("at", str, "Aim.", default="target", choices=("target", "away")),
        Port("rank", int, "Least rank.", default=1),
        Port("hold", bool, "Whether to charge it.", default=False),
        Port("reach", float, "Twice the range.", output=True),
    )

    def __init__(self, ports):
        super().__init__(ports)
        self.within = ports.number("within")
        self.reach = ports.number("reach")
        skill, at = ports.text("skill"), ports.text("at")
        self.inputs = (skill, self.within, at, ports.integer("rank"), ports.flag("hold"))

    def act(self, stage):
        stage.log.append(tuple(port.get() for port in self.inputs))
        self.reach.set(2 * self.within.get())
        return Status.SUCCESS


class ComboKills(Condition[Stage]):
    def check(self, stage):
        return stage.at_least("combo", stage.combo, "health", 740)


@pytest.fixture
def stage():
    return Stage()


@pytest.fixture
def forest():
    return Forest([Do, Cast, ComboKills])


@pytest.fixture
def xml():
    """A file with the given trees by ID. The first tree's body starts on line 3."""

    def write(extra="", **trees):
        bodies = (
            f'<BehaviorTree ID="{name}">\n{body}\n</BehaviorTree>\n' for name, body in trees.items()
        )
        return f'<root BTCPP_format="4">\n{"".join(bodies)}{extra}</root>'

    return write


@pytest.fixture
def grow(forest, xml):
    def build(body, extra="", **subtrees):
        forest.load_text(xml(extra, Root=body, **subtrees))
        return forest.build("Root")

    return build


@pytest.fixture
def refusal():
    """The message with which a call is refused."""

    def call(function, *args, **keywords):
        with pytest.raises(InputError) as caught:
            function(*args, **keywords)
        return str(caught.value)

    return call
