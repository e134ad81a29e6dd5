import sys

import pytest

from gankai.lab import local_executor


@pytest.mark.parametrize(
    ("platform", "jobs", "size"), [("win32", 64, 61), ("win32", 8, 8), ("linux", 64, 64)]
)
def test_a_pool_is_no_larger_than_the_system_allows(monkeypatch, platform, jobs, size):
    import multiprocessing.synchronize  # noqa: F401  The pool imports it, and must get this system's.

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        # The standard library's own check of the size, with no process started.
        pool = local_executor.LocalExecutor(jobs)
    pool.close(busy=False)
    assert pool.size() == size
