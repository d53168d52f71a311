import pytest
from support import SHORT, cli, free_port, records, write_yaml

import forethought


@pytest.fixture
def cluster():
    pytest.importorskip("ray")
    from ray.cluster_utils import Cluster

    node = {
        "num_cpus": 1,
        "node_ip_address": "127.0.0.1",
        "object_store_memory": 80 * 2**20,
        "include_dashboard": False,
    }
    cluster = Cluster(initialize_head=True, head_node_args=node)
    cluster.add_node(**node)
    yield cluster
    cluster.shutdown()


def test_two_ray_nodes_give_the_records_of_one_process(cluster):
    assert cluster.address.startswith("127.0.0.1:")
    common = ["eval", "cut-in", "second-left", "--agent", "physics", "--seeds", 2]
    done = cli(*common, "--ray", cluster.address, "--out", "ray")
    assert done.returncode == 0, done.stderr
    assert records("ray") == forethought.evaluate("cut-in", "second-left", agent="physics", seeds=2, workers=1).episodes


def test_a_cluster_that_is_not_there_gets_one_message():
    pytest.importorskip("ray")
    done = cli("eval", write_yaml("s.yaml", SHORT), "--agent", "idle", "--ray", f"127.0.0.1:{free_port()}")
    assert done.returncode == 2 and "no Ray cluster answers" in done.stderr
