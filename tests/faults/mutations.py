"""Ways to break the commit script, in a copy of the package, to test the fault suite itself."""

from functools import partial


def _delete_line(words, package):
    script = package / "bot/store/lua/commit.lua"
    lines = script.read_text().splitlines(keepends=True)
    kept = [line for line in lines if words not in line]
    if len(kept) != len(lines) - 1:
        raise LookupError(f"the commit has no one line with {words}")
    script.write_text("".join(kept))


MUTATIONS = {
    # A redelivered update is handled twice.
    "marks": partial(_delete_line, "return 'repeated'"),
    # Of two moves made at once on two processes, one overwrites the other.
    "guards": partial(_delete_line, "return 'conflict'"),
}
