redoubt_tests(ops-tests redoubt-server-ops redoubt-client-core redoubt-test-process
  nlohmann_json::nlohmann_json PkgConfig::httplib)
