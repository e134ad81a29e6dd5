"""Compiling gankai with mypyc: shared by `tools/build.py` and `setup.py`."""
