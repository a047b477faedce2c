"""A database backend: Django's own for PostgreSQL, with connections that outlive a restart."""
