from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from matches.api.requests import AfterSerializer
from matches.api.responses import EventSerializer, Shape
from matches.table import Table
from replays.frames import COMPACT_FRAMES_A_PAGE, WHOLE_FRAMES_A_PAGE, page_after, viewer_of
from web.throttling import check_rate, request_address


class FramesQuerySerializer(AfterSerializer):
    compact = serializers.BooleanField(
        default=False,
        help_text=f"Send each `change` in place of each `table`: {COMPACT_FRAMES_A_PAGE} frames "
        f"a page, not {WHOLE_FRAMES_A_PAGE}.",
    )
    spectator = serializers.BooleanField(
        default=False, help_text="Look as a spectator, though you have a seat."
    )


class FrameSerializer(Shape):
    version = serializers.IntegerField()
    made_at = serializers.DateTimeField()
    events = EventSerializer(many=True)
    table = serializers.DictField(
        required=False, help_text="The game's own fields of the view, such as `turn` and `seats`."
    )
    change = serializers.ListField(
        child=serializers.JSONField(),
        required=False,
        help_text="From the table before to this one: `[0, value]` replaces, "
        "`[1, {key: change}, [removed keys]]` edits an object, `[2, [[index, change]]]` edits "
        "a list's items, and `[3, start, stop, items]` splices a list.",
    )


class FramePageSerializer(Shape):
    count = serializers.IntegerField(help_text="How many frames follow `after`, on all pages.")
    next = serializers.URLField(allow_null=True)
    start = serializers.DictField(allow_null=True, help_text="The table as it was at `after`.")
    results = FrameSerializer(many=True)


class Frames(APIView):
    @extend_schema(
        operation_id="matches_frames_list",
        parameters=[FramesQuerySerializer],
        responses=FramePageSerializer,
    )
    def get(self, request: Request, id: str) -> Response:
        """Each version in which you saw something, oldest first, of a running or finished match."""
        asked = FramesQuerySerializer.read(request.query_params)
        check_rate("frames", request.user.pk or request_address(request))
        table = Table.load_for(id, request.user.pk)
        viewer = viewer_of(table, request.user.pk, spectator=asked["spectator"])
        page = page_after(table, viewer, asked["after"], compact=asked["compact"])
        following = None
        if not page.is_last:
            here = request.build_absolute_uri()
            following = replace_query_param(here, "after", page.frames[-1].version)
        return Response(
            {
                "count": page.remaining,
                "next": following,
                "start": page.start,
                "results": list(page.to_json(compact=asked["compact"])),
            }
        )
