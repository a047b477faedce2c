from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from accounts.first_admin import invite_first_admin
from backups import site_lock
from config.preparation import prepare_database
from config.runtime import readiness
from notifications.mail import health as mail_health


class Command(BaseCommand):
    help = "Migrates the database, and loads the cards and decks. Two may run at once."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        readiness.require_database()
        with site_lock.shared("prepare"):
            prepare_database()
            admin_link = invite_first_admin()
        self.stdout.write("The database is ready.")
        if admin_link:
            site = settings.PUBLIC_URL or settings.LOCAL_URL
            self.stdout.write(f"To create the admin, open this once: {site}{admin_link}")
        for warning in mail_health.warnings():
            self.stdout.write(warning)
