"""Arrays and sparse matrices as plain files, which many processes can map into memory at once."""

import json
import mmap
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]

_MATRIX_FILES = ("data", "indices", "indptr", "shape")
_ALIGNMENT = 64


def save_array(folder: Path, name: str, array: ArrayLike) -> None:
    """Write an array of numbers."""
    folder.mkdir(parents=True, exist_ok=True)
    np.save(folder / f"{name}.npy", array, allow_pickle=False)


def load_array(folder: Path, name: str) -> NDArray[Any]:
    """Map a saved array. It is copied on write, since some libraries copy all of one that is read-only."""
    return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="c", allow_pickle=False))


def save_matrix(folder: Path, name: str, matrix: csr_array) -> None:
    """Write a sparse matrix."""
    for part, array in zip(_MATRIX_FILES, [*_parts(matrix), np.array(matrix.shape)], strict=True):
        save_array(folder, f"{name}.{part}", array)


def load_matrix(folder: Path, name: str) -> csr_array:
    """Map a saved matrix."""
    *parts, shape = (load_array(folder, f"{name}.{part}") for part in _MATRIX_FILES)
    return _assembled(parts, shape.tolist())


@dataclass(frozen=True)
class Mapped:
    """A record whose fields are all arrays or sparse matrices. It is kept in one file, named after its class."""

    def save(self, folder: Path) -> Self:
        """Write every field, and give the mapped copy, which takes no memory of its own."""
        folder.mkdir(parents=True, exist_ok=True)
        layout: dict[str, tuple[tuple[int, ...], list[tuple[str, int, int]]]] = {}
        with (folder / type(self).__name__).open("wb") as file:
            for field in fields(self):
                value, places = getattr(self, field.name), []
                for part in _parts(value) if field.type is csr_array else [np.ascontiguousarray(value)]:
                    places.append((part.dtype.str, part.size, file.tell()))
                    file.write(part.reshape(-1).data)
                    file.write(bytes(_ALIGNMENT - file.tell() % _ALIGNMENT))
                layout[field.name] = value.shape, places
        (folder / f"{type(self).__name__}.json").write_text(json.dumps(layout), encoding="utf-8")
        return self.load(folder)

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Map what `save` wrote."""
        with (folder / cls.__name__).open("rb") as file:
            data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
        values = {}
        for name, (shape, places) in json.loads((folder / f"{cls.__name__}.json").read_bytes()).items():
            parts = [np.frombuffer(data, *place) for place in places]
            values[name] = _assembled(parts, shape) if len(parts) > 1 else parts[0].reshape(shape)
        return cls(**values)


def _parts(matrix: csr_array) -> list[NDArray[Any]]:
    """Give the arrays of a matrix, first sorting its indices in place: a mapped one cannot be sorted later."""
    matrix.sum_duplicates()
    index = np.int32 if max(matrix.nnz, *matrix.shape) < 2**31 else np.int64
    return [
        np.ascontiguousarray(matrix.data),
        *(np.ascontiguousarray(one, index) for one in (matrix.indices, matrix.indptr)),
    ]


def _assembled(parts: list[NDArray[Any]], shape: Sequence[int]) -> csr_array:
    matrix = csr_array((parts[0], parts[1], parts[2]), shape=(int(shape[0]), int(shape[1])), copy=False)
    matrix.has_canonical_format = True
    return matrix


def count_matrix(rows: ArrayLike, columns: ArrayLike, shape: tuple[int, int]) -> csr_array:
    """Count how often each (row, column) pair occurs."""
    cells = np.asarray(rows, dtype=np.int32), np.asarray(columns, dtype=np.int32)
    return csr_array((np.ones(len(cells[0]), dtype=np.float32), cells), shape=shape)


def with_values(matrix: csr_array, values: ArrayLike) -> csr_array:
    """Give a matrix with the same cells filled, holding other values."""
    data = np.broadcast_to(values, matrix.data.shape).astype(np.float32)
    return csr_array((data, matrix.indices, matrix.indptr), shape=matrix.shape)


def cell_rows(matrix: csr_array) -> Ints:
    """Give the row of each stored value, as `matrix.indices` gives its column."""
    return np.repeat(np.arange(matrix.shape[0], dtype=np.int32), np.diff(matrix.indptr))


def unit_rows(matrix: csr_array) -> csr_array:
    """Scale the rows to length 1, so that their dot products are cosines. Empty rows stay empty."""
    rows = cell_rows(matrix)
    lengths = np.sqrt(np.bincount(rows, weights=np.square(matrix.data), minlength=matrix.shape[0]))
    return with_values(matrix, matrix.data / np.where(lengths > 0, lengths, 1)[rows])


def unit_vectors(vectors: Floats) -> Floats:
    """Scale dense rows to length 1. Rows of zeros stay so."""
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    scaled: Floats = vectors / np.where(lengths > 0, lengths, 1)[:, None]
    return scaled


def row_dots(left: csr_array, right: csr_array) -> Floats:
    """Multiply each row of one matrix by the same row of the other."""
    dots: Floats = left.multiply(right) @ np.ones(left.shape[1], dtype=np.float32)
    return dots


def spans(starts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """Join the ranges of `counts` numbers from `starts`. Give each number's range, and the numbers."""
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) + (starts - (np.cumsum(counts) - counts))[owners]
