"""The processes of a site: the web server, the worker and the beat, together or apart."""
