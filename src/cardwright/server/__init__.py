"""Tables, their storage, the HTTP and WebSocket interface, the pages and the browser client."""
