"""The geometry behind `gankai.game.routes`.

A large map has millions of references to its parts. They are kept in tuples of `acyclic` records,
which the garbage collector stops visiting, so that a collection does not pause a server's matches.
"""
