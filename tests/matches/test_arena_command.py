from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from matches.processes.pool import ProcessPool
from rules.bots import arena


def run(*arguments):
    out, progress = StringIO(), StringIO()
    call_command("arena", *arguments, stdout=out, stderr=progress)
    return out.getvalue().splitlines(), progress.getvalue()


@pytest.fixture
def inline(monkeypatch):
    monkeypatch.setattr(ProcessPool, "call", lambda self, job, *arguments: job(*arguments))


def test_it_prints_progress_and_a_rate_with_its_interval():
    lines, progress = run("normal:random", "--game", "magic", "--games", "3")
    assert lines[1] == "normal beats random: 100.0% (51.0% to 100.0%) of 4, 0 drawn or unfinished"
    assert progress.startswith("normal beats random: 1 of 4 games")


def test_it_plays_the_decks_and_budget_asked_for(inline, monkeypatch):
    played = []

    def wins(game, bot, rival, bout, steps):
        played.append((*(deck.character for deck in bout.setup.decks), bout.seat, steps))
        return (True, False, None)[len(played) % 3]

    monkeypatch.setattr("matches.processes.bouts.wins", wins)
    decks = ("--decks", "hermione-starter", "draco-starter")
    lines, _ = run("hard:easy", "--games", "12", "--steps", "9", *decks)
    assert lines[1] == f"hard beats easy: {arena.Score(4, 12)}, 4 drawn or unfinished"
    players = ("hermione-granger", "draco-malfoy")
    assert set(played) == {(a, b, seat, 9) for a in players for b in players for seat in (0, 1)}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hard"], "“hard” is not two of random, easy, normal, hard"),
        (["--games", "0"], "“0” is not a whole number from 1 to 100,000"),
        (["--jobs", "many"], "“many” is not a whole number"),
        (["--decks", "lost"], "There is no deck “lost”.*hermione-starter"),
        (["--game", "magic", "--decks", "draco-starter"], "has no decks"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments)
