"""The compiled search. It is optional: without a C compiler, the plain search serves."""

import sys
from glob import glob

from Cython.Build import cythonize
from setuptools import Extension, setup

engine = Extension(
    "boggle.engine._native",
    ["boggle/engine/_native.pyx"],
    include_dirs=["boggle/engine"],
    depends=sorted(glob("boggle/engine/c/*.h")),
    extra_compile_args=[] if sys.platform == "win32" else ["-O3"],
)
extensions = cythonize([engine], build_dir="build")
for extension in extensions:
    extension.optional = True  # set last, because cythonize does not copy it

setup(ext_modules=extensions)
