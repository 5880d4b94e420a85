from tests.bench.figures import Row, delays, percentile, table


def test_a_percentile_is_the_nearest_rank():
    values = range(200, 0, -1)
    assert [percentile(values, p) for p in (0, 50, 95, 99, 100)] == [1, 100, 190, 198, 200]
    assert percentile([3, 1, 2], 50) == 2


def test_a_target_is_met_only_by_values_under_it():
    values = [1] * 19 + [9]
    assert delays("verdict", values, 95, 1.5).met is True
    assert delays("verdict", values, 100, 1.5).met is False
    assert delays("verdict", [], 95, 1.5).met is False


def test_the_table_sets_each_figure_beside_its_target():
    rows = [Row("tap", "1 ms", "2 ms", True), Row("an edit", "9 ms", "3 ms", False), Row("n", "5")]
    heading, met, missed, plain = table({"CPU": rows}).splitlines()
    assert heading == "CPU"
    assert met.split() == ["tap", "1", "ms", "2", "ms", "met"]
    assert missed.endswith("MISSED")
    assert plain.split() == ["n", "5"]
    assert met.index("1 ms") == missed.index("9 ms") == plain.index("5")
