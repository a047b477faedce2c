from django import forms

from notifications.models import MailSettings
from notifications.topics import TOPICS


class MailSettingsForm(forms.ModelForm[MailSettings]):
    class Meta:
        model = MailSettings
        fields = tuple(TOPICS)
