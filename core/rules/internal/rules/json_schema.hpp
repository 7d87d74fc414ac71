#pragma once

#include <string>

namespace lockhit::detail {

/// A JSON Schema (draft 7) of one YAML or JSON rules file, on one line. It demands no key, because another
/// file may give it.
[[nodiscard]] std::string rules_json_schema();

} // namespace lockhit::detail
