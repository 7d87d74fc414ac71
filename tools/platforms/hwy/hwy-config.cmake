# Debian has Highway's library for the host alone. Its headers are enough for the one instruction set that the
# compiler's flags choose.
add_library(hwy::hwy INTERFACE IMPORTED)
set_target_properties(hwy::hwy PROPERTIES INTERFACE_COMPILE_DEFINITIONS HWY_COMPILE_ONLY_STATIC)
