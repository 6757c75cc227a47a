"""Reads a set's .npz file with NumPy, and holds each maze against its line of the .jsonl file."""

import json
import sys

import numpy as np

arrays = dict(np.load(sys.argv[1]))
with open(sys.argv[2]) as lines:
    mazes = [json.loads(line) for line in lines]
count, width, height = len(mazes), mazes[0]["width"], mazes[0]["height"]
tiles = (count, 2 * height + 1, 2 * width + 1)
assert {key: (array.shape, array.dtype.name) for key, array in arrays.items()} == {
    "tiles": (tiles, "uint8"),
    "route": (tiles, "uint8"),
    "entrance": ((count, 2), "int32"),
    "exit": ((count, 2), "int32"),
    "moves": ((count,), "int32"),
    "seed": ((count,), "uint64"),
}


def drawn(pairs):
    """Ones at both cells of each pair, and at the tile between them."""
    picture = np.zeros(tiles[1:], np.uint8)
    for pair in pairs:
        a, b = (2 * np.array(divmod(cell, width)) + 1 for cell in pair)
        for tile in a, b, (a + b) // 2:
            picture[tuple(tile)] = 1
    return picture


for n, maze in enumerate(mazes):
    path = maze["path"]
    assert np.array_equal(arrays["tiles"][n], drawn(maze["passages"]))
    assert np.array_equal(arrays["route"][n], drawn(zip(path, path[1:])))
    for key, cell in ("entrance", maze["entrance"]), ("exit", maze["exits"][0]):
        assert list(arrays[key][n]) == [cell % width, cell // width]
    assert arrays["moves"][n] == len(path) - 1 > 0
    assert f"--seed {arrays['seed'][n]} " in maze["command"]
assert len(np.unique(arrays["tiles"], axis=0)) == count
