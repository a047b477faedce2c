from django.urls import path

from tutorial import views

app_name = "tutorial"

urlpatterns = [path("tutorial/", views.start, name="start")]
