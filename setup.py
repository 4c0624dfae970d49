"""The compiled modules. They are optional: without a C compiler, the plain search is used."""

import os
import sys
from copy import copy
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

NATIVE = Path("boggle/native")
C = NATIVE / "c"
# Debugging symbols add much to the build's time. CFLAGS=-g keeps them.
DEBUG = [] if "-g" in os.environ.get("CFLAGS", "").split() else ["-g0"]
GCC_FLAGS = ["-O3", "-fvisibility=hidden", *DEBUG]


def names(paths):
    return sorted(path.as_posix() for path in paths)


def module(pyx):
    """_NAME.pyx, with the C files of c/NAME/. Its kernels.h is compiled by each file of c/simd/."""
    folder = C / pyx.stem.lstrip("_")
    sources = [pyx, *folder.glob("*.c")]
    if (folder / "kernels.h").exists():
        sources += C.glob("simd/*.c")
    return Extension(
        f"boggle.native.{pyx.stem}",
        names(sources),
        include_dirs=names([NATIVE, C, folder]),
        depends=names(C.rglob("*.h")),
        extra_compile_args=[] if sys.platform == "win32" else GCC_FLAGS,
    )


def extensions():
    modules = cythonize([module(pyx) for pyx in sorted(NATIVE.glob("*.pyx"))], build_dir="build")
    for extension in modules:
        extension.optional = True  # set last, because cythonize does not copy it
    return modules


class ParallelBuild(build_ext):
    """Compiles the modules at the same time, each on a core."""

    def finalize_options(self):
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()

    def build_extension(self, extension):
        # Modules compile the same files of c/simd/ differently, so each needs a folder of its own.
        # It needs its own compiler too, since MSVC's sets itself up on first use.
        own = copy(self)
        own.build_temp = os.path.join(self.build_temp, extension.name.rpartition(".")[2])
        own.compiler = copy(self.compiler)
        build_ext.build_extension(own, extension)


if __name__ == "__main__":  # scripts/check_platforms.py imports this file
    setup(ext_modules=extensions(), cmdclass={"build_ext": ParallelBuild})
