"""The real settings, with a note in a file as each task begins and ends."""

import os
from typing import Any

from celery.signals import task_postrun, task_prerun

from config.settings import *  # noqa: F403

_trace = os.open(os.environ["DRILL_TRACE"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)


@task_prerun.connect
def _note_beginning(task_id: str, task: Any, **_: object) -> None:
    os.write(_trace, f"began {task_id} {task.name}\n".encode())


@task_postrun.connect
def _note_end(task_id: str, task: Any, **_: object) -> None:
    os.write(_trace, f"ended {task_id} {task.name}\n".encode())
