"""`make hearing`: retrains the network, and writes its `model.npz`."""

from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from bot.hearing.network import MODEL
from bot.hearing.training import corpus, samples

LLMAFIA_REPEATS = 2
"""Lines that people really typed count this many times."""


def main(
    llmafia: Annotated[
        Path | None, typer.Option(exists=True, help="Also learn from this copy of LLMafia's days.")
    ] = None,
    output: Annotated[Path, typer.Option(dir_okay=False)] = MODEL,
    passes: Annotated[int, typer.Option(min=1)] = 22,
    networks: Annotated[int, typer.Option(min=1)] = 2,
    seed: int = 0,
) -> None:
    """Train on the lines in bot/locales/*/hearing/lines."""
    try:
        examples = corpus.own() + LLMAFIA_REPEATS * list(corpus.llmafia(llmafia) if llmafia else ())
        output.parent.mkdir(parents=True, exist_ok=True)
    except (ValueError, OSError) as fault:
        raise SystemExit(str(fault)) from None
    usable = list(filter(samples.is_complete, samples.tagged(examples)))
    left_out = len(examples) - len(usable)
    typer.echo(f"{len(usable)} lines. Left out, as a labelled name was not found: {left_out}.")

    # Imported late, so that bad input is refused without waiting for PyTorch.
    from bot.hearing.training import fit, vectors

    pretrained = vectors.pretrained(list(corpus.own_files()), Path("build/training"))
    arrays = fit.model(usable, pretrained, passes, range(seed, seed + networks))
    with output.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
    typer.echo(f"Wrote {output}")


if __name__ == "__main__":
    typer.run(main)
