redoubt_tests(network-tests redoubt-test-virtual redoubt-test-process)
