"""Where work goes whose cost a user controls, since every table waits for the event loop."""
