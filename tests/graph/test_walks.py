"""The sparse walks against the equations of Sajous et al. 2010, written out on dense matrices."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from scipy.sparse import csr_array

from lexweave.graph.products import incidence
from lexweave.graph.walks import GAMMA, HUB, REACH, similarity
from lexweave.settings import Measure

graphs = arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=8), elements=st.booleans(), fill=st.nothing())


def distributions(edges, steps):
    words, others = edges.shape
    adjacency = np.block([[np.zeros((words, words)), edges], [edges.T, np.zeros((others, others))]])
    transitions = adjacency / np.maximum(adjacency.sum(axis=1, keepdims=True), 1)
    return np.linalg.matrix_power(transitions, steps)[:words, :words]


def paper(measure, x, v, u):
    match measure:
        case Measure.SIMPLE:
            return x[v, u]
        case Measure.AVG:
            return (x[v, u] + x[u, v]) / 2
        case Measure.DOT:
            return x[v] @ x[u]
        case Measure.COS:
            return x[v] @ x[u] and x[v] @ x[u] / (np.linalg.norm(x[v]) * np.linalg.norm(x[u]))
        case Measure.ZKL:
            divergence = sum(p * (np.log(p / q) if q else GAMMA) for p, q in zip(x[v], x[u], strict=True) if p)
            return x[v].any() and max(0, 1 - divergence / GAMMA)


def dense(measure, edges, steps):
    x = distributions(edges, steps)
    return np.array([[paper(measure, x, v, u) for u in range(len(x))] for v in range(len(x))], dtype=float)


@pytest.mark.parametrize("measure", Measure)
@settings(max_examples=40, deadline=None, derandomize=True)
@given(edges=graphs, steps=st.sampled_from([2, 4, 6]))
def test_every_measure_equals_the_papers_equation(measure, edges, steps):
    found = similarity(csr_array(edges, dtype=np.float32), measure, steps).best(np.arange(len(edges)), len(edges))
    np.testing.assert_allclose(found.toarray(), dense(measure, edges, steps), atol=1e-5)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(edges=graphs, measure=st.sampled_from(Measure), count=st.integers(1, 4), data=st.data())
def test_a_list_holds_the_best_words_that_are_not_barred(edges, measure, count, data):
    barred = data.draw(arrays(bool, (len(edges), len(edges))))
    walk = similarity(csr_array(edges, dtype=np.float32), measure, 2)
    found = walk.best(np.arange(len(edges)), count, csr_array(barred, dtype=np.float32)).toarray()
    expected = np.sort(dense(measure, edges, 2) * ~barred)
    expected[:, :-count] = 0
    assert not found[barred].any()
    np.testing.assert_allclose(np.sort(found), expected, atol=1e-5)


@pytest.mark.parametrize("measure", Measure)
def test_a_vertex_shared_by_every_word_is_not_walked_through(measure):
    words = np.arange(10 * HUB)
    graph = incidence(np.tile(words, 2), np.concatenate([0 * words, 1 + words // 2]), (len(words), len(words)))
    found = similarity(graph, measure, 4).best(words, REACH)
    assert found.nnz == 2 * len(words)
    assert found[[6]].indices.tolist() == [6, 7]
