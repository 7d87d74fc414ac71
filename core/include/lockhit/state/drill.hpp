#pragma once

#include "lockhit/state/snapshot.hpp"

#include <string_view>

namespace lockhit {

/// A copy of the state with `delta` added to one field, to rehearse a desync with.
///
/// `path` is as `dump` gives it, and `delta` a decimal that is not zero in the field's own terms: degrees for
/// an angle, and a whole number for an integer. Sums wrap round, and so do the values of a `bool` or an enum.
Result<Snapshot> with_field_changed(const Snapshot& state, std::string_view path, std::string_view delta);

} // namespace lockhit
