"""Becoming somebody, as a visitor would."""

from playwright.sync_api import expect

PASSWORD = "tin kettle 42"


def sign_up(page, name):
    page.goto("/account/sign-up/")
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password once more").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_role("link", name="Your account")).to_be_attached()
    return page
