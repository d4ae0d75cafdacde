"""One hand.

`cards` reads and writes it, and `scoring` counts it, with `lines` for what can cancel and `wild`
for what wild cards stand for. `examples` makes hands that teach.
"""
