"""The part of a sense's IRI that tells it from the other senses of its word, whatever their order."""

from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import blake2b

from lexweave.model import Entry, Sense
from lexweave.rdf.iris import local_name


def digest(text: str) -> str:
    """Give ten hexadecimal digits that stand for a text among the few of one page."""
    return blake2b(text.encode(errors="replace"), digest_size=5).hexdigest()


def sense_keys(entries: Sequence[Entry]) -> list[str]:
    """Give a distinct key to each sense of a word's entries of one part of speech, in order."""
    senses = [(entry, sense) for entry in entries for sense in entry.senses]
    keys = [f"id-{local_name(sense.ids[0])}" if sense.ids else digest(sense.gloss) for _, sense in senses]
    if len(set(keys)) == len(keys) and all(sense.gloss or sense.ids for _, sense in senses):
        return keys
    vague = {place for place, (_, sense) in enumerate(senses) if not (sense.gloss or sense.ids)}
    for trait in _TRAITS:
        counts = Counter(keys)
        vague |= {place for place, key in enumerate(keys) if counts[key] > 1}
        traits = {id(entry): trait(entry) for entry in entries} if vague else {}
        for place in vague:
            entry, sense = senses[place]
            keys[place] = digest(f"{keys[place]}|{traits[id(entry)](sense)}")
        vague = set()
    seen: Counter[str] = Counter()
    for place, key in enumerate(keys):  # those still equal differ in nothing that we know, so either may be either
        seen[key] += 1
        keys[place] = key if seen[key] == 1 else f"{key}-{seen[key]}"
    return keys


def _wording(entry: Entry) -> Callable[[Sense], object]:
    glosses = {sense.number: sense.gloss for sense in entry.senses}
    return lambda sense: (sense.gloss, sorted(sense.labels), glosses.get(sense.parent, ""))


def _relations(entry: Entry) -> Callable[[Sense], object]:
    return lambda sense: sorted((relation.kind.value, relation.target) for relation in sense.relations)


def _homograph(entry: Entry) -> Callable[[Sense], object]:
    words = [sense.gloss for sense in entry.senses] + [relation.target for relation in entry.relations]
    words += [translation.word for table in entry.tables for translation in table.translations]
    company = digest("|".join(sorted(words)))
    return lambda sense: company


_TRAITS = (_wording, _relations, _homograph)
