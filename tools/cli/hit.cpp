#include "hit.hpp"

#include "console.hpp"

namespace lockhit::cli {

ExitCode run_hit(const HitOptions& /*options*/) {
    return refuse({"hit is not in this build"});
}

} // namespace lockhit::cli
