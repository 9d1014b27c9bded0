redoubt_tests(e2e-tests redoubt-desktop redoubt-test-process)
add_dependencies(e2e-tests redoubt redoubt-bots)
