from django.apps import AppConfig
from django.db.models.signals import post_save


class LobbyConfig(AppConfig):
    name = "lobby"

    def ready(self) -> None:
        from accounts.models import Block
        from lobby import news
        from matches.signals import match_changed

        match_changed.connect(news.announce)
        post_save.connect(news.part_blocked_pair, Block)
