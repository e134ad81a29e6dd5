"""PufferLib's MOBA as a gankai game. docs/puffer.md tells how to run it.

The game, its map and its trained policy are PufferAI's, under the MIT licence. They are read from
PufferLib's source package, and none of them is kept here.
"""
