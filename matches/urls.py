from django.urls import path

from matches import views

urlpatterns = [path("account/vacation/", views.vacation, name="vacation")]
