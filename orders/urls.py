from django.urls import path

from orders import views

app_name = "orders"

urlpatterns = [path("account/orders/", views.default_orders, name="defaults")]
