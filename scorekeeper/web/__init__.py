"""The Flask application: pages, forms, the JSON API, and who may use them."""
