"""`backup` and `restore` never lose a file or data, whatever they are given."""

import gzip
import os
import shutil
import tracemalloc
from pathlib import Path

import msgspec
import pytest
import redis
from typer.testing import CliRunner

from bot.cli import backup_file
from bot.cli.commands import app
from bot.playground.standin.telegram import TOKEN
from bot.runtime.config import NAMES
from bot.store.redis_process import server_program
from bot.store.snapshots import Entry
from tests.conftest import need

SAMPLE = Path(__file__).parent / "formats/2/games.backup"
BOT = int(TOKEN.partition(":")[0])
FILE = Path("games.backup")
PERSON = {"person:1": ["string", -1, [b"{}"]]}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.runtime.logs.configure", lambda *arguments: None)
    return tmp_path


def command(*words, **settings):
    env = dict.fromkeys(NAMES) | {"BOT_TOKEN": TOKEN} | settings
    return CliRunner().invoke(app, list(map(str, words)), env=env)


class Live:
    """A Redis that holds the sample's data."""

    def __init__(self, url, client):
        self.url, self.client = url, client
        assert self.run("restore", SAMPLE).exit_code == 0

    def run(self, *words):
        return command(*words, REDIS_URL=self.url)

    def data(self):
        return {key: self.client.dump(key) for key in self.client.scan_iter()}


@pytest.fixture
def live(redis_url):
    with redis.from_url(redis_url) as client:
        yield Live(redis_url, client)


def packed(keys=PERSON, **fields):
    saved = {"igroteka_backup": 1, "bot": BOT, "keys": keys} | fields
    return gzip.compress(msgspec.msgpack.encode(saved))


def files():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def refusal(result):
    assert result.exit_code == 1 and result.stderr.count("\n") == 1, result.output
    return result.stderr


def test_a_backup_from_a_folder_with_no_data_is_refused_and_creates_nothing():
    shutil.copy(SAMPLE, FILE)
    before = files()
    assert "has no data in" in refusal(command("backup", FILE))
    assert "has no data in" in refusal(command("backup", "new.backup"))
    assert files() == before


@pytest.mark.parametrize(
    ("key", "said"), [("message:5", "has no data"), ("person:1", "holds ratings")]
)
def test_a_backup_is_not_replaced_from_a_redis_that_has_lost_the_data(live, key, said):
    shutil.copy(SAMPLE, FILE)
    live.client.flushall()
    live.client.set(f"igroteka:{BOT}:{key}", "{}")
    assert said in refusal(live.run("backup", FILE))
    assert files() == {FILE: SAMPLE.read_bytes()}


@pytest.mark.parametrize(
    "make",
    [
        lambda: FILE.write_text("milk, eggs"),
        lambda: FILE.write_bytes(gzip.compress(b"milk, eggs")),
        lambda: FILE.write_bytes(packed(bot=1)),
        lambda: FILE.write_bytes(packed(igroteka_backup=backup_file.FORMAT + 1)),
        lambda: FILE.mkdir(),
        lambda: os.mkfifo(FILE),
    ],
    ids=["text", "gzip", "another bot's", "newer", "folder", "pipe"],
)
def test_only_this_bot_s_backup_is_overwritten(live, make):
    make()
    before = files()
    assert "choose another name" in refusal(live.run("backup", FILE))
    assert files() == before


@pytest.mark.parametrize("size", [None, -9, 0], ids=["whole", "cut short", "empty"])
def test_an_earlier_backup_is_replaced_by_a_private_one_even_through_a_link(live, size):
    FILE.write_bytes(SAMPLE.read_bytes()[:size])
    Path("link").symlink_to(FILE)
    Path(f".{FILE}.draft-killed").write_text("names")
    live.client.set(f"igroteka:{BOT}:person:1", "{}")
    assert live.run("backup", "link").exit_code == 0
    assert "person:1" in backup_file.read(FILE).keys and FILE.stat().st_mode & 0o077 == 0
    assert set(files()) == {FILE, Path("link")} and Path("link").is_symlink()


