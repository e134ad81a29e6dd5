"""The C compiler: finding out whether it works, and running it on every core."""

import os
import shutil
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from compiling.folders import digest

_OBJECTS = "objects"
_GCC_FLAGS = [
    # A fused multiply-add rounds differently, so matches would differ between machines.
    "-ffp-contract=off",
    # Calls inside a library go straight to their target, and may be inlined.
    "-fvisibility=hidden",
    # mypyc defines the table of another group's functions in a header, so once in every file.
    "-fcommon",
    # Nothing reads errno, and without it a square root is one instruction.
    "-fno-math-errno",
    # A new compiler's new warning about generated code must not stop an install.
    "-Wno-error",
]


class BuildError(Exception):
    """The sources do not compile. The tool that failed has already printed the details."""


class Toolchain:
    """The compiler that setuptools would use, behind ccache where there is one."""

    def __init__(self) -> None:
        # Importing these takes longer than a whole build that has nothing to do.
        from mypyc.build import import_distutils
        from setuptools import Distribution, errors

        ccompiler, sysconfig = import_distutils()
        self._failures = (errors.CCompilerError, errors.BaseError, OSError)
        self._paths = Distribution().get_command_obj("build_ext")
        self._paths.ensure_finalized()
        self._compiler = ccompiler.new_compiler()
        sysconfig.customize_compiler(self._compiler)
        self._compiler.set_include_dirs(self._paths.include_dirs)
        self._compiler.set_library_dirs(self._paths.library_dirs)
        self._flags = []
        if self._compiler.compiler_type != "msvc":
            self._flags = _GCC_FLAGS
            command = self._compiler.compiler_so
            if shutil.which("ccache") and "ccache" not in command[0]:
                self._compiler.compiler_so = ["ccache", *command]

    def works(self) -> bool:
        """Tries an empty extension, so that errors in gankai never pass for a missing compiler."""
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void){return 0;}\n")
            try:
                objects = self._compiler.compile([str(probe)], output_dir=folder)
                self._compiler.link_shared_object(objects, str(probe.with_suffix(".so")))
            except self._failures as error:
                print(f"The C compiler cannot build a Python extension: {error}", file=sys.stderr)
                return False
        return True

    def build(self, extensions: Sequence[Any], into: Path) -> list[str]:
        """Builds the extensions that changed. Returns the paths of all, relative to `into`."""
        # The groups share the files of mypyc's runtime, which are compiled once.
        owners = {source: extension for extension in extensions for source in extension.sources}
        largest_first = sorted(owners, key=lambda source: -Path(source).stat().st_size)
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            compiled = pool.map(lambda name: self._compile(name, owners[name]), largest_first)
            keys = dict(zip(largest_first, compiled, strict=True))
            return list(pool.map(lambda extension: self._link(extension, keys, into), extensions))
        except self._failures as error:
            raise BuildError(f"The C compiler failed: {error}") from None
        finally:
            pool.shutdown(cancel_futures=True)

    def _compile(self, source: str, extension: Any) -> str:
        generated = Path(source).name.startswith("__native")
        inputs = [source, *sorted(extension.depends if generated else [])]
        key = digest(*(Path(name).read_bytes() for name in inputs))
        [target] = self._compiler.object_filenames([source], output_dir=_OBJECTS)
        stamp = Path(target + ".key")
        if not _is_current(Path(target), stamp, key):
            self._compiler.compile(
                [source],
                output_dir=_OBJECTS,
                include_dirs=extension.include_dirs,
                extra_postargs=extension.extra_compile_args + self._flags,
            )
            stamp.write_text(key)
        return key

    def _link(self, extension: Any, keys: dict[str, str], into: Path) -> str:
        name = Path(self._paths.get_ext_filename(extension.name))
        key = digest(*(keys[source] for source in extension.sources))
        stamp = Path(_OBJECTS, extension.name + ".key")
        if not _is_current(into / name, stamp, key):
            (into / name).parent.mkdir(parents=True, exist_ok=True)
            self._compiler.link_shared_object(
                self._compiler.object_filenames(extension.sources, output_dir=_OBJECTS),
                str(into / name),
                libraries=self._paths.get_libraries(extension),
            )
            stamp.write_text(key)
        return name.as_posix()


def _is_current(target: Path, stamp: Path, key: str) -> bool:
    """Whether `target` was made from `key`. If not, clears the way, so that a crash leaves none."""
    if target.is_file() and stamp.is_file() and stamp.read_text() == key:
        return True
    stamp.unlink(missing_ok=True)
    target.unlink(missing_ok=True)
    target.parent.mkdir(parents=True, exist_ok=True)
    return False
