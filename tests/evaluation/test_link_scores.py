import json
import zlib
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

from lexweave.errors import InputError
from lexweave.evaluation.link_jobs import evaluate_links
from lexweave.evaluation.links import pair_scores, score_choices, score_links
from lexweave.evaluation.links_cases import LabelledSet
from lexweave.evaluation.links_choices import RANKED, ChoiceSet
from lexweave.evaluation.links_fit import fit_weights
from lexweave.evaluation.links_gold import read_labels
from lexweave.graph.space import GlossSpace
from lexweave.senses.features import SOURCE_FEATURES, TARGET_FEATURES
from lexweave.senses.weights import SOURCES, TARGETS, Weights
from tests.senses.lexicons import lexicon, relation, table
from tests.support import run_lexweave

HEADER = "source\tpos\tsource_sense\trelation\ttarget\ttarget_senses\ttarget_sense_count\n"
ROWS = "page\tnoun\t1.2\tsynonym\tside\t1.5\t\naccept\tverb\t1.1\tantonym\treject\t1.1,1.2\t3\n"


@pytest.fixture
def gold(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "gold.tsv").write_bytes(text.encode(encoding))
        return tmp_path / "gold.tsv"

    return write


def labelled(folder, words, path):
    rows = lexicon(words)
    return LabelledSet.by_places(read_labels(path), rows, GlossSpace.fit(rows, folder / "model", folder))


def test_labels_name_senses_by_entry_and_definition(gold):
    page, accept = read_labels(gold(HEADER + ROWS))
    assert (page.source_sense, page.target_senses, page.target_sense_count) == ((1, 2), {(1, 5)}, None)
    assert (accept.kind, accept.target, accept.target_senses) == ("antonym", "reject", {(1, 1), (1, 2)})


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + (HEADER + ROWS).replace("\n", "\r\n"),
        "My labels\n\n" + HEADER.upper() + "\t\t\n" + ROWS + "\n",
        (HEADER + ROWS).replace("1.1,1.2", '"1.1, 1.2"').replace("\t", ","),
        (HEADER + ROWS).replace("\t", " ; "),
        HEADER + ROWS + HEADER + ROWS,
        "".join("\t".join(reversed(line.split("\t"))) + "\n" for line in (HEADER + ROWS).splitlines()),
    ],
)
def test_a_file_saved_another_way_gives_the_same_labels(gold, text):
    assert read_labels(gold(text)) == read_labels(gold(HEADER + ROWS))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROWS, "needs a header"),
        (HEADER, "no labels"),
        (HEADER + ROWS.replace("1.5", "1,5"), "line 2: '1,5' should name senses"),
        (HEADER + ROWS.replace("antonym", "opposite"), "line 3: the relation is 'opposite'"),
        ("entry\theading\tsenses\nside\tteam\t2", "line 2: '2' should name senses as entry#number"),
        (HEADER + "page\tnoun\t1.2\tsynonym", "line 2: target is empty"),
        ((HEADER + ROWS).replace("\t", ","), "line 3: it has more cells"),
    ],
)
def test_a_bad_file_is_refused_with_the_line_and_the_cause(gold, text, message):
    with pytest.raises(InputError, match=message):
        read_labels(gold(text))


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(1, 3), st.integers(1, 4), st.booleans()), min_size=1, max_size=8))
def test_measures_over_sense_pairs_equal_scikit_learns(relations):
    truth = [place < right for right, wrong, _ in relations for place in range(right + wrong)]
    said = [place == (0 if hit else right) for right, wrong, hit in relations for place in range(right + wrong)]
    rows = [(right + wrong, right, hit) for right, wrong, hit in relations]
    scores = pair_scores(pl.DataFrame(rows, schema=["senses", "answers", "right"], orient="row"))
    measures = metrics.accuracy_score, metrics.precision_score, metrics.recall_score, metrics.f1_score
    expected = [measure(truth, said) for measure in (*measures, metrics.cohen_kappa_score)]
    assert [scores.accuracy, scores.precision, scores.recall, scores.f1, scores.kappa] == pytest.approx(expected)


def test_each_feature_is_scored_alone_and_labels_of_another_dump_are_left_out(gold, tmp_path):
    words = {
        "aria": [{"gloss": "A solo.", "labels": ["music"], "relations": [relation("synonym", "air")]}],
        "gas": ["What we breathe."],
        "air/noun/1": ["The gas that we breathe."],
        "air/noun/2": [{"gloss": "A tune.", "labels": ["music"]}],
    }
    rows = ["aria 1.1 air 2.1 2", "gas 1.1 air 1.1 2", "air 1.1 gas 1.1 1", "gas 1.1 air 1.1 9", "gas 1.7 air 1.1 2"]
    text = "".join("{}\tnoun\t{}\tsynonym\t{}\t{}\t{}\n".format(*row.split()) for row in rows)
    report = score_links(labelled(tmp_path, words, gold(HEADER + text)), Weights.shipped())
    features = report.methods["wikmss"].features
    assert (report.relations, report.sense_pairs, len(report.left_out)) == (3, 5, 2)
    assert [report.methods[method].targets.top1 for method in ("first-sense", "wikmss")] == [2 / 3, 1]
    assert (features["sharedLabel"].alone.coverage, features["sharedLabel"].alone.precision) == (1 / 3, 1)
    assert (features["firstSense"].alone.precision, features["onlySense"].alone.count) == (0.5, 1)


