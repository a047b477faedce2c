"""Run by test_worker.py in a process of its own, since a started worker never leaves."""

import threading
from queue import Queue

import django

from config.celery import app
from config.runtime.worker import Worker

ran = Queue()
release = threading.Event()


@app.task
def report(label):
    ran.put(label)


@app.task(queue="bots")
def think():
    release.wait()


def main():
    django.setup()
    worker = Worker()
    worker.start()
    for _ in range(50):
        think.delay()
    report.apply_async(["next hour"], countdown=3600)
    report.delay("while the bots are busy")
    print(ran.get())
    report.apply_async(["before an earlier, longer countdown"], countdown=0.05)
    print(ran.get())
    release.set()
    worker.stop()


if __name__ == "__main__":
    main()
