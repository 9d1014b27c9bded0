redoubt_tests(replay-tests redoubt-replay redoubt-test-virtual)
