"""The first release's example game imported this name in its test, so it stays."""

from cardwright.server.tables.registry import Tables as Hall

__all__ = ["Hall"]
