"""Records of the cluster stage."""

from msgspec import Struct, field

from lossmap.schemas.taxonomy import Pattern

UNMAPPED = ""
"""The pattern of a rationale whose judge does not know the taxonomy."""

AT_ONCE = 4000
"""Discovery compares every pair, so it takes this many rationales at a time."""


KEPT_EXAMPLES = 16
"""A cluster learns from the wordings that join it, until it has this many."""


class Rationale(Struct, frozen=True, gc=False):
    """A finding's rationale with its ids and values masked. Equal ones share a `key`."""

    key: str
    pattern: str
    text: str
    tool: str = ""
    templated: bool = False
    """Written by a check, which words each fault one way. Other words mean another fault."""
    rubric: str = ""
    """Set only where `pattern` is UNMAPPED: it narrows the patterns to choose from."""


class Cluster(Struct, frozen=True, gc=False):
    """One concrete cause within a pattern."""

    cluster_id: str
    pattern: str
    title: str
    centroid: list[float]
    profile: dict[str, float]
    """The part of its centre that lies along each pattern."""
    space: str
    """The embedding model and the taxonomy under which that centre holds."""
    tool: str = ""
    names: list[str] = field(default_factory=list)
    """The arguments, other tools and template that it is about. No others can join it."""
    examples: list[tuple[Rationale, int]] = field(default_factory=list)
    """Enough of its wordings, with their occurrences, to find its centre again."""
    tightness: float = 0
    """How alike its wordings are. The more so, the nearer a rationale must be to join."""


class Grouping(Struct, gc=False):
    """New clusters, and by rationale key, what was found out."""

    created: list[Cluster] = field(default_factory=list)
    grown: list[Cluster] = field(default_factory=list)
    """Known clusters that took new wordings among their examples."""
    assigned: dict[str, str] = field(default_factory=dict)
    """Cluster ids."""
    patterns: dict[str, list[str]] = field(default_factory=dict)
    """Best first, for noise too. The first is its cluster's."""


class Placement(Struct, frozen=True, gc=False):
    """A line of `lossmap cluster --json`."""

    id: str | int
    patterns: list[str]
    """Best first."""
    cluster_id: str | None


class Clustered(Struct, frozen=True):
    """The result of clustering a file of rationales."""

    placements: list[Placement]
    clusters: list[Cluster]
    patterns: dict[str, Pattern]
    problems: list[str]
    """Lines that could not be read, and have no placement."""
    notes: list[str]
