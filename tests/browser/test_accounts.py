from playwright.sync_api import expect

PASSWORD = "tin kettle 42"


def test_a_guests_match_follows_them_into_an_account(new_page, server):
    laptop = new_page(timezone_id="Asia/Tokyo")
    laptop.goto("/account/sign-up/")
    # A rerun shares the server, and so needs a name of its own.
    name = f"A{server.client().post('/api/v1/guests/').json()['username']}"[:20]
    laptop.get_by_label("Name", exact=True).fill(name)
    laptop.get_by_label("Password", exact=True).fill(PASSWORD)
    laptop.get_by_label("Password once more").fill(PASSWORD)
    laptop.get_by_role("button", name="Sign up").click()
    laptop.get_by_role("link", name="Your account").click()
    expect(laptop.get_by_label("Time zone")).to_have_value("Asia/Tokyo")

    phone = new_page(360)
    phone.goto("/")
    token = next(each["value"] for each in phone.context.cookies() if each["name"] == "csrftoken")
    phone.request.post("/api/v1/session/", headers={"X-CSRFToken": token})
    token = next(each["value"] for each in phone.context.cookies() if each["name"] == "csrftoken")
    table = {"game": "magic", "seats": [{"player": "me"}, {"player": "open"}]}
    made = phone.request.post("/api/v1/matches/", data=table, headers={"X-CSRFToken": token})
    phone.get_by_role("link", name="Sign in").click()
    phone.get_by_label("Name or e-mail").fill(name.lower())
    phone.get_by_label("Password").fill(PASSWORD)
    phone.get_by_role("button", name="Sign in").click()
    expect(phone.get_by_text("is now in your account")).to_be_visible()
    assert laptop.request.get(f"/api/v1/matches/{made.json()['id']}/").json()["you"] == 0

    laptop.get_by_role("link", name="Your data").click()
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download").click()
    assert made.json()["id"] in download.value.path().read_text()
    laptop.get_by_label("Type your name").fill(name)
    laptop.get_by_label("Your password").fill(PASSWORD)
    laptop.get_by_role("button", name="Delete my account").click()
    expect(laptop.get_by_text("Your account has been deleted.")).to_be_visible()
    phone.reload()
    expect(phone.get_by_role("link", name="Sign in")).to_be_visible()