def test_two_backups_to_one_file_both_finish(live):
    with backup_file.drafting(FILE, BOT) as slower:
        assert live.run("backup", FILE).exit_code == 0
        slower.add({"person:1": Entry("string", -1, [b"{}"])})
    assert set(files()) == {FILE} and set(backup_file.read(FILE).keys) == {"person:1"}


def test_the_last_entry_of_a_key_counts(live):
    old, new = (Entry("string", -1, [value]) for value in (b"old", b"new"))
    with backup_file.drafting(FILE, BOT) as draft:
        draft.add({"person:1": old, "ratings:-5": old})
        draft.add({"person:1": new, "ratings:-5": None})
    assert backup_file.read(FILE).keys == {"person:1": new}
    assert live.run("backup", FILE).exit_code == 0  # it holds no ratings that Redis lacks


def test_a_backup_that_is_cut_between_two_pages_is_refused(live):
    assert live.run("backup", FILE).exit_code == 0
    content, before = FILE.read_bytes(), live.data()
    FILE.write_bytes(cut := content[: content.rindex(b"\x1f\x8b\x08\x00", 0, len(content) // 2)])
    assert gzip.decompress(cut)
    assert "damaged" in refusal(live.run("restore", FILE, "--replace"))
    assert live.data() == before


@pytest.mark.parametrize(
    ("rule", "pauses"), [("-client", True), ("-@pubsub", True), ("-@write", False)]
)
def test_a_redis_that_forbids_some_commands_is_backed_up(live, rule, pauses):
    assert live.run("backup", "usual.backup").exit_code == 0
    live.client.execute_command("ACL SETUSER limited reset on >word ~* &* +@all", rule)
    try:
        done = command("backup", FILE, REDIS_URL=f"{live.url}?username=limited&password=word")
    finally:
        live.client.acl_deluser("limited")
    assert done.exit_code == 0 and ("it pauses" in done.output) == pauses
    assert backup_file.read(FILE).keys.keys() == backup_file.read(Path("usual.backup")).keys.keys()


def test_a_backup_that_is_interrupted_leaves_the_earlier_one(live, monkeypatch):
    def add(draft, page):
        live.client.flushall()

    shutil.copy(SAMPLE, FILE)
    monkeypatch.setattr(backup_file.Draft, "add", add)
    assert "emptied during the backup" in refusal(live.run("backup", FILE))
    assert files() == {FILE: SAMPLE.read_bytes()}


def test_on_a_full_disk_the_earlier_backup_and_the_live_data_stay(live, monkeypatch):
    def full(descriptor):
        assert os.fstat(descriptor).st_mode & 0o077 == 0
        raise OSError(28, "No space left on device")

    shutil.copy(SAMPLE, FILE)
    before = files(), live.data()
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in refusal(live.run("backup", FILE))
    assert "No space left" in refusal(live.run("restore", FILE, "--replace"))
    assert (files(), live.data()) == before


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({}, "holds no games"),
        ({"message:5": ["string", 1000, [b""]]}, "holds no games"),
        (PERSON | {"group:-1": ["string", -1, [b"a", b"b"]]}, "damaged"),
        (PERSON | {"group:-1": ["string", 2**63 - 1, [b"a"]]}, "damaged"),
        (PERSON | {"record:1": ["list", -1, []]}, "damaged"),
        (PERSON | {"outbox:1": ["hash", -1, [b"a", b"b", b"c"]]}, "damaged"),
        (PERSON | {"due:tables": ["zset", -1, [b"table", b"nan"]]}, "damaged"),
    ],
)
def test_a_file_that_is_empty_or_would_fail_half_way_erases_nothing(live, keys, said):
    FILE.write_bytes(packed(keys))
    before = live.data()
    assert said in refusal(live.run("restore", FILE, "--replace"))
    assert live.data() == before and set(files()) == {FILE}


def test_a_restore_that_does_not_fit_in_redis_erases_nothing(live):
    FILE.write_bytes(packed({f"person:{n}": ["string", -1, [bytes(50_000)]] for n in range(200)}))
    before = live.data()
    live.client.config_set("maxmemory", live.client.info()["used_memory"] + 2_000_000)
    try:
        assert "redis is full" in refusal(live.run("restore", FILE, "--replace"))
    finally:
        live.client.config_set("maxmemory", 0)
    assert live.data() == before


def test_what_a_restore_replaces_is_saved_and_can_be_brought_back(live):
    FILE.write_bytes(packed())
    [ratings] = live.client.keys("*:ratings:*")
    before = live.client.get(ratings)
    assert "replaced-1.backup" in live.run("restore", FILE, "--replace").output
    assert not live.client.exists(ratings)
    assert "replaced-2.backup" in live.run("restore", "replaced-1.backup", "--replace").output
    assert live.client.get(ratings) == before


PADDING = gzip.compress(bytes(20 * backup_file.MB)) * 60
HEADING = b"\x82" + backup_file.SIGNATURE + b"\x01\xa3pad"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (PADDING, "not from `igroteka backup`"),
        (packed() + PADDING, "over 100 times its size"),
        (gzip.compress(HEADING + b"\x91" * 1_000_000), "damaged"),
        (gzip.compress(HEADING + b"\xdd\xff\xff\xff\xff"), "damaged"),
    ],
    ids=["unrelated", "padded", "nested", "a false length"],
)
def test_a_huge_or_deep_file_is_refused_in_little_memory(content, said):
    FILE.write_bytes(content)
    tracemalloc.start()
    try:
        assert said in refusal(command("restore", FILE))
        assert tracemalloc.get_traced_memory()[1] < 20 * backup_file.MB
    finally:
        tracemalloc.stop()
    assert set(files()) == {FILE}


