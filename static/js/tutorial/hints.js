/** What the first duel teaches, and when. Every figure and name in a hint comes from the table. */

import { counted } from "../table/words.js";

/** @import { CardRef } from "../table/types.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Hint
 * @property {string} title
 * @property {string} text
 * @property {string} [target] A selector for what it is about.
 * @property {string} [id] Only for one that is read once, and then put away.
 */
/** @typedef {(scene: Scene) => Hint | false | null | undefined} Rule */

const FEW_CARDS = 8;
// By then a learner has met Lessons and Creatures.
const CHARACTERS_TURN = 3;
const ENOUGH_POWER = 6;

const MY_DECK = ".duel-near .duel-life";
const THEIR_DECK = ".duel-far .duel-life";
const MY_PILES = ".duel-near .duel-piles";
const END_TURN = '.duel-prompt [data-focus="end"]';

/** @param {CardRef} card */
const tile = ({ id }) => `.duel-felt [data-cards~="${id}"] .duel-card`;

/** @type {(title: string, text: string, target?: string) => Hint} */
const hint = (title, text, target) => ({ title, text, target });

/** Things to read, each shown when it has just happened. @type {Record<string, Rule>} */
const EXPLANATIONS = {
  life: ({ mine }) =>
    hint(
      "Your deck is your life",
      `You have ${counted(mine.zones.deck.count, "card")} left. Each point of damage knocks one off, and you lose if the last one goes.`,
      MY_DECK,
    ),
  goal: ({ theirs }) =>
    hint(
      "Empty the bot’s deck to win",
      `It has ${counted(theirs.zones.deck.count, "card")} left. These are short decks; in a full duel you each bring 60 cards.`,
      THEIR_DECK,
    ),
  draw(scene) {
    const card = scene.thisTurn.find(({ kind }) => kind === "draw")?.cards[0];
    if (!card || !scene.isFresh) return null;
    const text = `Yours was ${card.name}, now in your hand. This draw is free, and happens by itself.`;
    return hint("Each turn starts with a draw", text, tile(card));
  },
  actions: ({ mine }) =>
    mine.actions > 0 &&
    hint(
      "Two Actions a turn",
      `Spend one to play a card, or to draw an extra one. You have ${mine.actions} left, and cannot save any for later.`,
      ".duel-near .duel-actions",
    ),
  power: ({ mine }) =>
    mine.power > 0 &&
    hint(
      `You have ${mine.power} Power`,
      "The number on a card is the Power it needs, with at least one Lesson of its own kind. Power is never used up.",
      ".duel-near .duel-power",
    ),
  waiting(scene) {
    const card = scene.did("play", "Creature", scene.thisTurn);
    const text = "It stays in play, and will attack by itself just after your draw, every turn.";
    return card && hint(`${card.name} is ready`, text, tile(card));
  },
  attack(scene) {
    const hit = scene.creatureHit(1 - scene.you);
    if (!hit?.source) return null;
    const text = `${hit.source.name} knocked ${counted(hit.data.amount, "card")} off the bot’s deck. That took no Action, and Creatures cannot block.`;
    return hint("Your Creature attacked", text, THEIR_DECK);
  },
  hurt(scene) {
    const hit = scene.creatureHit(scene.you);
    if (!hit?.source) return null;
    const text = `The bot’s ${hit.source.name} sent ${counted(hit.data.amount, "card")} from your deck to your discard pile. It will every turn, unless you remove it.`;
    return hint("You took damage", text, MY_PILES);
  },
  spent(scene) {
    const card = scene.did("play", "Spell", scene.thisTurn);
    if (!card) return null;
    const text = `${card.name} did its work and went to your discard pile. Your Power is still ${scene.mine.power}.`;
    return hint("A Spell works once", text, MY_PILES);
  },
  adventure(scene) {
    const card = scene.inPlay(scene.mine, "Adventure");
    const text = "It hinders the bot until the bot solves it and takes the reward. You can have one out at a time.";
    return card && hint("Your Adventure is under way", text, tile(card));
  },
  solved({ history, you }) {
    const card = history.find(({ kind, seat }) => kind === "solve" && seat !== you)?.source;
    if (!card) return null;
    const text = `It did what ${card.name} asked and took the reward. The card is now in your discard pile.`;
    return hint("The bot solved your Adventure", text, MY_PILES);
  },
  trapped(scene) {
    const card = scene.inPlay(scene.theirs, "Adventure");
    if (!card) return null;
    const text = `Press ${card.name} to read how it hinders you and how to solve it. Or put up with it, and race on.`;
    return hint("The bot set you an Adventure", text, tile(card));
  },
  winning: ({ theirs }) =>
    theirs.zones.deck.count <= FEW_CARDS &&
    hint(
      "Nearly there",
      `The bot is down to ${counted(theirs.zones.deck.count, "card")}. You win the moment the last one goes, even if the bot draws it.`,
      THEIR_DECK,
    ),
  losing: ({ mine }) =>
    mine.zones.deck.count <= FEW_CARDS &&
    hint("Your deck is running low", "Every extra card you draw is a point of life gone. Attack with what you hold.", MY_DECK),
};

