"""Standing orders: the calls and the page that set them."""
