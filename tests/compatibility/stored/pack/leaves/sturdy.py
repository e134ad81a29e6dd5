from gankai.tree import Condition, Port


class Sturdy(Condition):
    about = "The hero has at least this much health."
    ports = (Port("health", float, "In points.", default=100.0, minimum=0),)

    def __init__(self, ports):
        self.health = ports.number("health")

    def check(self, mind):
        return mind.me.hp >= self.health.get()
