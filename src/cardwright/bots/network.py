# Not compiled: NumPy does the work.
"""A value network: from one seat's features to the log-odds that the game ends well for it. And its file."""

from __future__ import annotations

import io
import json
import zipfile
import zlib
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json

NETWORK_FORMAT = 1

Floats = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Network:
    """One layer of rectified units, and a last unit that is not rectified, which gives each feature a direct say."""

    names: tuple[str, ...]  # the features that it reads
    weights: Floats  # for each of those, to each unit
    biases: Floats
    outputs: Floats
    trust: float  # what its log-odds count for, against the game's own judgement
    about: Json  # the game and table that it fits, and how it did in its trial

    def log_odds(self, inputs: Floats) -> Floats:
        """For each row of the features in `names`."""
        # Row by row, or BLAS would wake other threads for it, which on a busy machine takes far longer than the sums.
        return output_of((inputs[:, None] @ self.weights)[:, 0] + self.biases, self.outputs)

    def reading_only(self, names: set[str]) -> Network:
        """As if its other features were 0."""
        kept = [place for place, name in enumerate(self.names) if name in names]
        return replace(self, names=tuple(self.names[place] for place in kept), weights=self.weights[kept])

    def to_bytes(self) -> bytes:
        head = {"format": NETWORK_FORMAT, "names": self.names, "trust": self.trust, "about": self.about}
        file = io.BytesIO()
        np.savez_compressed(
            file,
            head=np.frombuffer(json.dumps(head).encode(), np.uint8),
            weights=self.weights.astype(np.float16),
            biases=self.biases,
            outputs=self.outputs,
        )
        return file.getvalue()


def output_of(sums: Floats, outputs: Floats) -> Floats:
    found: Floats = np.maximum(sums[:, :-1], 0) @ outputs + sums[:, -1]
    return found


def read_network(data: bytes, source: str) -> Network:
    damaged = UserError(f"{source} is not a network that `cardwright train` wrote, or it is damaged.")
    try:
        with np.lib.npyio.NpzFile(io.BytesIO(data)) as file:
            head: Any = json.loads(file["head"].tobytes())
            if head["format"] > NETWORK_FORMAT:
                raise UserError(f"{source} was written by a later Cardwright.")
            weights, biases, outputs = (file[name].astype(np.float32) for name in ("weights", "biases", "outputs"))
        network = Network(tuple(head["names"]), weights, biases, outputs, float(head["trust"]), dict(head["about"]))
    except UserError:
        raise
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile, zlib.error):
        raise damaged from None
    if weights.shape != (len(network.names), outputs.size + 1) or biases.shape != (outputs.size + 1,):
        raise damaged
    return network
