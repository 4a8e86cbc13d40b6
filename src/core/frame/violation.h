// Every way in which frames can break RFC 6455 or RFC 7692, with the close code that answers it.
#pragma once

#include <cstdint>
#include <string_view>

// A description doubles as a close reason, so it stays within 123 bytes.
#define WSFRAME_VIOLATIONS(X) \
    X(ReservedBits, 1002, "An RSV bit is set that no agreed extension allows on this frame") \
    X(ReservedOpcode, 1002, "The opcode is reserved") \
    X(UnmaskedFrame, 1002, "A frame from a client must be masked") \
    X(MaskedFrame, 1002, "A frame from a server must not be masked") \
    X(NonMinimalLength, 1002, "The payload length is not in its shortest form") \
    X(InvalidLength, 1002, "The most significant bit of the payload length is set") \
    X(FragmentedControlFrame, 1002, "A control frame must not be fragmented") \
    X(ControlFrameTooBig, 1002, "The payload of a control frame must not exceed 125 bytes") \
    X(UnexpectedContinuation, 1002, "A continuation frame has no message to continue") \
    X(ExpectedContinuation, 1002, "A new message began before the fragmented one ended") \
    X(InvalidClosePayload, 1002, "The payload of a Close frame must not be a single byte") \
    X(InvalidCloseCode, 1002, "The close code must be 1000-1003, 1007-1014 or 3000-4999") \
    X(InvalidUtf8, 1007, "The text is not valid UTF-8") \
    X(CorruptDeflate, 1007, "The compressed data is corrupt") \
    X(MessageTooBig, 1009, "The message exceeds the size limit") \
    X(OutOfMemory, 1009, "The message does not fit in the memory that is left") \
    X(IncompleteFrame, 1002, "The bytes end before the frame does") \
    X(TrailingBytes, 1002, "Bytes are left over after the frame") \
    X(UnexpectedEof, 1006, "The input ended in the middle of a frame or message")

namespace wsframe {

enum class Violation : uint8_t {
    None,
#define WSFRAME_ENUMERATOR(name, close_code, description) name,
    WSFRAME_VIOLATIONS(WSFRAME_ENUMERATOR)
#undef WSFRAME_ENUMERATOR
};

struct ViolationInfo {
    const char *name;
    uint16_t close_code;
    std::string_view description;
};

inline constexpr ViolationInfo violations[] = {{"None", 1000, ""},
#define WSFRAME_ROW(name, close_code, description) {#name, close_code, description},
                                               WSFRAME_VIOLATIONS(WSFRAME_ROW)
#undef WSFRAME_ROW
};

constexpr const ViolationInfo &describe(Violation violation) { return violations[static_cast<uint8_t>(violation)]; }

constexpr bool failed(Violation violation) { return violation != Violation::None; }

} // namespace wsframe
