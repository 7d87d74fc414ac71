#pragma once

/// If the `Result` holds an error, returns that from the function, which may return any kind of `Result`.
#define LOCKHIT_RETURN_IF_ERROR(...)                                                                         \
    do {                                                                                                     \
        if (const auto& checked_result = (__VA_ARGS__); !checked_result) {                                   \
            return checked_result.error();                                                                   \
        }                                                                                                    \
    } while (false)
