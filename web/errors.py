class Refusal(Exception):
    """A request that the site will not carry out, over HTTP or a socket.

    `code` is stable, for programs. `detail` is a sentence that a player can be shown.
    """

    def __init__(self, code: str, detail: str, status: int = 400) -> None:
        super().__init__(code, detail, status)
        self.code = code
        self.detail = detail
        self.status = status

    def __str__(self) -> str:
        return self.detail

    def to_json(self) -> dict[str, str]:
        return {"code": self.code, "detail": self.detail}


class TooLarge(Refusal):
    def __init__(self, what: str, limit_bytes: int) -> None:
        super().__init__("too_large", f"{what} may be at most {limit_bytes // 1024} KB.", 413)


class Throttled(Refusal):
    def __init__(self, limit: int, retry_after: int, per: str, what: str) -> None:
        wait = f"{retry_after} s" if retry_after <= 120 else f"{-(-retry_after // 60):,} minutes"
        detail = f"Too many {what}: the limit is {limit:,} a {per}. Try again in {wait}."
        super().__init__("throttled", detail, 429)
        self.retry_after = retry_after
