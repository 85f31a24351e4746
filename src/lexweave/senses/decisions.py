"""What can decide a link."""

from enum import StrEnum

#: How often a word's only sense is the right one: SS in Table 3 of Bawakid 2016. The meant sense may be missing.
ONLY_SENSE_PRECISION = 0.91
#: No inferred link is surer than this. The labels are too few to show more, and only editors give certainty.
MAX_INFERRED = 0.99
#: No link is made where it is less likely than this that any of the senses is meant.
MIN_PRESENCE = 0.5
#: Nor is a table or a translation linked with less confidence than this.
MIN_CONFIDENCE = 0.15
#: Where the target has no entry of the source's part of speech, the meant one may well be missing.
OTHER_POS_FACTOR = 0.5


class Decision(StrEnum):
    """The evidence that did most for the chosen sense. Each value is a local name in `lw:`."""

    EDITOR = "editor"
    ONLY_SENSE = "onlySense"
    RECIPROCAL_RELATION = "reciprocalRelation"
    SHARED_LABEL = "sharedLabel"
    SHARED_TRANSLATION = "sharedTranslation"
    SHARED_RELATION = "sharedRelation"
    GLOSS_SIMILARITY = "glossSimilarity"
    HEADWORD_MENTION = "headwordMention"
    EDIT_DISTANCE = "editDistance"
    FIRST_SENSE = "firstSense"
