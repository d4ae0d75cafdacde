"""One hand: `cards` reads and writes it, `scoring` counts it, `examples` makes some that teach."""
