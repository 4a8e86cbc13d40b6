// A PHP class whose objects are a C++ struct, placed just before the zend_object.
#pragma once

#include "module.h"

#include "../core/bytes.h"

#include <new>
#include <utility>

namespace wsframe::php {

inline void release(zend_object *object_or_null)
{
    if (object_or_null != nullptr) {
        OBJ_RELEASE(object_or_null);
    }
}

template <class T>
class Native {
public:
    static inline zend_class_entry *ce = nullptr;
    static inline zend_object_handlers handlers{};

    /// Objects can be neither cloned nor compared until the caller sets those handlers.
    static void bind(zend_class_entry *registered)
    {
        ce = registered;
        ce->create_object = [](zend_class_entry * /*final*/) { return create(); };
        // The stub declares the properties for reflection, but the handlers serve them, so they need no slots.
        ce->default_properties_count = 0;

        handlers = std_object_handlers;
        handlers.offset = offset;
        handlers.free_obj = free;
        handlers.clone_obj = nullptr;
        handlers.compare = zend_objects_not_comparable;
    }

    template <class... Arguments>
    static WSFRAME_INLINE zend_object *create(Arguments &&...arguments)
    {
        // A zend_object ends with one property slot, which is left off.
        char *block = static_cast<char *>(emalloc(offset + sizeof(zend_object) - sizeof(zval)));
        new (block) T(std::forward<Arguments>(arguments)...);
        auto *object = reinterpret_cast<zend_object *>(block + offset);
        zend_object_std_init(object, ce);
        object->handlers = &handlers;
        return object;
    }

    static T &of(zend_object *object) { return *reinterpret_cast<T *>(reinterpret_cast<char *>(object) - offset); }
    static T &of(zval *value) { return of(Z_OBJ_P(value)); }

private:
    static constexpr size_t offset = ZEND_MM_ALIGNED_SIZE(sizeof(T));

    static void free(zend_object *object)
    {
        // First, so that no weak reference can reach the object once its state is gone.
        // With no slots, that and a snapshot of the properties are all there is for it to do.
        if (UNEXPECTED(object->properties != nullptr || (GC_FLAGS(object) & IS_OBJ_WEAKLY_REFERENCED) != 0)) {
            zend_object_std_dtor(object);
        }
        of(object).~T();
    }
};

} // namespace wsframe::php
