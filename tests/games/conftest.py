import pytest

pytest.register_assert_rewrite("canyon")


@pytest.fixture(params=["classic", "master"])
def spec(request):
    return request.param
