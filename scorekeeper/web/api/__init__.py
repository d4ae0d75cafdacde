"""The JSON API. Its routes and shapes are public: see docs/api.md."""
