from rest_framework import serializers

from matches.api.requests import Shape, WholeNumberField
from talk import limits

LARGEST_ID = 2**63 - 1


class ChatLineSerializer(Shape):
    id = serializers.IntegerField()
    seat = serializers.IntegerField(allow_null=True)
    name = serializers.CharField()
    text = serializers.CharField(help_text="Plain text, never markup.")
    sent_at = serializers.DateTimeField()


class ChatSerializer(Shape):
    lines = ChatLineSerializer(many=True, help_text="Oldest first, without the muted or blocked.")
    unread = serializers.IntegerField()
    muted = serializers.BooleanField()
    open = serializers.BooleanField(help_text="Whether there is anyone to chat with.")


class NewChatLineSerializer(Shape):
    text = serializers.CharField(max_length=limits.LINE_LENGTH)


class ChatChangeSerializer(Shape):
    muted = serializers.BooleanField(required=False, help_text="The others are not told.")
    last_read = WholeNumberField(
        required=False, min_value=0, max_value=LARGEST_ID, help_text="The id of a line."
    )


class NotesSerializer(Shape):
    text = serializers.CharField(
        allow_blank=True,
        trim_whitespace=False,
        help_text=f"At most {limits.NOTES_LENGTH:,} characters, or as many as are there already.",
    )
    revision = WholeNumberField(min_value=0, help_text="When saving, the one that you edited.")


class BookmarkSerializer(Shape):
    version = WholeNumberField(min_value=0, help_text="The last version that you have seen.")
