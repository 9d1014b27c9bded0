redoubt_tests(sound-tests redoubt-sound redoubt-platform)
