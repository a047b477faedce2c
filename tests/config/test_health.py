import pytest
from django.db import connection

from config.tasks import heartbeat

pytestmark = pytest.mark.django_db


@pytest.mark.embedded
def test_the_site_is_healthy_once_a_worker_has_run_a_task(client):
    before = client.get("/healthz")
    assert (before.status_code, before.json()["code"]) == (503, "worker_down")
    heartbeat()
    assert client.get("/healthz").status_code == 200


def test_an_unmigrated_database_is_unhealthy_without_a_line_in_the_log(client, caplog):
    heartbeat()
    with connection.cursor() as cursor:
        cursor.execute("DROP TABLE django_migrations")
    response = client.get("/healthz")
    assert (response.status_code, response.json()["code"]) == (503, "database_down")
    assert caplog.messages == []
