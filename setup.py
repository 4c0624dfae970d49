"""The compiled search. It is optional: without a C compiler, the plain search serves."""

import sys
from glob import glob
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

sources = sorted(Path("boggle/engine").glob("*.pyx"))
modules = [
    Extension(
        f"boggle.engine.{source.stem}",
        [source.as_posix()],
        include_dirs=["boggle/engine"],
        depends=sorted(glob("boggle/engine/c/**/*.h", recursive=True)),
        extra_compile_args=[] if sys.platform == "win32" else ["-O3"],
    )
    for source in sources
]
extensions = cythonize(modules, build_dir="build")
for extension in extensions:
    extension.optional = True  # set last, because cythonize does not copy it

setup(ext_modules=extensions)
