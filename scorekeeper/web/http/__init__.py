"""HTTP matters that all pages and the API share.

- Serving: `server`, `assets`, `logs`, and `addresses` with `routing_table` for links to share.
- Reading a request: `cookies`, `language` and `parameters`.
- Sharing the server fairly: `limits` and `heavy`.
- Answering: `responses`, `errors` and `polling`.
"""
