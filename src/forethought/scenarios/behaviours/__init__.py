"""The steps that scripts are made of. In a file each is one key, such as `brake: {rate: 6}`.

`moving` has those that move one actor, `directing` those that act on the whole stage, and `steps` the keys. They change
the `Stage` and read the map. They never move the ego or give a verdict.
"""
