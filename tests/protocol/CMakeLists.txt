redoubt_tests(protocol-tests redoubt-protocol redoubt-levels)
