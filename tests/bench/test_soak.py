from tests.bench.soak import SAMPLES, levels_off


def test_memory_may_grow_at_first_but_not_steadily():
    assert levels_off("warming up", [min(80 + 5 * n, 120) for n in range(SAMPLES)]).met
    assert not levels_off("leaking", [120 + n / 4 for n in range(SAMPLES)]).met
