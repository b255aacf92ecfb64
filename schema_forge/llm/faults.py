"""What an endpoint's error means, and how long to wait before the next try."""

import contextlib
import random
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime

FIRST_PAUSE_SECONDS = 0.5
LONGEST_PAUSE_SECONDS = 8
LONGEST_RETRY_AFTER_SECONDS = 120
TRANSIENT_STATUSES = (200, 408, 409, 429)  # and every 5xx

# Azure's codes, OpenAI's two, and the metadata of OpenRouter's moderation.
_FILTER = re.compile(
    r"content_filter\b|ResponsibleAIPolicyViolation|content_policy_violation|invalid_prompt|flagged_input"
)


class Fault(Exception):
    """A request that got no completion. `status` is None if no answer came; `error` is the server's own."""

    def __init__(self, status: int | None, error: object, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(status)
        self.status = status
        self.error = error
        self.headers = headers or {}

    @property
    def message(self) -> str:
        said = self.error.get("message") or self.error if isinstance(self.error, dict) else self.error
        return str(said or "no reason given")

    @property
    def is_filter(self) -> bool:
        return self.status in (200, 400, 403) and bool(_FILTER.search(str(self.error)))

    @property
    def is_quota(self) -> bool:
        """A spent quota comes as a 429, but waiting does not help."""
        return "insufficient_quota" in str(self.error)

    @property
    def is_about_key(self) -> bool:
        return self.status == 401 or (isinstance(self.error, dict) and self.error.get("code") in (401, "401"))

    def pause(self, retries_taken: int) -> float | None:
        """Seconds until the next try (exponential backoff with jitter), or None if it is of no use."""
        transient = self.status is None or self.status in TRANSIENT_STATUSES or self.status >= 500
        if not transient or self.is_quota or self.is_filter or self.headers.get("x-should-retry") == "false":
            return None
        if (asked := self._retry_after()) > 0:
            return asked if asked <= LONGEST_RETRY_AFTER_SECONDS else None
        longest = min(FIRST_PAUSE_SECONDS * 2.0 ** min(retries_taken, 10), LONGEST_PAUSE_SECONDS)
        return longest * random.uniform(0.75, 1)

    def _retry_after(self) -> float:
        with contextlib.suppress(KeyError, ValueError):
            return float(self.headers["retry-after-ms"]) / 1000
        with contextlib.suppress(KeyError, ValueError):
            return float(self.headers["retry-after"])
        with contextlib.suppress(KeyError, ValueError, OverflowError):
            return parsedate_to_datetime(self.headers["retry-after"]).timestamp() - time.time()
        return 0
