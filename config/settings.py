import os
from importlib.resources import files
from pathlib import Path
from typing import Any

import django_stubs_ext
from csp.constants import NONE, SELF

from config import data_folder, environment, installation, servers
from config.limits import *  # noqa: F403
from config.mail import *  # noqa: F403
from config.sign_in import *  # noqa: F403
from rules.core.bots import FULL_STEPS

django_stubs_ext.monkeypatch()

VERSION = installation.VERSION
COMMAND = installation.COMMAND
DATA_DIR = data_folder.prepare(environment.data_folder(installation.default_data_folder()))
SECRET_KEY = environment.secret_key() or data_folder.secret_key(DATA_DIR)
DEBUG = False
THROTTLE = environment.throttle()

# Servers. Both URLs are empty on a site that needs none.

DATABASE_URL = servers.database_url()
REDIS_URL = servers.redis_url()
REDIS_NAMESPACE = servers.redis_namespace(REDIS_URL)
DATABASES = {"default": servers.database(DATABASE_URL, DATA_DIR)}
CACHES = {"default": servers.cache(REDIS_URL)}
# For how long a worker or the beat may be silent before /healthz calls it dead.
HEALTH_SILENCE_SECONDS = 20

# Addresses

PUBLIC_URL = environment.public_url()
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *environment.hosts()]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60 if PUBLIC_URL.startswith("https:") else 0
SILENCED_SYSTEM_CHECKS = [
    # HSTS for subdomains, and preloading it: they bind other sites, so are for the domain's owner.
    "security.W005",
    "security.W021",
    # Django's redirect would catch local requests too. config.middleware has one that does not.
    "security.W008",
]
PROXY_COUNT = environment.proxy_count()
if PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

# Django

INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "web",
    "accounts",
    "cards",
    "decks",
    "matches",
    "lab",
    "lobby",
    "notifications",
    "orders",
    "replays",
    "standings",
    "talk",
    "tutorial",
    "backups",
    "club",
    "config",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "config.middleware.answer_probes",
    "config.middleware.redirect_to_https",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "web.middleware.RefusalMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [installation.ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
# A guest's cookie is the only key to their matches and decks.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"
USE_I18N = False

STATIC_URL = "/static/"
# Only two of Font Awesome's folders: as an app it would add 20,000 files.
_fontawesome = Path(str(files("fontawesomefree"))) / "static" / "fontawesomefree"
STATICFILES_DIRS = [
    installation.ASSETS / "static",
    ("fontawesome/css", _fontawesome / "css"),
    ("fontawesome/webfonts", _fontawesome / "webfonts"),
]
# Files are served from where they lie, and revalidated by ETag, so an upgrade needs no other step.
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = True
WHITENOISE_MAX_AGE = 0

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "config.logs.Formatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {
        "match": {"()": "config.logs.MatchFilter"},
        "probes": {"()": "config.logs.ProbeFilter"},
        "outages": {"()": "web.outages.OutageFilter"},
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["outages"]}
    },
    "root": {"handlers": ["console"], "level": environment.log_level()},
    "loggers": {
        "django": {"handlers": [], "level": "NOTSET"},
        # A refused request is the client's news, not the operator's.
        "django.request": {"level": "ERROR", "filters": ["probes", "match"]},
        # At `info`, Celery would report every sweep.
        "celery.app.trace": {"level": "WARNING", "filters": ["match"]},
        "celery.worker.strategy": {"level": "WARNING"},
    },
}

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.authentication.TokenAuthentication",
        "accounts.authentication.CookieAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"],
    "DEFAULT_PARSER_CLASSES": ["web.parsing.StrictJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_THROTTLE_CLASSES": ["web.throttling.ApiThrottle"],
    "DEFAULT_PAGINATION_CLASS": "web.pagination.Pagination",
    "DEFAULT_SCHEMA_CLASS": "web.schema.Schema",
    "EXCEPTION_HANDLER": "web.error_responses.handle_api_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Dueling Club",
    "DESCRIPTION": "Cards, decks and matches. `POST /api/v1/guests/` gives you a token.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "BotLevelEnum": "rules.core.bots.LEVELS",
        "PlaytestStatusEnum": "lab.models.Status",
        "StatusEnum": "matches.models.Status",
        "NotificationKindEnum": "notifications.models.Kind",
    },
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

# Matches, sockets and tasks

# Only the test settings change this: a known seed gives away every shuffle.
FIXED_MATCH_SEED: str | None = None

CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "config.runtime.layer.ThreadSafeChannelLayer"}
}

CELERY_BROKER_URL = REDIS_URL or "memory://localhost"
if REDIS_URL:
    CELERY_BROKER_TRANSPORT_OPTIONS = servers.REDIS_BROKER_OPTIONS
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "config.runtime.relay.RedisRelayLayer",
        "CONFIG": {"url": REDIS_URL, "namespace": REDIS_NAMESPACE},
    }
else:
    CELERY_BROKER_TRANSPORT = "config.runtime.broker:Transport"
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = CELERY_BROKER_CHANNEL_ERROR_RETRY = True
# Tasks between reconnections; by default Celery reconnects for each one.
CELERY_DB_REUSE_MAX = 10_000
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_DEFAULT_QUEUE = "default"
CELERY_TASK_ROUTES = {
    "lab.tasks.work": {"queue": "lab"},
    "matches.tasks.find_hint": {"queue": "search"},
    "matches.tasks.play_bots": {"queue": "bots"},
    "matches.tasks.search_move": {"queue": "search"},
    "notifications.tasks.deliver": {"queue": "mail"},
}
CELERY_WORKER_POOL = "config.runtime.worker:QueuePool"
CELERY_WORKER_CONSUMER = "config.runtime.consumer:Consumer"
# Unlimited: tasks that wait for one queue's threads must not block another's.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
_SECONDS_BETWEEN = {
    "accounts.tasks.purge_guests": 3600,
    "accounts.tasks.purge_sessions": 3600,
    "config.tasks.heartbeat": 2,
    "lab.tasks.sweep": 5,
    "matches.tasks.beat": 2,
    "matches.tasks.sweep": 1,
    "notifications.tasks.deliver": 5,
    "notifications.tasks.purge": 3600,
    "notifications.tasks.sweep": 2,
    "standings.tasks.apply_owed_ratings": 10,
}
if REDIS_URL:
    _SECONDS_BETWEEN["matches.tasks.release_lost_sockets"] = 1
# For `celery beat`, which would otherwise keep a file in the current folder.
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CELERY_BEAT_SCHEDULE: dict[str, dict[str, Any]] = {
    task: {"task": task, "schedule": seconds, "options": {"expires": max(seconds, 5)}}
    for task, seconds in _SECONDS_BETWEEN.items()
}
# The hard bot searches in processes of its own, and leaves a core to the site.
SEARCH_PROCESSES = min(max((os.cpu_count() or 1) - 1, 1), 4)
SEARCH_NICENESS = 10
SEARCH_STEPS = FULL_STEPS
# The deck lab may use every core, since its processes give way to all others.
LAB_PROCESSES = min(os.cpu_count() or 1, 4)
LAB_NICENESS = 19
# Each kind of work has threads of its own, so that it never holds up a clock.
WORKER_THREADS = {
    "default": 4,
    "bots": 2,
    "search": SEARCH_PROCESSES,
    "lab": LAB_PROCESSES,
    "mail": 2,
}
CELERY_TASK_QUEUES = {queue: {"routing_key": queue} for queue in WORKER_THREADS}