def test_fitting_learns_what_labels_show_and_cross_validation_sees_through_noise(gold, tmp_path):
    words = {f"s{n}": [""] for n in range(60)} | {f"t{n}": ["", ""] for n in range(60)}

    def fit(answers):
        text = "".join(f"s{n}\tnoun\t1.1\tsynonym\tt{n}\t1.{answer}\t2\n" for n, answer in enumerate(answers))
        return fit_weights([labelled(tmp_path, words, gold(HEADER + text))])

    last, noise = fit([2] * 60), fit(np.arange(60) % 2 + 1)
    weights, chance = last.weights.rankers[TARGETS].weights, noise.pooled["relations"].links
    assert weights["place"] + weights["place in its entry"] > 0 and last.pooled["relations"].links.top1 == 1
    assert weights["lists the source word"] == TARGET_FEATURES["lists the source word"].mean
    assert chance.top1 <= 0.5 and chance.confident.count == 0


def test_relations_as_written_are_right_at_both_ends_and_a_link_without_an_answer_is_wrong(gold, tmp_path):
    rows = lexicon(
        {
            "page": [
                "A boy.",
                "A leaf of paper.",
                *(relation("synonym", w, hint="leaf") for w in ("side", "boy", "tin")),
            ],
            "side": ["A team.", "A face of paper."],
            "boy": ["A lad."],
            "tin": ["A metal."],
        }
    )
    lines = ["side\tpage#2\tside#2", "boy\tpage#1\tboy#1", "tin\tpage#2\t-", "side\tpage#9\tside#2"]
    text = "entry\trelation\ttarget\tsource_senses\ttarget_senses\n" + "".join(f"page\tsynonym\t{x}\n" for x in lines)
    found = LabelledSet.as_written(read_labels(gold(text)), rows, GlossSpace.fit(rows, tmp_path / "model", tmp_path))
    report = score_links(found, Weights.shipped())
    links = report.methods["weighted"].targets
    assert (report.relations, links.top1, report.left_out) == (3, 0.5, ["page (synonym) side"])
    assert sum(band.links.count for band in links.bands) == 3 and links.overconfidence > 0


def test_labelled_tables_are_scored_whether_numbers_or_headings_attach_them(gold, tmp_path):
    tables = table('"team"', fr="camp"), table("edge", "2", fr="bord"), table("chop", fr="côte")
    rows = lexicon({"side": ["A team.", "An edge.", *tables]})
    text = 'entry\theading\tsenses\nside\t"team"\tside#1\nside\tedge\tside#2\nside\tchop\tside#2\n'
    found = ChoiceSet.of_tables(read_labels(gold(text)), rows, GlossSpace.fit(rows, tmp_path / "model", tmp_path))
    report = score_choices(found, Weights.shipped())
    assert (report.labels, report.links.top1, report.links.confident.precision) == (3, 2 / 3, 1)


def test_the_projects_own_labels_are_read_and_keep_to_half_of_the_headwords():
    labels = [label for path in (Path(__file__).parents[2] / "labels").glob("*.tsv") for label in read_labels(path)]
    assert {zlib.crc32(label.entry.partition("__")[0].encode()) % 2 for label in labels} == {0}


def test_the_shipped_weights_are_those_of_the_features():
    features = RANKED | {TARGETS: TARGET_FEATURES, SOURCES: SOURCE_FEATURES}
    assert {name: set(ranker.weights) for name, ranker in Weights.shipped().rankers.items()} == {
        name: set(names) for name, names in features.items()
    }


def test_the_command_prints_every_method_and_measure(gold, sample_data):
    arguments = "evaluate", "links", "--gold", gold(HEADER + ROWS), "--data", sample_data
    text, figures = run_lexweave(*arguments).stdout, json.loads(run_lexweave(*arguments, "--json").stdout)
    assert all(word in text for word in ("first sense", "Levenshtein", "WikMSS", "top-1", "kappa", "coverage"))
    assert [figures["methods"][method]["targets"]["top1"] for method in ("first-sense", "weighted")] == [0.5, 1]


def test_labels_for_another_dictionary_are_refused(gold, sample_data):
    with pytest.raises(InputError, match="None of the 1 labels fits this en lexicon"):
        evaluate_links(sample_data, gold(HEADER + "Haus\tnoun\t1.1\tsynonym\tHeim\t1.1\t2\n"))


def test_too_few_labels_cannot_be_cross_validated(gold, sample_data):
    result = run_lexweave("evaluate", "link-weights", "--gold", gold(HEADER + ROWS), "--data", sample_data)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1) and "at least 10 labels" in result.stderr
