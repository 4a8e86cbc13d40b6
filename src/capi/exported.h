// wsframe.h as the library's own sources see it.
#pragma once

#include "../core/frame/violation.h"

#pragma GCC visibility push(default)
extern "C" {
#include "wsframe.h"
}
#pragma GCC visibility pop

namespace wsframe::capi {

constexpr int error_of(Violation violation) { return -static_cast<int>(violation); }

} // namespace wsframe::capi
