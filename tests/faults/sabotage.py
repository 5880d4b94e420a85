"""Ways to break the commit, in a copy of the package, to show that the suite notices."""

from functools import partial


def _strike_out(words, package):
    script = package / "bot/store/lua/commit.lua"
    lines = script.read_text().splitlines(keepends=True)
    kept = [line for line in lines if words not in line]
    if len(kept) != len(lines) - 1:
        raise LookupError(f"the commit has no one line with {words}")
    script.write_text("".join(kept))


SABOTAGE = {
    # An update that comes again is handled again.
    "marks": partial(_strike_out, "return 'repeated'"),
    # Of two moves made at once on two processes, one overwrites the other.
    "guards": partial(_strike_out, "return 'conflict'"),
}
