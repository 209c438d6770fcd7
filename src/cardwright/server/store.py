"""The first release's example game imported this name in its test, so it stays."""

from cardwright.server.storage.store import Store

__all__ = ["Store"]
