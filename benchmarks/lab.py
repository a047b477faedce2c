"""Times playtests through a real, newly started site: python -m benchmarks.lab"""

import argparse
import time

import httpx

from benchmarks.toss_site import running_site

POLL_SECONDS = 0.25


def time_playtest(api: httpx.Client, deck: str, games: int) -> str:
    began = time.monotonic()
    report = api.post(f"decks/{deck}/playtests/", json={"games": games}).raise_for_status().json()
    while report["status"] == "running":
        time.sleep(POLL_SECONDS)
        report = api.get(f"playtests/{report['id']}/").raise_for_status().json()
    seconds = time.monotonic() - began
    return (
        f"{deck}: {report['played']} games against {len(report['opponents'])} decks "
        f"in {seconds:.1f} s; {report['overall']['won']} won, {report['failed']} failed"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "decks",
        nargs="*",
        default=["percy-potions", "ron-menagerie", "draco-starter"],
        help="shipped decks; the first one's time includes starting the worker processes",
    )
    parser.add_argument("--games", type=int, default=200)
    options = parser.parse_args()
    with (
        running_site() as address,
        httpx.Client(base_url=f"http://{address}/api/v1/", timeout=60, trust_env=False) as api,
    ):
        token = api.post("guests/").raise_for_status().json()["token"]
        api.headers["Authorization"] = f"Token {token}"
        for deck in options.decks:
            print(time_playtest(api, deck, options.games), flush=True)


if __name__ == "__main__":
    main()
