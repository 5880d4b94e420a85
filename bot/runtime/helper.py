"""A helper process: runs the pickled jobs on its standard input until the bot closes that."""

import os
import pickle
import sys
from contextlib import suppress

SIZE_BYTES = 4


def frame(value: object) -> bytes:
    """Returns the pickled value, prefixed by its length."""
    pickled = pickle.dumps(value)
    return len(pickled).to_bytes(SIZE_BYTES) + pickled


def main(niceness: int) -> None:
    if sys.platform != "win32":
        # A separate process group keeps the bot's Ctrl+C away. A separate session would too, but
        # Linux's autogroups give each session an equal share of the CPU, whatever its niceness.
        os.setpgrp()
        os.nice(niceness)
    jobs, results, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with suppress(BrokenPipeError, pickle.UnpicklingError):  # the bot was killed during a job
        while size := int.from_bytes(jobs.read(SIZE_BYTES)):
            function, args = pickle.loads(jobs.read(size))
            try:
                result = function(*args)
            except Exception as error:
                result = error
            results.write(frame(result))
            results.flush()
    os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
