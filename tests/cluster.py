"""A site in parts: web processes, workers and a beat on PostgreSQL and Redis. Needs no pytest."""

from contextlib import ExitStack
from pathlib import Path

from tests.commands import manage
from tests.parts import Part, Web, site_environment
from tests.processes import wait_until
from tests.services import Postgres, Redis


class Cluster:
    """Has `.webs`, `.workers`, `.beat`, `.postgres` and `.redis`, and logs to files in `folder`.

    It starts its own PostgreSQL unless given `postgres` or `database_url`, and its own Redis
    unless given `redis`. Pass `settings="config.settings"` for a real site's.
    """

    def __init__(
        self,
        folder,
        webs=2,
        workers=1,
        env=None,
        settings="tests.settings",
        *,
        postgres=None,
        database_url=None,
        redis=None,
    ):
        self.folder = Path(folder).resolve()
        self.data = self.folder / "data"
        self.postgres, self.database_url, self.redis = postgres, database_url, redis
        self.webs, self.workers, self.beat, self.env = [], [], None, {}
        self._counts = webs, workers
        self._given_env = {"DJANGO_SETTINGS_MODULE": settings, **(env or {})}
        self._held = ExitStack()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.close()

    @property
    def parts(self):
        return [*self.webs, *self.workers, self.beat]

    def start(self):
        try:
            self._start_servers()
            prepared = self.run("prepare")
            assert prepared.returncode == 0, prepared.stderr
            self._start_parts()
        except BaseException:
            self.close()
            raise
        return self

    def close(self):
        self._held.close()

    def _start_servers(self):
        self.data.mkdir(parents=True, exist_ok=True)
        if not self.database_url:
            self.postgres = self.postgres or self._held.enter_context(Postgres(self.folder))
            self.database_url = self.postgres.url
        self.redis = self.redis or self._held.enter_context(Redis(self.folder))
        own = {
            "DATABASE_URL": self.database_url,
            "REDIS_URL": self.redis.url,
            "DUELING_CLUB_DATA": str(self.data),
        }
        self.env = site_environment(self.data, own | self._given_env)

    def _start_parts(self):
        webs, workers = self._counts
        web = ["manage.py", "web", "--port", "{port}"]
        self.webs = [self.part(f"web-{n}", web, "Ctrl-C", Web) for n in range(webs)]
        self.workers = [self.part(f"worker-{n}", ["manage.py", "worker"]) for n in range(workers)]
        self.beat = self.part("beat", ["manage.py", "beat"])
        for part in self.parts:
            part.launch()
        for part in self.parts:
            part.wait_until_ready()
        if webs and workers:
            self.wait_until_healthy()

    def part(self, name, arguments, ready="is running", kind=Part):
        """Another process of this site, not yet started. `arguments` are Python's."""
        part = kind(self.folder / f"{name}.log", self.env, arguments, ready)
        self._held.callback(part.close)
        return part

    def run(self, *arguments):
        """Runs a management command to its end."""
        return manage(self, *arguments)

    def wait_until_healthy(self):
        web = next(web for web in self.webs if web.running)
        wait_until(lambda: web.is_healthy, "the site to be healthy")
