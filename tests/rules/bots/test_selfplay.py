import pytest

from rules.bots.chance import random_bot
from rules.bots.selfplay import play
from rules.bots.table import Table
from rules.core.game import Setup
from tests.rules.conformance.toys import Flip, Shed, flip_in_turn

TWO_SEATS = Setup("seed", (None, None))
THREE_SEATS = Setup("seed", (None, None, None))


def test_a_record_replays_to_its_result():
    game = Shed()
    record = play(game, TWO_SEATS, [random_bot] * 2)
    assert record.result.reason == "empty deck"
    assert game.result(Table.start(game, TWO_SEATS, record.inputs).state) == record.result


def test_keeping_events_does_not_change_the_game():
    quiet = play(Shed(), TWO_SEATS, [random_bot] * 2, seed=1)
    told = play(Shed(), TWO_SEATS, [random_bot] * 2, seed=1, keep_events=True)
    assert (quiet.inputs, quiet.events) == (told.inputs, [])
    assert "draw" in {event.kind for event in told.events}


def test_a_bot_sees_its_own_hand_and_no_other_hidden_card():
    seen = set()

    def watcher(observation, rng):
        for seat, side in enumerate(observation.view["seats"]):
            seen.update((seat, name) for name, zone in side["zones"].items() if zone["cards"])
        return random_bot(observation, rng)

    play(Shed(), TWO_SEATS, [watcher, random_bot])
    assert seen - {(0, "pile"), (1, "pile")} == {(0, "hand")}


def test_a_bot_that_asks_late_gets_all_the_history_that_its_seat_was_told():
    game, asked = Shed(), []

    def historian(observation, rng):
        asked.append(observation.history() if len(asked) >= 3 else None)
        return random_bot(observation, rng)

    inputs = play(game, TWO_SEATS, [historian, random_bot], seed=1).inputs
    table = Table.start(game, TWO_SEATS)
    events, expected = list(table.events), []
    for entry in inputs:
        if entry.move.seat == 0:
            told = [each for each in events if each.only in (None, (0,)) and 0 not in each.unless]
            expected.append([each.parts for each in told])
        table.perform(entry)
        events += table.events
    assert len(events) > len(told) > 3
    assert [[each.parts for each in history] for history in asked[3:]] == expected[3:] != []


def test_a_bot_gets_its_own_list_and_the_budget():
    given = set()

    def watcher(observation, rng):
        given.add((observation.seat, observation.deck, observation.budget.steps))
        return random_bot(observation, rng)

    play(Shed(), Setup("seed", ("first", "second")), [watcher] * 2, steps=7)
    assert given == {(0, "first", 7), (1, "second", 7)}


def test_real_time_runs_on_the_bots_delays():
    record = play(Flip(), THREE_SEATS, [flip_in_turn(100)] * 3)
    # Seat 0 flips its twelfth card after eleven full rounds.
    assert (record.result.winners, record.length, record.duration_ms) == ((0,), 34, 3400)


def test_a_timer_beats_a_slower_bot():
    record = play(Flip(), THREE_SEATS, [flip_in_turn(2001), flip_in_turn(100), flip_in_turn(100)])
    assert record.result.winners == (1,)
    assert sum(entry.move is None for entry in record.inputs) == 12


def test_an_unfinished_game_has_no_result():
    record = play(Shed(), TWO_SEATS, [random_bot] * 2, max_inputs=3)
    assert (record.result, record.length) == (None, 3)


def test_each_seat_needs_a_bot():
    with pytest.raises(ValueError, match="2 seats, but 1 bots"):
        play(Shed(), TWO_SEATS, [random_bot])
