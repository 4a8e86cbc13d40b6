// The native state of WsFrame\Options.
#pragma once

#include "native.h"

#include "../core/options.h"

namespace wsframe::php {

struct OptionsObject {
    Options options;
    HashTable *origins = nullptr; ///< Holds the strings that `options.origins` points into.
    bool constructed = false;

    OptionsObject() = default;
    OptionsObject(const OptionsObject &) = delete;
    OptionsObject &operator=(const OptionsObject &) = delete;
    ~OptionsObject();
};

inline constexpr Options default_options;

/// For an argument of type ?Options.
inline const Options &options_of(zend_object *object)
{
    return object == nullptr ? default_options : Native<OptionsObject>::of(object).options;
}

/// Throws ValueError unless the argument can be a size limit.
bool check_limit(zend_long limit, uint32_t argument);

} // namespace wsframe::php
