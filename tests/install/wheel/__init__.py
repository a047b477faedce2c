"""What .ci/wheel runs. It needs neither pytest nor the network."""