def test_no_backup_of_ours_is_over_the_limit():
    keys = {"person:1": Entry("string", -1, [bytes(2 * backup_file.ANY_RATIO_UP_TO)])}
    with backup_file.drafting(FILE, BOT) as draft:
        draft.add(keys)
    assert backup_file.read(FILE).keys == keys


def test_data_moves_from_the_bot_s_own_redis_to_another_folder():
    need(server_program(), "redis-server")
    assert str(Path("data/redis").resolve()) in command("restore", SAMPLE).output
    assert command("backup", FILE).exit_code == 0
    assert command("restore", FILE, DATA_DIR="service").exit_code == 0
    assert command("backup", "moved.backup", DATA_DIR="service").exit_code == 0
    sample, moved = (backup_file.read(file).keys for file in (SAMPLE, Path("moved.backup")))
    lasting = {name: entry for name, entry in sample.items() if entry.lifetime < 0}
    assert lasting and lasting.items() <= moved.items()


def test_the_only_sound_copy_of_a_damaged_value_is_not_replaced(live):
    assert live.run("backup", FILE).exit_code == 0
    before, [ratings] = files(), live.client.keys("*:ratings:*")
    live.client.copy(ratings, ratings.replace(b":ratings:", b":damaged:ratings:"))
    assert "sound copy of ratings" in refusal(live.run("backup", FILE))
    assert files() == before
    for _ in range(2):  # a backup that already has the damaged key is replaced as usual
        assert live.run("backup", "new.backup").exit_code == 0


def test_a_backup_is_replaced_by_later_data_and_not_by_earlier(live):
    for beat, exit_code in ((1000, 0), (2000, 0), (1500, 1)):
        live.client.hset(f"igroteka:{BOT}:pulse:", mapping={"beat": beat, "outage": 0})
        assert live.run("backup", FILE).exit_code == exit_code
    assert backup_file.read_origin(FILE).reached == 2000


def test_a_restore_goes_on_from_the_bots_time_and_not_from_this_machines(live):
    live.client.hset(f"igroteka:{BOT}:pulse:", mapping={"beat": 1000, "outage": 0})
    live.run("backup", FILE)
    live.client.flushall()
    live.run("restore", FILE)
    assert 1000 <= float(live.client.hget(f"igroteka:{BOT}:pulse:", "outage")) < 1100
