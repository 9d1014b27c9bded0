redoubt_tests(desktop-tests redoubt-desktop redoubt-test-process)
