"""The first release's example game imported this name in its test, so it stays."""

from cardwright.server.web.app import create_app

__all__ = ["create_app"]
