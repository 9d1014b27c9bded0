redoubt_tests(replay-screen-tests redoubt-desktop redoubt-test-process)
