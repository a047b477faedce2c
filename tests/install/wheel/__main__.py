from pathlib import Path
from tempfile import TemporaryDirectory

from tests.install.wheel import visiting
from tests.install.wheel.building import build_wheel, check_contents
from tests.install.wheel.installing import Installation
from tests.install.wheel.serving import serve


def check_commands(installation):
    assert installation.run("--version") == f"{installation.distribution.version}\n"
    assert "Usage: dueling-club COMMAND" in installation.run()
    assert not installation.default_data_folder.exists(), "Asking for help made a data folder."
    installation.import_every_module()
    # These processes start as the admin's trials of a card do: by running the command's script.
    installation.run("soak", "gnome-toss", "--games", "2", "--jobs", "2", "--allow-unplayed")


def check_site(installation):
    with serve(installation) as site, site.client() as client:
        data = installation.default_data_folder
        assert str(data) in site.output, "The server does not say where its data is."
        assert (data / "club.sqlite3").exists()
        client.get("/healthz").raise_for_status()
        visiting.become_guest(client)
        visiting.check_catalogue(client)

        matches = [visiting.toss_with_bot(client), visiting.lose_to_bot(client, "magic", "normal")]
        before = site.helpers()
        matches.append(visiting.lose_to_bot(client, "hptcg", "hard"))
        assert site.helpers() - before, "The hard bot did not search."
        visiting.playtest(client)

        pages = [*visiting.PAGES, *(f"/matches/{match}/" for match in matches)]
        files = visiting.fetch_with_files(client, pages)
        # Each is reached only through another file.
        assert {"/static/js/lib/dom.js", "/static/fontawesome/webfonts/fa-solid-900.woff2"} <= files
        site.stop_cleanly()
    return f"{len(matches)} matches, {len(pages)} pages and {len(files)} static files"


with TemporaryDirectory(prefix="dueling-club-wheel-") as name:
    folder = Path(name).resolve()
    wheel = build_wheel(folder)
    check_contents(wheel)
    installed = Installation(wheel, folder)
    check_commands(installed)
    print(f"{wheel.name} served {check_site(installed)}.")
