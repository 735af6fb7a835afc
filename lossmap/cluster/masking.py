"""Strip what varies between occurrences of one fault, so that they share a rationale."""

import re
from functools import lru_cache
from http import HTTPStatus

from xxhash import xxh3_64_hexdigest

from lossmap.schemas.clusters import UNMAPPED, Rationale
from lossmap.schemas.taxonomy import UNEXPLAINED
from lossmap.schemas.verdict import Finding, Verdict

QUOTED = '"…"'
VALUE = "#"

# The embedding model reads no further than this, so longer text would only cost time.
MAX_CHARACTERS = 2000

# re.ASCII throughout: Japanese has no spaces, so a Unicode \w would swallow whole sentences.
_QUOTATION = re.compile(
    r"""
      "(?:[^"\\]|\\.)*"
    | “[^“”]*” | ‘[^‘’]*’ | 「[^「」]*」 | `[^`]*`
    | (?<!\w)'[^']*(?:'(?!\w)|…$)  # An apostrophe opens nothing. The text may be cut short.
    """,
    re.ASCII | re.VERBOSE,
)
_TOKEN = re.compile(r"https?://\S*[\w/] | [#$€£¥]?\w+(?:[-.,:/@+]\w+)*%?", re.ASCII | re.VERBOSE)
_VALUE_SIGN = re.compile(r"\d|@|://", re.ASCII)
_NUMBERED_NAME = re.compile(r"[a-z][a-zA-Z_.]*[a-z]\d[a-zA-Z_.]*|[a-z]\d_[a-z_]+", re.ASCII)
_HEX_ID = re.compile("[0-9a-f]{7,}")
_PLAIN_NAME = re.compile(r"[a-z][a-zA-Z]*(?:[_.][a-zA-Z]+)+|[a-z]+(?:[A-Z][a-z]+)+")
_LISTED_MASKS = re.compile(rf"({QUOTED}|{VALUE})(?:(?:,|,? and|,? or) \1)+")
_HTTP_ERRORS = {str(status.value): status.phrase for status in HTTPStatus if status >= 400}
_BEFORE_A_STATUS = ("http", "status", "status code", "status_code", "error", "error code")
_ANSWERED = re.compile(r"\b(?:returned|answered|responded with|failed with|got|threw)(?: an?)?$")
# Unlike the rows in "returned 500 rows".
_AFTER_A_STATUS = re.compile(r"[.,;:)]|$| (?:errors?|response|status|on|for|to|from|when|twice)\b")
_FROM_A_TOOL = re.compile(rf" (?:from|on) (?:{_PLAIN_NAME.pattern})\b")


def rationale_of(finding: Finding, verdict: Verdict | None = None) -> Rationale:
    """Mask ids, numbers and quoted values; keep the names of tools and arguments."""
    if verdict and finding.pattern == UNEXPLAINED and verdict.judged_by in ("external", "human"):
        return unmapped(finding.rationale, verdict.rubric)
    text = finding.rationale[:MAX_CHARACTERS]
    templated = bool(finding.check) and not (verdict and verdict.judged_by in ("llm", "human"))
    return _rationale(finding.pattern, finding.tool or "", text, templated, "")


def unmapped(text: str, rubric: str = "") -> Rationale:
    """A rationale whose pattern is yet to be found."""
    return _rationale(UNMAPPED, "", text[:MAX_CHARACTERS], False, rubric)


@lru_cache(maxsize=4096)
def _rationale(pattern: str, tool: str, text: str, templated: bool, rubric: str) -> Rationale:
    masked = mask(text, tool)
    key = xxh3_64_hexdigest(f"{pattern}\0{tool}{rubric}\0{masked}".encode(errors="replace"))
    return Rationale(key, pattern, masked, tool, templated, rubric)


def mask(text: str, tool: str = "") -> str:
    account, message = split_message(" ".join(text.split()))
    masked = _mask_values(account, tool)
    if not message:
        return masked
    # A tool's error message says which of its faults this is, so only the values in it go.
    message = _mask_values(message, tool).replace(QUOTED, "'…'")
    return f'{masked}: "{message}"'


def split_message(text: str) -> tuple[str, str]:
    """Part the judge's own words from a message that ends them, as in `It failed: "No seats"`."""
    account, _, rest = text.removesuffix(".").partition(': "')
    message = rest.removesuffix('"').replace('\\"', "'")
    is_message = rest.endswith('"') and " " in message and '"' not in message
    return (account, message) if is_message else (text, "")


def _mask_values(text: str, tool: str) -> str:
    text = _QUOTATION.sub(lambda match: _mask_quotation(match[0], tool), text)
    text = _TOKEN.sub(lambda match: _mask_token(match, tool), text)
    return _LISTED_MASKS.sub(r"\1", text)


def _mask_quotation(quotation: str, tool: str) -> str:
    mark, inside = quotation[0], quotation[1:-1]
    # Other judges put names in backticks or single quotes. Double quotes hold values.
    is_name = (mark == "`" and inside.isidentifier()) or (
        mark == "'" and _PLAIN_NAME.fullmatch(inside)
    )
    return inside if is_name or (tool and inside == tool) else QUOTED


def _mask_token(match: re.Match[str], tool: str) -> str:
    token = match[0]
    is_name = token == tool or (_NUMBERED_NAME.fullmatch(token) and not _HEX_ID.fullmatch(token))
    is_value = _VALUE_SIGN.search(token) and not is_name
    return VALUE if is_value and not _is_http_error(match) else token


def _is_http_error(match: re.Match[str]) -> bool:
    """A status code is a number that names a cause."""
    phrase = _HTTP_ERRORS.get(match[0])
    if phrase is None:
        return False
    before = match.string[: match.start()].rstrip(":= ").lower()
    return (
        before.endswith(_BEFORE_A_STATUS)
        or match.string.startswith(f" {phrase}", match.end())
        or bool(before in ("", "a") and _FROM_A_TOOL.match(match.string, match.end()))
        or bool(_AFTER_A_STATUS.match(match.string, match.end()) and _ANSWERED.search(before))
    )
