import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings

django.setup(set_prefix=False)

from accounts.sockets import SocketAuthentication  # noqa: E402
from club.consumers import websocket_urlpatterns as site_sockets  # noqa: E402
from config.handler import PooledHandler  # noqa: E402
from config.runtime.stock import adopt_daphne  # noqa: E402
from config.static_files import StaticFileMemory  # noqa: E402
from matches.routing import websocket_urlpatterns as match_sockets  # noqa: E402
from web.sockets import unknown_socket_route  # noqa: E402

http_handler = PooledHandler()
application = ProtocolTypeRouter(
    {
        "http": StaticFileMemory(http_handler),
        "websocket": SocketAuthentication(
            URLRouter([*match_sockets, *site_sockets, unknown_socket_route]),
            among_others=bool(settings.REDIS_URL),
        ),
    }
)
adopt_daphne()
