#include "platform/release.hpp"

namespace redoubt {

std::string_view release() {
    return REDOUBT_RELEASE;
}

} // namespace redoubt
