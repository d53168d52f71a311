"""Running episodes and storing what they leave: settings, run specs, workers, records, traces and statistics.

This is where an agent meets an env, so it may import both, and everything below them. It owns a run's folder, and
starts worker processes and CARLA servers. It writes no report: the verbs do that, with `reports`.
"""
