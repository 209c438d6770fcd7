"""Compiles the engine, the card language, the games and the bots with mypyc when a wheel is built.

An editable install, CARDWRIGHT_COMPILE=0 or a missing C compiler gives the same code interpreted.
"""

import os
import re
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

SOURCE = Path("src/cardwright")
# A module that begins like this stays interpreted: compiling it would only lengthen the build.
NOT_COMPILED = "# Not compiled"
# A module's top level runs once, and is a fifth of the generated code.
TOP_LEVEL = re.compile(r"^(?=char CPyDef_\w+__top_level__\(void\) \{)", re.MULTILINE)
OPTIMISING = [
    "-O2",
    "-Wno-all",  # looking for warnings in generated code would double the build time
    "-Wno-error",
    "-fvisibility=hidden",
    "-fno-semantic-interposition",
    "-fno-plt",
    "--param=max-inline-insns-auto=80",
    "--param=inline-unit-growth=100",
]


def extensions() -> list[Extension]:
    if os.environ.get("CARDWRIGHT_COMPILE") == "0" or not {"bdist_wheel", "build_ext"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    modules = [
        path.as_posix()
        for package in ("engine", "language", "games", "workbook/ruled", "observing", "bots")
        for path in sorted((SOURCE / package).rglob("*.py"))
        if path.stem != "__init__" and not path.read_text(encoding="utf-8").startswith(NOT_COMPILED)
    ]
    # The build sees none of the run-time dependencies; the project's own mypy run checks those imports.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    compiled = mypycify([*flags, *modules], opt_level="1", debug_level="0", group_name="cardwright._compiled")
    if sys.platform == "linux":
        tune(next(extension for extension in compiled if extension.name.endswith("__mypyc")))
    return compiled


def tune(library: Extension) -> None:
    """Speeds up the extension that holds all the code. The others only load it."""
    library.extra_compile_args = library.extra_compile_args + OPTIMISING
    source = Path(library.sources[0])
    text = TOP_LEVEL.sub('__attribute__((optimize("O0"))) ', source.read_text(encoding="utf-8"))
    source.write_text(text, encoding="utf-8")


class AllOrNothing(build_ext):
    """The compiled modules need one another, so one failure drops them all."""

    def run(self) -> None:
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            if os.environ.get("CARDWRIGHT_COMPILE") == "1":
                raise
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []
            print(f"Cardwright could not be compiled ({error}). It will run interpreted, and slower.", file=sys.stderr)


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