/** @type {Rule} */
function playCreature(scene) {
  const [card] = scene.offered("play", "Creature");
  if (!card) return null;
  const { cost, damage, health } = scene.faces[card.key];
  const text = `${card.name} needs ${cost} Power, and you have ${scene.mine.power}. It deals ${damage ?? 0} damage a turn, and has ${health} Health.`;
  return hint("Play a Creature", text, tile(card));
}

/** @type {Rule} */
function playSpell(scene) {
  const [card] = scene.offered("play", "Spell");
  if (!card) return null;
  const text = `A Spell takes effect at once. ${card.name}: “${scene.faces[card.key].text}”`;
  return hint("Cast a Spell", text, tile(card));
}

/** @type {Rule} */
function playLesson(scene) {
  const card = scene.nextLesson;
  if (!card) return null;
  if (scene.mine.power > 0) {
    const text = `More Power unlocks stronger cards. Play ${card.name}, and you will have ${scene.mine.power + 1}.`;
    return hint("Play another Lesson", text, tile(card));
  }
  const how = matchMedia("(hover: none)").matches ? `Tap ${card.name}, then Play` : `Click ${card.name}`;
  const text = `Lessons stay in play and give the Power that other cards need. ${how}.`;
  return hint("Play a Lesson", text, tile(card));
}

/** Moves to try, the ones that are new to the learner first. @type {Rule[]} */
const SUGGESTIONS = [
  (scene) => !scene.did("play", "Creature") && playCreature(scene),
  (scene) => !scene.did("play", "Spell") && playSpell(scene),
  (scene) => {
    const [card] = scene.offered("use", "Character");
    if (!card || scene.turnsBegun < CHARACTERS_TURN || scene.did("use", "Character")) return null;
    const text = `${card.name} is yours all game: “${scene.faces[card.key].text}” Press the card to try it.`;
    return hint("Use your Character", text, tile(card));
  },
  (scene) => {
    const [card] = scene.offered("play", "Adventure");
    if (!card || scene.did("play", "Adventure")) return null;
    const text = `${card.name} hinders the bot until it pays to solve it. This needs no Power, but both Actions.`;
    return hint("Play an Adventure", text, tile(card));
  },
  playCreature,
  playSpell,
  (scene) => scene.mine.power < ENOUGH_POWER && playLesson(scene),
  ({ view, mine }) =>
    view.decision?.options.some(({ verb }) => verb === "draw") &&
    mine.zones.deck.count > FEW_CARDS &&
    hint(
      "Draw a card",
      "Nothing in your hand helps much. An Action can buy another card, though that shortens your deck.",
      '.duel-prompt [data-offer="draw"]',
    ),
];

/** @param {Scene} scene */
function endTurn({ mine }) {
  const why = mine.actions ? "Nothing else is worth an Action." : "Your Actions are spent.";
  return hint("End your turn", `${why} End turn hands play to the bot.`, END_TURN);
}

/** @param {Scene} scene */
function ending({ view, you }) {
  const won = view.result?.winners.includes(you);
  return hint(won ? "You won your first duel" : "The duel is over", "");
}

/**
 * The one thing to say now.
 * @param {Scene} scene
 * @param {string[]} read The explanations that have been put away.
 * @returns {Hint}
 */
export function hintFor(scene, read) {
  const { decision, result } = scene.view;
  if (result) return ending(scene);
  if (!decision) {
    const text = "It follows the same steps as you: a draw, its Creatures’ damage, then two Actions.";
    return hint("The bot’s turn", text);
  }
  if (decision.kind !== "action") {
    const asker = decision.source?.name ?? "The duel";
    const text = `${asker} has a question for you. Answer it by pressing one of the things that glow.`;
    return hint("Make a choice", text, ".duel-status");
  }
  // The table may end such a turn by itself, before anything could be read.
  if (decision.options.every(({ verb }) => verb === "end")) return endTurn(scene);
  for (const [id, rule] of Object.entries(EXPLANATIONS)) {
    const explanation = !read.includes(id) && rule(scene);
    if (explanation) return { ...explanation, id };
  }
  for (const rule of SUGGESTIONS) {
    const suggestion = rule(scene);
    if (suggestion) return suggestion;
  }
  return endTurn(scene);
}
