from inarow.engine.bench import bench


def test_the_signature_changes_only_when_the_search_or_the_weights_are_meant_to():
    assert bench().nodes == 352_295
