"""The pick lists against each game's whole language and catalogue."""

import json

import pytest

from cards.admin.outline import outline_of
from cards.shipped import shipped_definitions
from rules.registry import GAMES

# Writes every control's value back, as if it had been retyped.
OPEN_AND_RETYPE = """async ([outline, definitions]) => {
    const { PickLists } = await import("/static/js/admin/pick-lists.js");
    const root = document.createElement("div");
    const lists = new PickLists(root, outline, () => {});
    const leaves = (value) =>
        typeof value === "object" ? Object.values(value).flatMap(leaves) : [value];
    return definitions.map((definition) => {
        lists.show(definition);
        const inputs = [...root.querySelectorAll("input")];
        const numbers = inputs.map((input) => input.valueAsNumber);
        const missing = leaves(definition).filter(
            (leaf) => typeof leaf === "number" && !numbers.includes(leaf));
        for (const input of inputs.filter((each) => each.type !== "checkbox" || each.checked)) {
            input.dispatchEvent(new Event(input.type === "checkbox" ? "change" : "input"));
        }
        const misfits = [...root.querySelectorAll(".misfit")].map((each) => each.textContent);
        return { definition: lists.definition, unshown: [...misfits, ...missing] };
    });
}"""

# A blank card of each type, and each of those with each word that its lists offer.
FIRST_CHOICES = """async (outline) => {
    const { cardOfType, freshOption } = await import("/static/js/admin/shapes.js");
    return Object.entries(outline.types).flatMap(([type, { fields }]) => {
        const card = cardOfType(outline, type, { name: "New", character: "Someone" });
        const variants = fields.flatMap(({ name, shape }) =>
            ((shape.item ?? shape).options ?? []).map((option) => {
                const value = freshOption(outline, option);
                return { ...card, [name]: shape.item ? [value] : value };
            }));
        return [card, ...variants];
    });
}"""


@pytest.fixture
def page(new_page):
    page = new_page()
    page.goto("/account/sign-in/")
    return page


def run(page, script, argument):
    """As JSON text, which crosses to the browser far quicker than nested values do."""
    wrapped = f"async (text) => JSON.stringify(await ({script})(JSON.parse(text)))"
    return json.loads(page.evaluate(wrapped, json.dumps(argument)))


@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_card_opens_in_full_and_comes_back_unchanged(page, game):
    definitions = list(shipped_definitions(game).values())
    opened = run(page, OPEN_AND_RETYPE, [outline_of(game), definitions])
    assert opened == [{"definition": each, "unshown": []} for each in definitions]


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_picked_starts_as_a_valid_card(page, game):
    # Magic's spells may not revive, and the editor says so when one is picked.
    cards = [
        card
        for card in run(page, FIRST_CHOICES, outline_of(game))
        if "revive" not in card.get("effects", [{}])[0]
    ]
    assert {GAMES[game].describe(card).types[0] for card in cards} == set(outline_of(game)["types"])
