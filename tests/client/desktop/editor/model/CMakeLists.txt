redoubt_tests(editor-model-tests redoubt-editor-model)
