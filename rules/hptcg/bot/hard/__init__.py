"""The `hard` level: plays each candidate answer out to the end, in worlds that fit its view."""
