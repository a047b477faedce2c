from typing import cast

from drf_spectacular.utils import extend_schema
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from lobby import names, offers, presence, serializers
from matches import schedule
from matches.models import Match, MatchQuerySet

OFFERS = serializers.OfferSerializer(many=True)


class OfferList(GenericAPIView[Match]):
    queryset = Match.objects.none()

    def page_of(self, matches: MatchQuerySet) -> Response:
        page = offers.describe(self.paginate_queryset(matches) or [], self.request.user.pk)
        return self.get_paginated_response(serializers.OfferSerializer(page, many=True).data)


class Tables(OfferList):
    @extend_schema(parameters=[serializers.TableFilterSerializer], responses=OFFERS)
    def get(self, request: Request) -> Response:
        """The listed tables with a free seat, oldest first."""
        wanted = serializers.TableFilterSerializer.read(request.query_params)
        return self.page_of(offers.open_tables(request.user.pk, **wanted))


class Challenges(OfferList):
    permission_classes = (IsAuthenticated,)

    @extend_schema(parameters=[serializers.ChallengeFilterSerializer], responses=OFFERS)
    def get(self, request: Request) -> Response:
        """Your unanswered challenges and rematch offers, oldest first."""
        direction = serializers.ChallengeFilterSerializer.read(request.query_params)["direction"]
        find = offers.incoming if direction == "incoming" else offers.outgoing
        return self.page_of(find(cast(int, request.user.pk)))


class Renew(APIView):
    @extend_schema(request=None, responses=serializers.RenewalSerializer)
    def post(self, request: Request, id: str) -> Response:
        """Keep your live table or challenge open. Call it about once a minute."""
        match = presence.renew(cast(int, request.user.pk), id)
        return Response(serializers.RenewalSerializer({"expires_at": schedule.expiry(match)}).data)


class Names(APIView):
    @extend_schema(
        parameters=[serializers.NameQuerySerializer], responses=serializers.NamesSerializer
    )
    def get(self, request: Request) -> Response:
        """Players whose name begins with `q`, your recent opponents first."""
        typed = serializers.NameQuerySerializer.read(request.query_params)["q"]
        return Response({"names": names.suggest(request.user.pk, typed)})
