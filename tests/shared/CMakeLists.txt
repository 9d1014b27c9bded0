redoubt_tests(shared-tests redoubt-levels)

# Routes our calls of operator new through a counter, which also works under the sanitizers.
target_link_options(shared-tests PRIVATE LINKER:--wrap=_Znwm)
