"""Kills parts of a site, and fills its disk, while people play. See docs/faults.md."""
