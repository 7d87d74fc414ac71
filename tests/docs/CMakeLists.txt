set(check -P "${CMAKE_CURRENT_SOURCE_DIR}/check_blocks.cmake")
add_test(NAME docs COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" ${check})

# A page whose second block has drifted from its example by one digit.
set(drifted "${CMAKE_CURRENT_BINARY_DIR}/drifted")
file(WRITE "${drifted}/tools/examples/sum.cpp" "int main() {\n    int a = 1;\n    int b = 2;\n}\n")
file(WRITE "${drifted}/README.md" "```cpp\nint a = 1;\n```\n\n```cpp\nint b = 3;\n```\n")
add_test(NAME docs-drift-is-noticed COMMAND "${CMAKE_COMMAND}" "-DROOT=${drifted}" ${check})
set_tests_properties(docs-drift-is-noticed PROPERTIES
    PASS_REGULAR_EXPRESSION "CMake Error.*int b = 3" FAIL_REGULAR_EXPRESSION "int a = 1")
