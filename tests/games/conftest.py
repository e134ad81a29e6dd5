import os

import pytest

pytest.register_assert_rewrite("canyon")


@pytest.fixture(params=os.environ.get("GANKAI_SPECS", "master").split())
def spec(request):
    """The profile under test. `GANKAI_SPECS="classic hard"` names others."""
    return request.param
