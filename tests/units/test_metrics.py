"""The histogram of the time to answer an update."""

from prometheus_client import Histogram

from bot.runtime.metrics import Latency


def samples(metric):
    [family] = metric.collect()
    return [each[:3] for each in family.samples if not each.name.endswith("_created")]


def test_it_reads_as_the_librarys_own_would():
    ours = Latency()
    theirs = Histogram("igroteka_update_seconds", "", buckets=Latency.BOUNDS, registry=None)
    for seconds in (0, 0.002, 0.003, 0.003, 1, 9):
        ours.observe(seconds)
        theirs.observe(seconds)
    assert samples(ours) == samples(theirs)
