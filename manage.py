#!/usr/bin/env python
import gc
import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

if __name__ == "__main__":
    # Starting makes many objects and little garbage, so look for it less often.
    gc.set_threshold(20_000)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as error:
        # Left to Django, a bad setting shows as a traceback or as "Unknown command".
        sys.exit(str(error))
    execute_from_command_line(sys.argv)
