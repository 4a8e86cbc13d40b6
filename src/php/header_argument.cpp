#include "header_argument.h"

namespace wsframe::php {
namespace {

using handshake::FieldMistake;

const char *explain(FieldMistake mistake)
{
    switch (mistake) {
    case FieldMistake::Value:
        return "must not have CR, LF, NUL or another control character in the value of \"%s\"";
    case FieldMistake::Reserved:
        return "must not set \"%s\", which the handshake itself controls";
    case FieldMistake::Host:
        return "must give \"%s\" one value: a host name and an optional port";
    case FieldMistake::OutOfMemory:
        return "does not fit in the memory that is left, at \"%s\"";
    default:
        return "must have header names that are HTTP tokens, without spaces, colons or control characters";
    }
}

bool add_value(const zend_string *name, zval *value, uint32_t argument, ExtraFields &fields)
{
    ZVAL_DEREF(value);
    if (Z_TYPE_P(value) != IS_STRING && Z_TYPE_P(value) != IS_LONG) {
        zend_argument_type_error(argument, "must hold strings, integers or lists of them, %s given",
                                 zend_zval_type_name(value));
        return false;
    }
    zend_string *text = zval_get_string(value);
    const FieldMistake mistake = fields.add(view(name), view(text));
    zend_string_release(text);
    if (mistake != FieldMistake::None) {
        zend_argument_value_error(argument, explain(mistake), ZSTR_VAL(name));
    }
    return mistake == FieldMistake::None;
}

bool add_header(const zend_string *name, zval *values, uint32_t argument, ExtraFields &fields)
{
    if (name == nullptr) {
        zend_argument_value_error(argument, "must have header names as its keys");
        return false;
    }
    ZVAL_DEREF(values);
    if (Z_TYPE_P(values) != IS_ARRAY) {
        return add_value(name, values, argument, fields);
    }
    zval *value = nullptr;
    ZEND_HASH_FOREACH_VAL(Z_ARR_P(values), value) {
        if (!add_value(name, value, argument, fields)) {
            return false;
        }
    }
    ZEND_HASH_FOREACH_END();
    return true;
}

} // namespace

bool read_headers(HashTable *headers, uint32_t argument, ExtraFields &fields)
{
    if (headers == nullptr) {
        return true;
    }
    zend_string *name = nullptr;
    zval *values = nullptr;
    ZEND_HASH_FOREACH_STR_KEY_VAL(headers, name, values) {
        if (!add_header(name, values, argument, fields)) {
            fields.clear();
            return false;
        }
    }
    ZEND_HASH_FOREACH_END();
    return true;
}

} // namespace wsframe::php
