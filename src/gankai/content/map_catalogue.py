"""The maps of all packs and of loose files, and the rules that go with each."""

import os
from collections.abc import Mapping
from pathlib import Path

from gankai.content import rule_checks
from gankai.content.layout import is_built_in
from gankai.content.map_files import read_map, rules_table
from gankai.content.rules import Rules
from gankai.content.sheet_files import Sheets
from gankai.documents import Document, fold, read_toml
from gankai.errors import InputError, Problem, ProblemList, suggest
from gankai.game import Map


class MapCatalogue:
    """Checked maps. A `Map` holds no rules, so this remembers those of each that it has read."""

    def __init__(
        self, documents: Mapping[str, Document], sheets: Sheets, report: ProblemList, *, walk: bool
    ) -> None:
        self._sheets = sheets
        self.by_name: dict[str, Map] = {}
        self._read: dict[tuple[Map, Rules | None], Map] = {}
        """Each map that has been given out, under its value and its own rules, if it has any."""
        self._unplayable: dict[str, list[Problem]] = {}
        """Built-in maps that do not suit the packs. That matters only to whoever asks for one."""
        for name, document in documents.items():
            built_in = all(is_built_in(source.name) for source in document.sources)
            aside = ProblemList()
            is_mode = built_in and rules_table(document) is not None
            with (aside if is_mode else report).catching():
                self.by_name[name] = self._load(
                    document,
                    name,
                    aside if is_mode else report,
                    aside if built_in else report,
                    walk,
                )
            if problems := list(aside):
                self.by_name.pop(name, None)
                self._unplayable[name] = problems

    def find(self, name_or_file: str) -> Map:
        """A pack's map by name, or else the map in a file. Raises InputError."""
        name = fold(name_or_file)
        if name in self.by_name:
            return self.by_name[name]
        if name in self._unplayable:
            raise InputError(*self._unplayable[name])
        path = Path(name_or_file)
        if fold(path.suffix) != ".toml" and not os.path.isfile(path):
            fix = f"{suggest(name_or_file, self.by_name)} A map's file can be named too."
            raise InputError(Problem(f"unknown map {name_or_file[:60]!r}", fix))
        report = ProblemList()
        loose = self._load(read_toml(path), path.stem, report, report, True)
        report.raise_any()
        return loose

    def own_rules(self, map: Map) -> Rules | None:
        """The rules of this very map, or else of its equal, or else of its namesake."""
        likeness = {
            key: (known is map, known == map)
            for key, known in self._read.items()
            if known.name == map.name
        }
        return max(likeness, key=likeness.__getitem__)[1] if likeness else None

    def _load(
        self,
        document: Document,
        name: str,
        report: ProblemList,
        unwinnable: ProblemList,
        walk: bool,
    ) -> Map:
        before, own = report.added, None
        if table := rules_table(document):
            with report.catching():
                own = self._sheets.rules_with(table)
        field = read_map(document, name, self._sheets, report, walk=walk)
        rules = own or self._sheets.rules
        if rules and report.added == before:
            everywhere = Document({}, [*self._sheets.rule_sources(), *document.sources])
            for flaw in rule_checks.victory_flaws(rules, field):
                blamed = everywhere if flaw.key_path[0] == "rules" else document
                unwinnable.add(blamed.problem(*flaw))
        return self._read.setdefault((field, own), field)
