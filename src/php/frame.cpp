// WebSocketFrame as a value: construction, properties, cloning, comparison and serialize().

#include "frame.h"

#include "errors.h"
#include "properties.h"

#include "../core/frame/close.h"

#include "zend_exceptions.h"

namespace wsframe::php {

bool Frame::assign(FrameKind new_kind, zend_string *new_payload)
{
    if (const Violation violation = check_shape(new_kind, ZSTR_LEN(new_payload)); failed(violation)) {
        throw_mistake(violation);
        return false;
    }
    if (new_payload != payload) {
        zend_string_release(std::exchange(payload, zend_string_copy(new_payload)));
        known_utf8 = false;
    }
    kind = new_kind;
    wires.clear();
    return true;
}

namespace {

void get_payload(Frame &frame, zval *result) { ZVAL_STR_COPY(result, frame.payload); }

void get_opcode(Frame &frame, zval *result) { ZVAL_LONG(result, static_cast<zend_long>(frame.kind.opcode())); }

void set_opcode(Frame &frame, zend_long value)
{
    if (Opcode opcode{}; to_opcode(value, opcode)) {
        frame.assign(frame.kind.with(opcode), frame.payload);
    }
}

template <uint8_t Bit>
constexpr Property<Frame> flag(std::string_view name)
{
    return {
        name,
        [](Frame &frame, zval *result) { ZVAL_BOOL(result, frame.kind.has(Bit)); },
        [](Frame &frame, const zval *value) {
            frame.assign(frame.kind.with(Bit, Z_TYPE_P(value) == IS_TRUE), frame.payload);
        },
    };
}

void get_masking_key(Frame &frame, zval *result)
{
    if (frame.masked) {
        ZVAL_STRINGL(result, reinterpret_cast<const char *>(&frame.key.word), sizeof frame.key);
    } else {
        ZVAL_NULL(result);
    }
}

void set_masking_key(Frame &frame, const zval *value)
{
    const bool masked = Z_TYPE_P(value) == IS_STRING;
    if (masked && Z_STRLEN_P(value) != sizeof frame.key) {
        zend_value_error("A masking key must be 4 bytes long, or null");
        return;
    }
    frame.masked = masked;
    frame.key = {masked ? load<uint32_t>(Z_STRVAL_P(value)) : 0};
}

constexpr Property<Frame> properties[] = {
    {"payload", get_payload, [](Frame &frame, const zval *value) { frame.assign(frame.kind, Z_STR_P(value)); }},
    {"opcode", get_opcode, [](Frame &frame, const zval *value) { set_opcode(frame, Z_LVAL_P(value)); }},
    flag<FrameKind::fin_bit>("fin"),
    flag<FrameKind::rsv1_bit>("rsv1"),
    flag<FrameKind::rsv2_bit>("rsv2"),
    flag<FrameKind::rsv3_bit>("rsv3"),
    {"maskingKey", get_masking_key, set_masking_key},
};

using FrameProperties = Properties<Frame, properties>;

int compare(zval *left, zval *right)
{
    ZEND_COMPARE_OBJECTS_FALLBACK(left, right);
    const Frame &a = Native<Frame>::of(left);
    const Frame &b = Native<Frame>::of(right);
    const bool equal = a.kind.bits == b.kind.bits && a.masked == b.masked && a.key.word == b.key.word &&
                       zend_string_equals(a.payload, b.payload);
    return equal ? 0 : ZEND_UNCOMPARABLE;
}

/// serialize() stores every property under its name, and this number under "format". Later releases must read it.
constexpr zend_long serial_format = 1;

/// Sets the properties in turn, with the checks that any write gets.
bool restore(Frame &frame, HashTable *data)
{
    const zval *format = zend_hash_str_find_deref(data, ZEND_STRL("format"));
    if (format == nullptr || Z_TYPE_P(format) != IS_LONG || Z_LVAL_P(format) != serial_format ||
        zend_hash_num_elements(data) != std::size(properties) + 1) {
        return false;
    }
    for (const Property<Frame> &entry : properties) {
        const zval *value = zend_hash_str_find_deref(data, entry.name.data(), entry.name.size());
        if (value == nullptr || !FrameProperties::accepts(entry, value)) {
            return false;
        }
        entry.set(frame, value);
        if (EG(exception) != nullptr) {
            return false;
        }
    }
    return true;
}

} // namespace
} // namespace wsframe::php

using namespace wsframe;
using namespace wsframe::php;

