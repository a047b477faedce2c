// A small duel whose state and views are about as large as ours. Its rules cost next to nothing.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

const DECK_SIZE = 60;
const OPENING_HAND = 7;
const MOST_IN_PLAY = 7;
const MOVES_A_TURN = 3;
const NAMES = ["Candle", "Inkwell", "Wandering Stair", "Quill", "Brass Telescope", "Lantern"];
const KEYS = NAMES.map((name) => name.toLowerCase().replaceAll(" ", "-"));

function deal(seat, random) {
  const cards = Array.from({ length: DECK_SIZE }, (_, number) => ({
    id: `${seat}-${number}`,
    key: KEYS[number % KEYS.length],
  }));
  const deck = random.Shuffle(cards);
  return { hand: deck.splice(0, OPENING_HAND), deck, play: [], discard: [] };
}

function face({ id, key }) {
  const kind = KEYS.indexOf(key);
  return { id, key, name: NAMES[kind], cost: kind, text: "Deal 1 damage." };
}

function zone(cards, visible) {
  return { count: cards.length, cards: visible ? cards.map(face) : [] };
}

function seatView(seat, own) {
  return {
    deck: zone(seat.deck, false),
    hand: zone(seat.hand, own),
    play: zone(seat.play, true),
    discard: zone(seat.discard, true),
  };
}

function decision(seat) {
  const plays = seat.hand.map(face).map((card) => ({ id: card.id, label: `Play ${card.name}` }));
  return { min: 1, max: 1, options: [...plays, { id: "pass", label: "Pass" }] };
}

function moveTop(from, to) {
  if (from.length) to.push(from.pop());
}

function choose({ G, playerID }, option) {
  const [mine, theirs] = [G.seats[playerID], G.seats[1 - playerID]];
  if (option !== "pass") {
    const place = mine.hand.findIndex((card) => card.id === option);
    if (place < 0) return INVALID_MOVE;
    mine.play.push(...mine.hand.splice(place, 1));
    if (mine.play.length > MOST_IN_PLAY) mine.discard.push(mine.play.shift());
    moveTop(mine.deck, mine.hand);
    if (G.movesLeft % MOVES_A_TURN === 0) moveTop(theirs.deck, theirs.discard);
  }
  G.movesLeft -= 1;
}

export const duel = {
  name: "duel",
  // Undo would store a copy of the state for each move of the turn.
  disableUndo: true,
  setup: ({ random }, { moves }) => ({
    movesLeft: moves,
    seats: [deal(0, random), deal(1, random)],
  }),
  turn: { maxMoves: MOVES_A_TURN },
  moves: { choose },
  endIf: ({ G, ctx }) => (G.movesLeft ? undefined : { winner: ctx.currentPlayer }),
  playerView: ({ G, ctx, playerID }) => ({
    seats: G.seats.map((seat, number) => seatView(seat, String(number) === playerID)),
    decision: !ctx.gameover && ctx.currentPlayer === playerID ? decision(G.seats[playerID]) : null,
  }),
};
