from accounts.models import User
from matches.models import Match


def adopt(guest: User, user: User) -> None:
    Match.objects.filter(challenged=guest).update(challenged=user)