void wsframe_bind_frame(zend_class_entry *ce)
{
    Native<Frame>::bind(ce);
    FrameProperties::bind();
    Native<Frame>::handlers.compare = compare;
    Native<Frame>::handlers.clone_obj = [](zend_object *object) {
        return Native<Frame>::create(Native<Frame>::of(object));
    };
}

BEGIN_EXTERN_C()

ZEND_METHOD(WebSocketFrame, __construct)
{
    zend_string *payload = ZSTR_EMPTY_ALLOC();
    auto number = static_cast<zend_long>(Opcode::Text);
    bool fin = true;
    ZEND_PARSE_PARAMETERS_START(0, 3)
        Z_PARAM_OPTIONAL
        Z_PARAM_STR(payload)
        Z_PARAM_LONG(number)
        Z_PARAM_BOOL(fin)
    ZEND_PARSE_PARAMETERS_END();

    if (Opcode opcode{}; to_opcode(number, opcode)) {
        Native<Frame>::of(ZEND_THIS).assign(FrameKind::of(opcode, fin), payload);
    }
}

ZEND_METHOD(WebSocketFrame, close)
{
    zend_long code = normal_closure;
    zend_string *reason = ZSTR_EMPTY_ALLOC();
    ZEND_PARSE_PARAMETERS_START(0, 2)
        Z_PARAM_OPTIONAL
        Z_PARAM_LONG(code)
        Z_PARAM_STR(reason)
    ZEND_PARSE_PARAMETERS_END();

    ClosePayload payload;
    if (const Violation violation = payload.assign(code, view(reason)); failed(violation)) {
        throw_mistake(violation);
        RETURN_THROWS();
    }
    RETURN_OBJ(Native<Frame>::create(FrameKind::of(Opcode::Close), new_string(payload.view())));
}

ZEND_METHOD(WebSocketFrame, getPayload)
{
    ZEND_PARSE_PARAMETERS_NONE();
    get_payload(Native<Frame>::of(ZEND_THIS), return_value);
}

ZEND_METHOD(WebSocketFrame, setPayload)
{
    zend_string *payload = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_STR(payload)
    ZEND_PARSE_PARAMETERS_END();

    Frame &frame = Native<Frame>::of(ZEND_THIS);
    frame.assign(frame.kind, payload);
}

ZEND_METHOD(WebSocketFrame, getOpcode)
{
    ZEND_PARSE_PARAMETERS_NONE();
    get_opcode(Native<Frame>::of(ZEND_THIS), return_value);
}

ZEND_METHOD(WebSocketFrame, setOpcode)
{
    zend_long opcode = 0;
    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_LONG(opcode)
    ZEND_PARSE_PARAMETERS_END();

    set_opcode(Native<Frame>::of(ZEND_THIS), opcode);
}

ZEND_METHOD(WebSocketFrame, isControl)
{
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(Native<Frame>::of(ZEND_THIS).kind.is_control());
}

ZEND_METHOD(WebSocketFrame, getCloseCode)
{
    ZEND_PARSE_PARAMETERS_NONE();
    if (const Frame &frame = Native<Frame>::of(ZEND_THIS); frame.kind.opcode() == Opcode::Close) {
        RETURN_LONG(close_code_of(view(frame.payload)));
    }
}

ZEND_METHOD(WebSocketFrame, getCloseReason)
{
    ZEND_PARSE_PARAMETERS_NONE();
    if (const Frame &frame = Native<Frame>::of(ZEND_THIS); frame.kind.opcode() == Opcode::Close) {
        RETURN_STR(new_string(close_reason_of(view(frame.payload))));
    }
}

ZEND_METHOD(WebSocketFrame, __serialize)
{
    ZEND_PARSE_PARAMETERS_NONE();
    RETVAL_ARR(FrameProperties::to_array(Native<Frame>::of(ZEND_THIS)));
    add_assoc_long(return_value, "format", serial_format);
}

ZEND_METHOD(WebSocketFrame, __unserialize)
{
    HashTable *data = nullptr;
    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_ARRAY_HT(data)
    ZEND_PARSE_PARAMETERS_END();

    // Built aside, so that a frame is never left half restored.
    zend_object *draft = Native<Frame>::create();
    if (Frame &restored = Native<Frame>::of(draft); restore(restored, data)) {
        Frame &frame = Native<Frame>::of(ZEND_THIS);
        frame.assign(restored.kind, restored.payload);
        frame.masked = restored.masked;
        frame.key = restored.key;
    } else {
        zend_throw_exception(wsframe_ce.exception, "Invalid serialization data for WebSocketFrame", 0);
    }
    OBJ_RELEASE(draft);
}

END_EXTERN_C()
