"""The vocabulary that the world and the agent share: frames, paths, the vehicle, observations, tasks and errors.

There is one convention: right-handed (x forward, y left, z up), in metres, radians and seconds. It imports no other
package of ours, except that `Task` names the types of a map and a route.
"""
