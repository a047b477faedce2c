from django.urls import URLPattern, URLResolver

app_name = "tutorial"

urlpatterns: list[URLPattern | URLResolver] = []
