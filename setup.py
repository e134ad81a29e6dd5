"""Adds the compiled libraries to the wheel. Everything else is in pyproject.toml."""

import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
sys.path.insert(0, str(ROOT / "tools"))

from compiling.folders import mirror, read_package  # noqa: E402
from compiling.libraries import compile_package  # noqa: E402
from compiling.toolchain import BuildError  # noqa: E402


class BuildLibraries(build_ext):  # type: ignore[misc]
    """Compiles as tools/build.py does, in place of building the declared extension."""

    def run(self) -> None:
        # A library beside the sources would silently win over every later edit.
        if self.inplace or self.editable_mode:
            self.extensions.clear()
            return
        files = read_package(ROOT / "src")
        try:
            libraries = compile_package(files, Path(self.build_temp, "mypyc").resolve())
        except BuildError as error:
            sys.exit(str(error))
        # setuptools keeps its folder between builds, with whatever has since been deleted.
        folder = Path(self.build_lib)
        packaged = {name: text for name, text in files.items() if (folder / name).is_file()}
        wanted = packaged | libraries
        mirror({name.removeprefix("gankai/"): wanted[name] for name in wanted}, folder / "gankai")


# Declaring an extension is what makes the wheel one for this platform.
setup(ext_modules=[Extension("gankai.compiled", [])], cmdclass={"build_ext": BuildLibraries})
