"""What the server answers: the HTTP interface, the WebSocket and the pages."""
