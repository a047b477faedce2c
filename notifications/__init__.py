"""What players are told, in the site and by e-mail."""
