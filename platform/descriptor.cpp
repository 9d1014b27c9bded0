#include "platform/descriptor.hpp"

#include <unistd.h>

namespace redoubt {

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

} // namespace redoubt
