"""The checks that every game must pass over seeded play. See docs/conformance.md."""

from rules.conformance.failure import ConformanceFailure
from rules.conformance.suite import Report, check_game

__all__ = ["ConformanceFailure", "Report", "check_game"]
