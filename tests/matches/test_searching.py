"""The hard bot on the site: its queue, its time, its fallbacks, and what it is shown."""

import random

import psutil
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from decks.models import DeckVersion
from matches import tasks
from matches.models import Match, Seat
from matches.processes.pool import JobFailed
from matches.processes.search import decide
from matches.records import Record
from matches.table import Table
from rules.core.bots import LEVELS, BotMove, Observation
from rules.core.decisions import Decision, Option
from rules.core.viewers import Viewer
from rules.registry import GAMES
from tests.matches.playing import RemotePlayer, eager_answer
from tests.matches.toys import Tally
from tests.processes import has_ended, wait_until

pytestmark = pytest.mark.django_db(transaction=True)


def says(*choose):
    return lambda seen, rng: BotMove(choose)


def raises(*args, **kwargs):
    raise JobFailed("The job took over 3 s.")


@pytest.fixture
def bots(monkeypatch):
    """Hard wins, and the others add one, unless a test says otherwise."""
    by_level = {"easy": says("add"), "normal": says("add"), "hard": says("win")}
    monkeypatch.setattr(Tally, "bot", lambda self, level: by_level[level])
    return by_level


@pytest.fixture
def owed(bots, olive):
    return olive.create("bot:hard", "me")["id"]


def queues(worker, settings):
    names = [f"matches.tasks.{task}" for task, *_ in worker.queued]
    return [settings.CELERY_TASK_ROUTES[name]["queue"] for name in names]


def test_only_the_hard_bot_uses_the_search_queue(bots, olive, worker, settings, searches):
    matches = [olive.create(f"bot:{level}", "me")["id"] for level in LEVELS]
    assert queues(worker, settings) == ["bots", "bots", "search"]
    worker.run()
    assert [olive.view(match)["status"] for match in matches] == ["playing", "playing", "finished"]
    assert searches == [0.9]


def test_a_forced_answer_waits_for_no_search(bots, olive, worker, settings, monkeypatch):
    only = [Option("add", "add", "Add")]
    monkeypatch.setattr(Tally, "decision", lambda self, state, seat: Decision(seat, "Go.", only))
    olive.create("bot:hard", "me")
    assert queues(worker, settings) == ["bots"]


@pytest.mark.parametrize(("waited", "allowed"), [(1, [0.225]), (3, [0.09]), (3.001, [])])
def test_a_long_queue_shortens_searches_and_then_skips_them(
    owed, olive, worker, time, searches, waited, allowed
):
    time.advance(seconds=waited)
    worker.run()
    assert searches == allowed
    assert olive.view(owed)["version"] == 2


def test_the_sweep_leaves_a_slow_search_alone_and_never_starts_another(
    owed, olive, worker, time, searches
):
    [(_, arguments, _)], worker.queued = worker.queued, []
    time.advance(seconds=5.9)
    tasks.sweep()
    assert worker.queued == []
    time.advance(seconds=0.1)
    worker.sweep()
    tasks.search_move(*arguments)
    assert (olive.log(owed)[-1], searches) == ("Hard bot made it 1.", [])


@pytest.mark.parametrize(
    "hard",
    [raises, lambda seen, rng: None, says("fly"), says("crash")],
    ids=["raises or overruns", "silent", "illegal", "breaks the rules"],
)
def test_a_failed_search_gives_way_to_the_normal_bot(owed, bots, olive, worker, caplog, hard):
    bots |= {"hard": hard, "normal": says("aim")}
    worker.run()
    view = olive.view(owed)
    assert (view["aiming"], view["faulted"]) == (1, False)
    assert f"match {owed} version 1" in caplog.text


def test_when_the_normal_bot_fails_too_any_legal_move_is_made(owed, bots, olive, worker):
    bots |= {"hard": raises, "normal": raises}
    worker.run()
    view = olive.view(owed)
    assert (view["last_move"]["seat"], view["faulted"]) == (0, False)


@pytest.mark.parametrize(("seconds", "out_of_time"), [(0, True), (3600, False)])
def test_a_search_is_told_its_steps_and_when_to_stop(bots, seconds, out_of_time):
    bots["hard"] = lambda seen, rng: (seen.budget.steps, seen.budget.out_of_time())
    seen = Observation(0, {}, Decision(0, "", []))
    assert decide(Tally({}), seen, [], random.Random(0), 77, seconds) == (77, out_of_time)


def test_a_bot_that_asks_for_no_history_reads_none(bots, olive, worker):
    match = olive.create("bot:normal", "me")["id"]
    with CaptureQueriesContext(connection) as queries:
        worker.run()
    assert olive.view(match)["total"] == 1
    assert not [each for each in queries if 'FROM "matches_move"' in each["sql"]]


def play_to_the_bots_choice(player, worker, match, moves):
    """Stops where the bot has a choice to make, once so many versions have been made."""
    while True:
        table = Table.load(match)
        decision = table.snapshot.decisions[table.match.waiting_on[0]]
        if decision["seat"] == 0:
            choose = eager_answer(decision) or [decision["options"][-1]["id"]][: decision["min"]]
            player.play(match, *choose)
        elif table.match.version < moves or len(decision["options"]) < 3:
            tasks.play_bots(match, table.match.version)
        else:
            worker.queued.clear()
            return table


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("game", ["hptcg", "magic"])
def test_hidden_cards_change_neither_what_a_bot_knows_nor_its_move(
    olive, worker, monkeypatch, game, level
):
    match = olive.create("me", f"bot:{level}", game=game)["id"]
    table = play_to_the_bots_choice(olive, worker, match, moves=10)
    real_bot, knew, moves = GAMES[game].bot, [], []

    def watched(rules, asked_level):
        def bot(seen, rng):
            knew.append((asked_level, seen.view, seen.decision, seen.deck, seen.history()))
            return real_bot(rules, asked_level)(seen, rng)

        return bot

    monkeypatch.setattr(GAMES[game], "bot", watched)
    monkeypatch.setattr("matches.bots.perform", lambda match, play: moves.append(play.choose))
    tasks.search_move(match, table.match.version)

    redealt = table.game.dump(table.game.redeal(table.state, Viewer(1), random.Random(1)))
    assert redealt != bytes(table.match.state)
    Match.objects.update(state=redealt)
    own = table.seats[1].deck
    if own:
        other = DeckVersion.objects.exclude(id__in=[own.id, table.seats[0].deck_id]).first()
        Seat.objects.filter(number=0).update(deck=other)
    tasks.search_move(match, table.match.version)

    assert knew == [knew[0]] * 2
    assert moves == [moves[0]] * 2
    asked_level, _, _, deck, history = knew[0]
    assert (asked_level, deck) == (level, own and own.as_list())
    records = [
        each for move in table.match.moves.all() for each in Record.unpack(move.record).events
    ]
    assert any(event.only == (0,) for event in records)
    assert [event.parts for event in history] == [
        event.parts for event in records if event.only in (None, (1,)) and 1 not in event.unless
    ]


def test_the_site_searches_in_a_process_that_it_starts_when_first_needed(new_server):
    server = new_server()
    player, site = RemotePlayer(server.guest()), psutil.Process(server.process.pid)
    assert site.children() == []
    match = player.create("bot:hard", "bot:hard", game="magic")["id"]
    workers = wait_until(site.children, "a search process")
    wait_until(lambda: player.view(match)["version"] > 3, "the bots to move")
    assert server.stop() == 0
    assert wait_until(lambda: all(has_ended(worker.pid) for worker in workers), "them to end")
