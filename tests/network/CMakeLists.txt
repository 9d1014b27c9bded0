redoubt_tests(network-tests redoubt-test-virtual)
