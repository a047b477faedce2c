"""The `dueling-club` command, which is also what manage.py runs."""

import gc
import os
import sys
from importlib import import_module
from io import TextIOWrapper

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from config.installation import COMMAND, VERSION, default_data_folder

# Written out, so that asking for help needs no valid settings and makes no data folder.
OVERVIEW = {
    "Run a site": {
        "serve": "Run the whole site in one process",
        "backup": "Save the site to a file, even while it runs",
        "restore": "Bring a site back from such a file",
    },
    "Run it in parts, with DATABASE_URL and REDIS_URL set": {
        "prepare": "Bring the database up to date",
        "web": "Serve pages and sockets",
        "worker": "Run clocks, bots, playtests and mail",
        "beat": "Start the periodic tasks",
    },
    "Look after it": {
        "check": "Look for faults in the settings; add --deploy for a public site",
        "sendtestemail": "Try the mail server",
        "changepassword": "Set a user's password",
        "createsuperuser": "Make an admin",
    },
    "Work on cards and bots": {
        "export_cards": "Write the catalogue as JSON",
        "import_cards": "Read such a file, or the community's card file",
        "soak": "Look for faults in the rules by random play",
        "arena": "Play bots against each other",
    },
}


def overview() -> str:
    lines = [f"Dueling Club {VERSION}", "", f"Usage: {COMMAND} COMMAND [OPTIONS]"]
    for heading, commands in OVERVIEW.items():
        lines += ["", f"{heading}:"]
        lines += [f"  {name:<17}{purpose}" for name, purpose in commands.items()]
    lines += [
        "",
        f"`{COMMAND} help COMMAND` gives a command's options.",
        f"`{COMMAND} help --commands` names every command, Django's too.",
        f"Data is kept in DUELING_CLUB_DATA, or else in {default_data_folder()}",
    ]
    return "\n".join(lines)


def _run_command() -> None:
    # Starting makes many objects and little garbage, so look for it less often.
    gc.set_threshold(20_000)
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings"))
    except ImproperlyConfigured as error:
        # Left to Django, a bad setting shows as a traceback or as "Unknown command".
        sys.exit(str(error))
    execute_from_command_line(sys.argv)


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # The locale may be unable to spell a name, and exported JSON must be UTF-8 in any case.
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    match sys.argv[1:]:
        case [] | ["help" | "--help" | "-h"]:
            print(overview())
        case ["version" | "--version"]:
            print(VERSION)
        case _:
            _run_command()
